/** What kind of deck a side brought, which says whom a long game favours. Deck lists count as open. */
import { type Features, Layout } from '../../../src/core/features.ts';
import type { Seat } from '../../../src/core/rules.ts';
import { isToken } from '../../../src/unlimited/rules/card.ts';
import type { Definition } from '../../../src/unlimited/rules/definition.ts';
import { Keyword } from '../../../src/unlimited/rules/keywords.ts';
import { allCards, type Game, sideOf } from '../../../src/unlimited/rules/state.ts';
import { DEED_NAMES, profileOf } from './deeds.ts';

function does({ front }: Definition, deed: string): boolean {
  const { onArrival, inPlay } = profileOf(front);
  return [...onArrival, ...inPlay].includes(DEED_NAMES.indexOf(deed));
}

const SHARES: Readonly<Record<string, (card: Definition) => boolean>> = {
  cheap: ({ facts }) => facts.cost <= 2,
  dear: ({ facts }) => facts.cost >= 6,
  events: ({ facts }) => facts.type === 'event',
  space: ({ facts }) => facts.arena === 'space',
  answers: ({ front }) => profileOf(front).answer !== undefined,
  sweepers: (card) => does(card, 'sweeps'),
  burn: (card) => does(card, 'burns'),
  healing: (card) => does(card, 'heals') || card.front.printed.restore > 0,
  sentinels: ({ front }) => (front.printed.keywords & Keyword.Sentinel) !== 0,
};

export const DECK_LIST = new Layout();
DECK_LIST.each('deck share of', Object.keys(SHARES));
const OUT_OF_REACH = DECK_LIST.one('deck share that costs more than the resources');

/** Shares are in twentieths. */
const WHOLE = 20;
const DEAREST = 12;

interface Summary {
  readonly shares: Uint8Array;
  /** The share that costs more than each number. */
  readonly dearerThan: readonly number[];
}

function summarise(game: Game, seat: Seat): Summary {
  const dealt = allCards(game).filter((card) => card.owner === seat && !isToken(card));
  const cards = [
    ...(game.undealt?.[seat] ?? []),
    ...dealt.map(({ definition }) => definition.copy?.real ?? definition),
  ];
  const list = cards.filter(({ facts }) => facts.type !== 'leader' && facts.type !== 'base');
  const share = (test: (card: Definition) => boolean): number =>
    Math.round((WHOLE * list.filter(test).length) / Math.max(1, list.length));
  return {
    shares: Uint8Array.from(Object.values(SHARES), share),
    dearerThan: Array.from({ length: DEAREST }, (_, cost) => share(({ facts }) => facts.cost > cost)),
  };
}

/** Every copy of a game shares its `features`, and holds the same cards. */
const summaries = new WeakMap<Game['features'], Summary[]>();

export function describeDeckList(x: Features, at: number, game: Game, seat: Seat): void {
  let known = summaries.get(game.features);
  if (!known) {
    known = game.sides.map((_, owner) => summarise(game, owner));
    summaries.set(game.features, known);
  }
  const { shares, dearerThan } = known[seat] as Summary;
  for (let i = 0; i < shares.length; i++) x[at + i] = shares[i] as number;
  x[at + OUT_OF_REACH] = dearerThan[sideOf(game, seat).resources.length] ?? 0;
}
