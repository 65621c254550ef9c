import text from '../../../../weights/unlimited-ratings.json?raw';
import { readRatings } from '../../../unlimited/limited/ratings.ts';

export const ratings = readRatings(JSON.parse(text));
