/** What a side brought, which says whom a long game favours and what there is to name. A secret list is guessed at. */
import { type Features, Layout } from '../../../core/features.ts';
import type { Seat } from '../../../core/rules.ts';
import { profileOf } from '../../profile.ts';
import { isToken } from '../../rules/card.ts';
import type { Definition } from '../../rules/definition.ts';
import { allCards, type Game, sideOf } from '../../rules/state.ts';
import { frontOf } from './known-cards.ts';

const does = ({ front }: Definition, ...deeds: string[]): boolean =>
  profileOf(front).some((clause) => deeds.includes(clause.does));

const SHARES: Readonly<Record<string, (card: Definition) => boolean>> = {
  cheap: ({ facts }) => facts.cost <= 2,
  dear: ({ facts }) => facts.cost >= 6,
  events: ({ facts }) => facts.type === 'event',
  space: ({ facts }) => facts.arena === 'space',
  removal: (card) => frontOf(card).removal !== undefined,
  sweepers: (card) => frontOf(card).removal?.sweeps === true,
  burn: (card) =>
    profileOf(card.front).some(({ does, to }) => does === 'indirect' || (does === 'deal' && to?.kind === 'base')),
  healing: (card) => does(card, 'heal', 'Restore'),
  sentinels: (card) => does(card, 'Sentinel'),
  ambushes: (card) => does(card, 'Ambush', 'attackWith', 'Support'),
};

export const DECK_LIST = new Layout();
DECK_LIST.each('deck share of', Object.keys(SHARES));
const OUT_OF_REACH = DECK_LIST.one('deck share that costs more than the resources');

/** Shares are in twentieths. */
const WHOLE = 20;
const DEAREST = 12;

export interface DeckSummary {
  readonly shares: Uint8Array;
  /** The share that costs more than each number. */
  readonly dearerThan: readonly number[];
  /** The dearest card of each title. */
  readonly titles: ReadonlyMap<string, Definition>;
  /** The share that has each trait, aspect or arena. */
  readonly qualities: ReadonlyMap<string, number>;
}

/** One summary serves both seats, so a secret list is guessed at even for its owner. */
function listOf(game: Game, seat: Seat): readonly Definition[] {
  const likely = game.features.secretLists?.likely[seat];
  if (likely) return likely;
  const dealt = allCards(game).filter((card) => card.owner === seat && !isToken(card));
  return [...(game.undealt?.[seat] ?? []), ...dealt.map(({ definition }) => definition.copy?.real ?? definition)];
}

function summarise(game: Game, seat: Seat): DeckSummary {
  const list = listOf(game, seat)
    .filter(({ facts }) => facts.type !== 'leader' && facts.type !== 'base')
    .sort((a, b) => a.facts.cost - b.facts.cost || a.number - b.number);
  const share = (test: (card: Definition) => boolean): number =>
    Math.round((WHOLE * list.filter(test).length) / Math.max(1, list.length));
  const qualities = new Map<string, number>();
  for (const { facts } of list)
    for (const quality of new Set([...facts.traits, ...facts.aspects, facts.arena ?? '']))
      qualities.set(quality, (qualities.get(quality) ?? 0) + 1);
  for (const [quality, count] of qualities) qualities.set(quality, Math.ceil((WHOLE * count) / list.length));
  return {
    shares: Uint8Array.from(Object.values(SHARES), share),
    dearerThan: Array.from({ length: DEAREST }, (_, cost) => share(({ facts }) => facts.cost > cost)),
    titles: new Map(list.map((card) => [card.facts.title, card])),
    qualities,
  };
}

/** Every copy of a game shares its `features`, and holds the same cards. */
const summaries = new WeakMap<Game['features'], DeckSummary[]>();

export function deckSummaryOf(game: Game, seat: Seat): DeckSummary {
  let known = summaries.get(game.features);
  if (!known) {
    known = game.sides.map((_, owner) => summarise(game, owner));
    summaries.set(game.features, known);
  }
  return known[seat] as DeckSummary;
}

export function describeDeckList(x: Features, at: number, game: Game, seat: Seat): void {
  const { shares, dearerThan } = deckSummaryOf(game, seat);
  for (let i = 0; i < shares.length; i++) x[at + i] = shares[i] as number;
  x[at + OUT_OF_REACH] = dearerThan[sideOf(game, seat).resources.length] ?? 0;
}
