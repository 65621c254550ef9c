/**
 * What each card is worth in a set, in points of winning chance. `npm run train -- ratings` learns them. For a card
 * of the draw deck it is what drawing it gains over drawing the set's average card; for a leader, what playing it
 * gains over the average leader; for a base, over the Common ones.
 */
import * as z from 'zod/mini';
import { InputError } from '../../core/input-error.ts';
import { factsOf } from '../decks/lookup.ts';
import { type Command, unmatchedAspects } from '../decks/statistics.ts';
import type { BoosterSet } from './booster-sets.ts';
import { hasSynergy } from './synergy.ts';

export const RATINGS_VERSION = 1;

const schema = z.object({
  format: z.literal('stardeck-ratings'),
  version: z.literal(RATINGS_VERSION),
  games: z.number(),
  synergy: z.number(),
  sets: z.record(z.string(), z.record(z.string(), z.tuple([z.number(), z.number()]))),
});

/** By set and id: a card's rating, and what one aspect penalty takes from it. `synergy` is what a named trait adds. */
export type Ratings = z.infer<typeof schema>;

export function readRatings(json: unknown): Ratings {
  const { data } = schema.safeParse(json);
  if (data) return data;
  throw new InputError(
    `This is not a file of ratings in version ${RATINGS_VERSION}, the one that this Stardeck reads.`,
  );
}

/** About the share of a limited deck that is drawn in a game, which weighs its cards against leader and base. */
export const SHARE_DRAWN = 0.6;

/** A card of a pasted pool that is in no set with boosters counts as average. */
const UNRATED = [0, 4] as const;

function rowOf({ sets }: Ratings, set: BoosterSet, id: string): readonly [number, number] {
  return sets[set]?.[id] ?? sets[factsOf(id).set]?.[id] ?? UNRATED;
}

export const ratingOf = (ratings: Ratings, set: BoosterSet, id: string): number => rowOf(ratings, set, id)[0];

/** How a builder or a drafter values cards. */
export interface Appraisal {
  /** Of a leader or a base. */
  rating(id: string): number;
  /** Of a card in the draw deck under that leader and base. */
  worth(id: string, command: Command): number;
}

export function appraisalOf(ratings: Ratings, set: BoosterSet): Appraisal {
  return {
    rating: (id) => ratingOf(ratings, set, id),
    worth(id, command) {
      const [rating, penalty] = rowOf(ratings, set, id);
      const icons = unmatchedAspects(factsOf(id), command).length;
      return rating - icons * penalty + (hasSynergy(id, command) ? ratings.synergy : 0);
    },
  };
}
