/** Sealed, and a match with drafted cards: each seat builds from its own pool, and may build anew between games. */
import { z } from 'zod';
import { at } from '../../../core/at.ts';
import { InputError } from '../../../core/input-error.ts';
import type { Seat } from '../../../core/rules.ts';
import { check } from '../../../protocol/requests.ts';
import { shippedRatings } from '../../../table/shipped-ratings.ts';
import type { DeckList } from '../../../unlimited/decks/deck-list.ts';
import { loadDeck, toDeck } from '../../../unlimited/decks/to-deck.ts';
import type { BoosterSet } from '../../../unlimited/limited/booster-sets.ts';
import { suggestDeck } from '../../../unlimited/limited/build.ts';
import { type Pool, poolProblems, sealedPool, withRestOf } from '../../../unlimited/limited/pool.ts';
import type { BuildingView } from '../../../unlimited/limited/variants.ts';
import type { Staging } from '../staging.ts';

/** What a seat brings when its pool comes from elsewhere: a draft, or an event. */
export interface Holding {
  readonly pool: Pool;
  readonly list?: DeckList | undefined;
}

interface Building {
  readonly holdings: readonly Holding[];
  readonly bots: readonly Seat[];
  readonly ready: readonly Seat[];
  /** How many games have ended. */
  readonly games: number;
}

const action = z.strictObject({ deck: z.string().optional(), ready: z.boolean() });

/** Throws `InputError` with a line for each cause. */
function readPoolDeck(pool: Pool, text: string): DeckList {
  const { list } = loadDeck(text, { brief: true });
  const problems = poolProblems(list, pool);
  if (problems.length > 0) throw new InputError(problems.join('\n'));
  return withRestOf(pool, list);
}

/** A seat that has sent no deck plays the suggested one. */
const deckOf = ({ pool, list }: Holding): DeckList => list ?? suggestDeck(pool, shippedRatings());

export const building = (set: BoosterSet, prerelease = false): Staging<Building, Holding | null> => ({
  begin: (decks, bots, seed) => ({
    holdings: decks.map((brought, seat) => brought ?? { pool: sealedPool(set, `${seat} ${seed}`, prerelease) }),
    bots,
    ready: bots,
    games: 0,
  }),
  turn: ({ games }) => games,
  waitingFor: ({ holdings, ready }) => [...holdings.keys()].filter((seat) => !ready.includes(seat)),
  act(stage, seat, json) {
    const { deck, ready } = check(action, json, 'The action');
    const { pool, list: before } = at(stage.holdings, seat);
    const list = deck === undefined ? before : readPoolDeck(pool, deck);
    if (ready && !list) throw new InputError('Build a deck first.');
    const others = stage.ready.filter((other) => other !== seat);
    return { ...stage, holdings: stage.holdings.with(seat, { pool, list }), ready: ready ? [...others, seat] : others };
  },
  patience: ({ games }, _, limits) => (games === 0 ? limits.buildMs : limits.sideboardMs),
  timeUp: (stage) => ({ ...stage, ready: [...stage.holdings.keys()] }),
  view: ({ holdings }, seat): BuildingView => ({ kind: 'building', ...(seat !== undefined && holdings[seat]) }),
  match: {
    setup: ({ holdings }, first) => ({ decks: holdings.map(deckOf).map(toDeck), first, secretLists: [set] }),
    deckOf: ({ holdings }, seat) => at(holdings, seat),
    afterGame: (stage) => ({
      holdings: stage.holdings.map((holding) => ({ pool: holding.pool, list: deckOf(holding) })),
      bots: stage.bots,
      ready: stage.bots,
      games: stage.games + 1,
    }),
  },
});
