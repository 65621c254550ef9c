import { type Ratings, readRatings } from '../unlimited/limited/ratings.ts';
import { shippedFile } from './shipped-weights.ts';

let ratings: Ratings | undefined;

/** In Node. The page has the same file in its bundle. */
export function shippedRatings(): Ratings {
  ratings ??= readRatings(JSON.parse(shippedFile('unlimited-ratings.json').toString()));
  return ratings;
}
