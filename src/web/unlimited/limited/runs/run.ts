/** A run: one Sealed, Draft or Trilogy against bots, from the first pack to the last game. docs/storage.md has its row. */
import * as z from 'zod/mini';
import { InputError } from '../../../../core/input-error.ts';
import { factsById } from '../../../../unlimited/cards/all-facts.ts';
import type { DeckList } from '../../../../unlimited/decks/deck-list.ts';
import { BOOSTER_SETS } from '../../../../unlimited/limited/booster-sets.ts';
import { draft } from '../../../../unlimited/limited/draft.ts';
import type { Pod } from '../../../../unlimited/limited/pod.ts';
import type { Pool } from '../../../../unlimited/limited/pool.ts';
import type { Trilogy, TrilogyCards } from '../../../../unlimited/limited/trilogy.ts';

export const RUN_VERSION = 1;

/** The person is seat 0 in every game. */
export interface RunGame {
  /** The id of its saved game. */
  readonly save: string;
  /** Absent until the game is over. */
  readonly winners?: readonly number[] | undefined;
}

interface AnyRun {
  readonly version: typeof RUN_VERSION;
  readonly id: string;
  readonly savedAt: number;
  readonly bot: string;
  /** For the bots' packs and secret choices. */
  readonly seed: string;
  readonly bestOf: 1 | 3;
  /** The games of each match that has begun. */
  readonly matches: readonly (readonly RunGame[])[];
}

export interface SealedRun extends AnyRun {
  readonly kind: 'sealed';
  readonly prerelease: boolean;
  readonly pool: Pool;
  /** As `PackOpening` counts. */
  readonly opened: number;
  readonly list?: DeckList | undefined;
}

export interface DraftRun extends AnyRun {
  readonly kind: 'draft';
  readonly pod: Pod;
  readonly clock: boolean;
  readonly list?: DeckList | undefined;
}

export interface TrilogyRun extends AnyRun {
  readonly kind: 'trilogy';
  readonly cards: TrilogyCards;
  readonly decks: readonly (readonly DeckList[])[];
  readonly trilogy: Trilogy;
}

export type Run = SealedRun | DraftRun | TrilogyRun;

const card = z.string().check(z.refine((id) => factsById.has(id)));
const numbers = z.array(z.int());
const entries = z.array(z.object({ id: card, count: z.int() }));
const choices = z.array(z.nullable(z.int()));

export const storedList = z.object({
  name: z.string(),
  leaders: z.array(card),
  base: z.optional(card),
  main: entries,
  sideboard: entries,
});

const anyRun = {
  version: z.literal(RUN_VERSION),
  id: z.string(),
  savedAt: z.number(),
  bot: z.string(),
  seed: z.string(),
  bestOf: z.literal([1, 3]),
  matches: z.array(z.array(z.object({ save: z.string(), winners: z.optional(numbers) }))),
};

const schema = z.discriminatedUnion('kind', [
  z.object({
    ...anyRun,
    kind: z.literal('sealed'),
    prerelease: z.boolean(),
    pool: z.object({ set: z.enum(BOOSTER_SETS), cards: z.array(card) }),
    opened: z.int(),
    list: z.optional(storedList),
  }),
  z.object({
    ...anyRun,
    kind: z.literal('draft'),
    pod: z.object({
      draft: z.pipe(z.unknown(), z.transform(draft.restore)),
      answers: z.array(z.object({ seat: z.int(), key: card })),
      bots: numbers,
    }),
    clock: z.boolean(),
    list: z.optional(storedList),
  }),
  z.object({
    ...anyRun,
    kind: z.literal('trilogy'),
    cards: z.enum(['premier', 'eternal']),
    decks: z.array(z.array(storedList)),
    trilogy: z.object({ banned: choices, picked: choices, won: z.array(numbers) }),
  }),
]);

/** Throws for what this version cannot read. */
export function readRun(text: string): Run {
  const { data } = schema.safeParse(JSON.parse(text));
  if (!data) throw new InputError('It is damaged, or was saved by a newer Stardeck.');
  return data as Run;
}
