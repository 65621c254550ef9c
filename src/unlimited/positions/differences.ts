/** Compares two positions in every field. Only decks are ordered, and of a finished game only the winner counts. */
import { at } from '../../core/at.ts';
import type { Seat } from '../../core/rules.ts';
import {
  type Holder,
  leadersIn,
  type OwnedCard,
  type Position,
  type SidePosition,
  type UnitEntry,
} from './position.ts';

export interface Difference {
  readonly field: string;
  /** For a list, the entries that the other lacks. */
  readonly expected: readonly string[];
  readonly actual: readonly string[];
}

/** Ids are compared; names are for people. */
export type Naming = (id: string) => string;
const byId: Naming = (id) => id;

export const distance = (differences: readonly Difference[]): number =>
  differences.reduce((sum, { expected, actual }) => sum + Math.max(expected.length, actual.length), 0);

export function listDifference(field: string, expected: readonly string[], actual: readonly string[]): Difference[] {
  const extra = [...actual];
  const missing = expected.filter((entry) => {
    const index = extra.indexOf(entry);
    if (index >= 0) extra.splice(index, 1);
    return index < 0;
  });
  return missing.length + extra.length > 0 ? [{ field, expected: missing, actual: extra }] : [];
}

function valueDifferences<T>(
  prefix: string,
  expected: T,
  actual: T,
  keys: readonly (keyof T & string)[],
): Difference[] {
  return keys
    .filter((key) => `${expected[key]}` !== `${actual[key]}`)
    .map((key) => ({
      field: prefix + key,
      expected: [`${expected[key] ?? 'none'}`],
      actual: [`${actual[key] ?? 'none'}`],
    }));
}

const describeOwned = ({ card, owner }: OwnedCard, seat: Seat, name: Naming): string =>
  owner === seat ? name(card) : `${name(card)} (owner ${owner})`;

const upgradesOn = ({ upgrades }: Holder, seat: Seat, name: Naming): string[] =>
  upgrades.map(
    (entry) =>
      describeOwned(entry, seat, name) + (entry.controller === seat ? '' : ` (controller ${entry.controller})`),
  );

const captivesOf = ({ captured }: Holder, seat: Seat, name: Naming): string[] =>
  captured.map((entry) => describeOwned(entry, seat, name));

export function describeUnit(unit: UnitEntry, seat: Seat, name: Naming = byId): string {
  let text = `${describeOwned(unit, seat, name)} [${unit.power}/${unit.hp} ${unit.arena}`;
  if (unit.damage > 0) text += `, ${unit.damage} damage`;
  if (unit.exhausted) text += ', exhausted';
  if (unit.upgrades.length > 0) text += `, with ${upgradesOn(unit, seat, name).sort().join(' + ')}`;
  if (unit.captured.length > 0) text += `, guarding ${captivesOf(unit, seat, name).sort().join(' + ')}`;
  return `${text}]`;
}

const CARDS_SHOWN = 3;

function orderDifference(field: string, expected: readonly string[], actual: readonly string[]): Difference[] {
  const first = expected.findIndex((card, i) => card !== actual[i]);
  if (first < 0) return [];
  const shown = (deck: readonly string[]): string[] => [deck.slice(first, first + CARDS_SHOWN).join(' / ')];
  return [{ field: `${field}, from card ${first + 1}`, expected: shown(expected), actual: shown(actual) }];
}

export interface Comparison {
  /** After chance, decks are compared in any order. */
  readonly shuffled?: boolean;
  readonly name?: Naming;
}

const LEADER_STATES = ['exhausted', 'deployed', 'epicUsed', 'flipped'] as const;

function sideDifferences(
  expected: SidePosition,
  actual: SidePosition,
  seat: Seat,
  { shuffled = false, name = byId }: Comparison,
): Difference[] {
  const player = `player ${seat} `;
  // Nothing else about a player who is out matters.
  if (expected.eliminated || actual.eliminated)
    return valueDifferences(player, { eliminated: !!expected.eliminated }, { eliminated: !!actual.eliminated }, [
      'eliminated',
    ]);
  const lists = (field: string, entries: (side: SidePosition) => readonly string[]): Difference[] =>
    listDifference(player + field, entries(expected), entries(actual));
  const deck = lists('deck', (side) => side.deck.map(name));
  const isOrdered = deck.length === 0 && !shuffled;
  return [
    ...lists('base', ({ base }) => [name(base.card)]),
    ...valueDifferences(`${player}base.`, expected.base, actual.base, ['damage', 'epicUsed']),
    ...lists('base.upgrades', ({ base }) => upgradesOn(base, seat, name)),
    ...lists('base.captured', ({ base }) => captivesOf(base, seat, name)),
    ...lists('leader', (side) => leadersIn(side).map(({ card }) => name(card))),
    ...(['leader', 'secondLeader'] as const).flatMap((which) => {
      const [theirs, ours] = [expected[which], actual[which]];
      return theirs && ours ? valueDifferences(`${player}${which}.`, theirs, ours, LEADER_STATES) : [];
    }),
    ...lists('units', ({ units }) => units.map((unit) => describeUnit(unit, seat, name))),
    ...lists('hand', ({ hand }) => hand.map(name)),
    ...lists('discard', ({ discard }) => discard.map(name)),
    ...(isOrdered ? orderDifference(`${player}deck`, expected.deck.map(name), actual.deck.map(name)) : deck),
    ...lists('resources.cards', ({ resources }) => resources.cards.map((entry) => describeOwned(entry, seat, name))),
    ...valueDifferences(`${player}resources.`, expected.resources, actual.resources, ['ready']),
    ...valueDifferences(player, expected, actual, ['force', 'credits']),
  ];
}

function formatDifferences(expected: Position, actual: Position): Difference[] {
  const fieldsOf = ({ counters, lastPhase = false, passers }: Position) => ({
    'counters.blast': counters?.blast,
    'counters.plan': counters?.plan,
    lastPhase,
    // A case need not say who has passed.
    passers: expected.passers && passers?.toSorted(),
  });
  return valueDifferences('', fieldsOf(expected), fieldsOf(actual), [
    'counters.blast',
    'counters.plan',
    'lastPhase',
    'passers',
  ]);
}

export function differencesBetween(expected: Position, actual: Position, comparison: Comparison = {}): Difference[] {
  if (expected.winner !== undefined || actual.winner !== undefined)
    return valueDifferences('', expected, actual, ['winner']);
  return [
    ...valueDifferences('', expected, actual, ['phase', 'active', 'initiative', 'initiativeTaken', 'passed']),
    ...formatDifferences(expected, actual),
    ...expected.players.flatMap((side, seat) => sideDifferences(side, at(actual.players, seat), seat, comparison)),
  ];
}
