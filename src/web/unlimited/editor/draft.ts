/** The position being edited, and the edits that must keep several of its fields in step. */
import { at } from '../../../core/at.ts';
import type { Seat } from '../../../core/rules.ts';
import { faceOf } from '../../../unlimited/catalogue.ts';
import { loadPosition } from '../../../unlimited/positions/load-position.ts';
import type { Holder, Position, SidePosition, UnitEntry } from '../../../unlimited/positions/position.ts';
import { STAND_IN } from '../../../unlimited/positions/position-seen.ts';
import { readPosition } from '../../../unlimited/positions/read-position.ts';
import { positionOf } from '../../../unlimited/positions/write-position.ts';

export type Draft<T> = { -readonly [Key in keyof T]: Draft<T[Key]> };
export type Edit<T> = (change: (draft: Draft<T>) => unknown) => void;

export const PLAYERS = ['Player 1', 'Player 2'] as const;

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

export function newUnit(card: string, owner: Seat): Draft<UnitEntry> {
  const { arena = 'ground', power, hp } = faceOf(card).facts;
  return { card, owner, arena, power, hp, damage: 0, exhausted: false, upgrades: [], captured: [] };
}

const holdersIn = (draft: Draft<Position>): Draft<Holder>[] =>
  draft.players.flatMap((side) => [side.base, ...side.units]);

/** Takes a seat's leader out of the arenas, where it is a unit or a pilot. */
export function recallLeader(draft: Draft<Position>, seat: Seat): void {
  const { leader } = at(draft.players, seat);
  const isOther = ({ card, owner }: { card: string; owner: Seat }): boolean => card !== leader.card || owner !== seat;
  for (const side of draft.players) side.units = side.units.filter(isOther);
  for (const holder of holdersIn(draft)) holder.upgrades = holder.upgrades.filter(isOther);
}

/** A copy of the position with the change made. Whether a leader is deployed follows from where it is. */
export function edited(position: Position, change: (draft: Draft<Position>) => unknown): Position {
  // Through JSON, since a clone would keep two equal sides as one object.
  const draft: Draft<Position> = JSON.parse(JSON.stringify(position));
  change(draft);
  const inPlay = [
    ...draft.players.flatMap(({ units }) => units),
    ...holdersIn(draft).flatMap(({ upgrades }) => upgrades),
  ];
  for (const [seat, { leader, resources }] of draft.players.entries()) {
    leader.deployed = inPlay.some(({ card, owner }) => card === leader.card && owner === seat);
    resources.ready = Math.min(resources.ready, resources.cards.length);
  }
  // Whoever has taken the initiative acts no more this round.
  if (draft.initiativeTaken) draft.active = 1 - draft.initiative;
  return draft;
}

/** The position with the power and HP that its cards give. Throws `InputError` if it cannot be. */
export const withStats = (position: Position): Position => positionOf(loadPosition(position));

/** What the rules would put right at once, and so cannot stand at the start of an action. */
export function doubtsAbout({ base, units }: SidePosition, name: string): string[] {
  const titleOf = (card: string): string => faceOf(card).facts.title;
  const cards = units.map(({ card }) => card);
  const twice = new Set(cards.filter((card, index) => faceOf(card).facts.unique && cards.indexOf(card) < index));
  return [
    ...(base.damage >= faceOf(base.card).facts.hp ? [`${name}’s base has no HP left.`] : []),
    ...units.filter(({ damage, hp }) => damage >= hp).map(({ card }) => `${name}’s ${titleOf(card)} has no HP left.`),
    ...[...twice].map((card) => `${name} has two of the unique ${titleOf(card)}.`),
  ];
}
