/** The position being edited, and the edits that must keep several of its fields in step. */
import { at } from '../../../core/at.ts';
import { InputError } from '../../../core/input-error.ts';
import type { Seat } from '../../../core/rules.ts';
import { faceOf } from '../../../unlimited/catalogue.ts';
import { loadPosition } from '../../../unlimited/positions/load-position.ts';
import type {
  CardPlace,
  Holder,
  LeaderEntry,
  Position,
  SidePosition,
  UnitEntry,
} from '../../../unlimited/positions/position.ts';
import { STAND_IN } from '../../../unlimited/positions/position-seen.ts';
import { readPosition } from '../../../unlimited/positions/read-position.ts';
import { positionOf } from '../../../unlimited/positions/write-position.ts';

export type Mutable<T> = { -readonly [Key in keyof T]: Mutable<T[Key]> };
export type Edit<T> = (change: (copy: Mutable<T>) => unknown) => void;

export const PLAYERS = ['Player 1', 'Player 2', 'Player 3', 'Player 4'] as const;

export const playersIn = ({ players }: Position): { name: string }[] =>
  PLAYERS.slice(0, players.length).map((name) => ({ name }));

/** Those who are still in the game, but for one. */
export const rivalsIn = ({ players }: Position, seat: Seat): Seat[] =>
  [...players.keys()].filter((other) => other !== seat && !players[other]?.eliminated);

const freshSide = (leader: string, base: string) => ({
  leader: { card: leader },
  base: { card: base },
  deck: [`${STAND_IN}*10`],
  resources: { ready: 10, cards: [`${STAND_IN}*10`] },
});

/** Leaders and bases that do nothing unasked, resources for nearly any card, and decks that will not run out. */
export const FRESH = readPosition({
  active: 0,
  initiative: 0,
  players: [
    freshSide('luke-skywalker-faithful-friend', 'echo-base'),
    freshSide('darth-vader-dark-lord-of-the-sith', 'catacombs-of-cadera'),
  ],
});

export function newUnit(card: string, owner: Seat): Mutable<UnitEntry> {
  const { arena = 'ground', power, hp } = faceOf(card).facts;
  return { card, owner, arena, power, hp, damage: 0, exhausted: false, upgrades: [], captured: [] };
}

const holdersIn = (copy: Mutable<Position>): Mutable<Holder>[] =>
  copy.players.flatMap((side) => [side.base, ...side.units]);

/** Takes a seat's leader out of the arenas, where it is a unit or a pilot. */
export function recallLeader(copy: Mutable<Position>, seat: Seat, leader: LeaderEntry): void {
  const isOther = ({ card, owner }: { card: string; owner: Seat }): boolean => card !== leader.card || owner !== seat;
  for (const side of copy.players) side.units = side.units.filter(isOther);
  for (const holder of holdersIn(copy)) holder.upgrades = holder.upgrades.filter(isOther);
}

const unitsAt = ({ players }: Mutable<Position>, { card, player }: CardPlace): Mutable<UnitEntry>[] =>
  at(players, player).units.filter((unit) => unit.card === card);

/** A copy of the position with the change made. Whether a leader is deployed follows from where it is. */
export function edited(position: Position, change: (copy: Mutable<Position>) => unknown): Position {
  // Through JSON, since a clone would keep two equal sides as one object.
  const copy: Mutable<Position> = JSON.parse(JSON.stringify(position));
  const references = copy.lasting
    .flatMap(({ source, target, chosen = [] }) => [source, target, ...chosen.flatMap(({ cards }) => cards)])
    .flatMap((place) => (place?.zone === 'play' ? { place, unit: unitsAt(copy, place)[place.copy - 1] } : []));
  change(copy);
  // An effect stays with its unit when a copy before it is removed, or when it changes sides.
  for (const { place, unit } of references) {
    if (!unit) continue;
    place.player = Math.max(
      0,
      copy.players.findIndex(({ units }) => units.includes(unit)),
    );
    place.copy = unitsAt(copy, place).indexOf(unit) + 1;
  }
  const inPlay = [
    ...copy.players.flatMap(({ units }) => units),
    ...holdersIn(copy).flatMap(({ upgrades }) => upgrades),
  ];
  for (const [seat, { leader: first, secondLeader, resources }] of copy.players.entries()) {
    for (const leader of secondLeader ? [first, secondLeader] : [first])
      leader.deployed = inPlay.some(({ card, owner }) => card === leader.card && owner === seat);
    resources.ready = Math.min(resources.ready, resources.cards.length);
  }
  // Whoever has taken a counter acts no more this round.
  const done = [copy.initiativeTaken ? copy.initiative : undefined, ...Object.values(copy.counters ?? {})];
  const inTurn = copy.players.map((_, ahead) => (copy.active + ahead) % copy.players.length);
  const active = inTurn.find((seat) => !done.includes(seat) && !copy.players[seat]?.eliminated);
  if (active === undefined) throw new InputError('Somebody must be left to act.');
  copy.active = active;
  return copy;
}

/** The position with the power and HP that its cards give. Throws `InputError` if it cannot be. */
export const withStats = (position: Position): Position => positionOf(loadPosition(position));

/** What the rules would put right at once, and so cannot stand in a game. */
export function doubtsAbout({ base, units, eliminated }: SidePosition, name: string): string[] {
  if (eliminated) return [];
  const titleOf = (card: string): string => faceOf(card).facts.title;
  const cards = units.map(({ card }) => card);
  const twice = new Set(cards.filter((card, index) => faceOf(card).facts.unique && cards.indexOf(card) < index));
  return [
    ...(base.damage >= faceOf(base.card).facts.hp ? [`${name}’s base has no HP left.`] : []),
    ...units.filter(({ damage, hp }) => damage >= hp).map(({ card }) => `${name}’s ${titleOf(card)} has no HP left.`),
    ...[...twice].map((card) => `${name} has two of the unique ${titleOf(card)}.`),
  ];
}
