/** The cards that a player has opened or drafted, and what may be built from them (10.2, 10.3). */
import { Random } from '../../core/random.ts';
import { counted } from '../../core/text.ts';
import { copiesOf, countOf, type DeckList, EMPTY_LIST, type Entry } from '../decks/deck-list.ts';
import { problemsOf } from '../decks/legality.ts';
import { factsOf, nameOf } from '../decks/lookup.ts';
import type { BoosterSet } from './booster-sets.ts';
import { openPack, type Pack, sheetsOf } from './boosters.ts';

export interface Pool {
  readonly set: BoosterSet;
  /** One id for each copy, leaders and bases too. */
  readonly cards: readonly string[];
}

export const SEALED_PACKS = 6;
const CARDS_A_PACK = 16;

/** Pack after pack, and then a prerelease's two leaders. */
export function sealedPool(set: BoosterSet, seed: string, prerelease = false): Pool {
  const random = Random.from(`${set} pool ${seed}`);
  const packs = Array.from({ length: SEALED_PACKS }, () => openPack(set, random));
  const opened = packs.flatMap(({ leader, base, cards }) => [leader, base, ...cards]);
  return { set, cards: [...opened, ...(prerelease ? sheetsOf(set).leaders.special : [])] };
}

/** What `sealedPool` put together. */
export function unpacked({ cards: all }: Pool): { packs: Pack[]; promos: string[] } {
  const packs = Array.from({ length: SEALED_PACKS }, (_, pack) => {
    const [leader = '', base = '', ...cards] = all.slice(pack * CARDS_A_PACK, (pack + 1) * CARDS_A_PACK);
    return { leader, base, cards };
  });
  return { packs, promos: all.slice(SEALED_PACKS * CARDS_A_PACK) };
}

const isLeader = (id: string): boolean => factsOf(id).type === 'leader';
const isBase = (id: string): boolean => factsOf(id).type === 'base';

export const leadersIn = ({ cards }: Pool): string[] => [...new Set(cards.filter(isLeader))];

/** Those of the pool, and the set's Common ones, which are free. */
export const basesFor = ({ set, cards }: Pool): string[] => [
  ...new Set([...sheetsOf(set).bases.common, ...cards.filter(isBase)]),
];

/** The units, events and upgrades, one id for each copy. */
export const deckCardsIn = ({ cards }: Pool): string[] => cards.filter((id) => !isLeader(id) && !isBase(id));

export function entriesOf(ids: readonly string[]): Entry[] {
  const counts = new Map<string, number>();
  for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
  return [...counts].map(([id, count]) => ({ id, count }));
}

/** The list with all that it leaves of the pool as its sideboard. */
export function withRestOf(pool: Pool, list: DeckList = EMPTY_LIST): DeckList {
  const sideboard = entriesOf(deckCardsIn(pool))
    .map(({ id, count }) => ({ id, count: count - countOf(list.main, id) }))
    .filter(({ count }) => count > 0);
  return { ...list, sideboard };
}

/** The whole pool in a form that deck sites take: they have no place but the sideboard for spare leaders and bases. */
export function poolAsList(pool: Pool): DeckList {
  return {
    ...EMPTY_LIST,
    name: `${pool.set} pool`,
    main: entriesOf(deckCardsIn(pool)),
    sideboard: entriesOf(pool.cards.filter((id) => isLeader(id) || isBase(id))),
  };
}

/** Why the deck cannot be played from this pool; empty if it can. Its sideboard is of no account. */
export function poolProblems(list: DeckList, pool: Pool): string[] {
  const { leaders, base, main } = list;
  // A prerelease comes before the set's release.
  const problems = problemsOf({ ...list, sideboard: [] }, 'limited')
    .filter(({ rule }) => rule !== 'unreleased')
    .map(({ message }) => message);
  if (base && !basesFor(pool).includes(base))
    problems.push(`${nameOf(base)} is neither in your pool nor a Common base of ${pool.set}.`);
  const owned = entriesOf(pool.cards);
  for (const { id, count } of entriesOf([...leaders, ...copiesOf(main)])) {
    const has = countOf(owned, id);
    if (has === 0) problems.push(`${nameOf(id)} is not in your pool.`);
    else if (count > has) problems.push(`The deck has ${nameOf(id)} ${counted(count, 'time')}, and your pool ${has}.`);
  }
  return problems;
}
