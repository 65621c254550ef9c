/** The position of a game, and the short form in which positions and their changes are written. */

import { at } from '../../core/at.ts';
import type { Seat } from '../../core/rules.ts';
import { type Card, idOf } from '../rules/card.ts';
import { type Game, isOut, type Side } from '../rules/state.ts';
import { formatFieldsOf } from '../view/format-fields.ts';
import { lastingIn } from './lasting-entries.ts';
import {
  CREDIT,
  FORCE,
  type Holder,
  type LeaderEntry,
  leadersIn,
  type OwnedCard,
  POSITION_VERSION,
  type Position,
  type SidePosition,
  type UnitEntry,
} from './position.ts';
import type { WrittenChanges, WrittenPosition } from './read-position.ts';

const ownedCard = (card: Card): OwnedCard => ({ card: idOf(card), owner: card.owner });

const holderOf = (card: Card): Holder => ({
  card: idOf(card),
  damage: card.damage,
  upgrades: card.upgrades.map((upgrade) => ({
    ...ownedCard(upgrade),
    controller: upgrade.controller,
    ...(upgrade.captured.length > 0 && { captured: upgrade.captured.map(ownedCard) }),
  })),
  captured: card.captured.map(ownedCard),
});

export function unitEntryOf(unit: Card): UnitEntry {
  const { arena = 'ground', owner, exhausted, power, hp } = unit;
  const { card, damage, upgrades, captured } = holderOf(unit);
  return { card, arena, owner, damage, exhausted, power, hp, upgrades, captured };
}

function leaderEntryOf(leader: Card): LeaderEntry {
  const deployed = leader.role !== 'leader';
  return {
    card: idOf(leader),
    exhausted: !deployed && leader.exhausted,
    deployed,
    epicUsed: leader.epicUsed,
    flipped: !deployed && leader.face !== leader.definition.front,
  };
}

function sidePositionOf(side: Side, eliminated: boolean): SidePosition {
  const second = side.leaders[1];
  return {
    base: { ...holderOf(side.base), epicUsed: side.base.epicUsed },
    leader: leaderEntryOf(at(side.leaders, 0)),
    ...(second && { secondLeader: leaderEntryOf(second) }),
    ...(eliminated && { eliminated }),
    hand: side.hand.map(idOf),
    discard: side.discard.map(idOf),
    deck: side.deck.map(idOf).reverse(),
    force: side.markers.some((marker) => idOf(marker) === FORCE),
    credits: side.markers.filter((marker) => idOf(marker) === CREDIT).length,
    resources: { ready: side.ready, cards: side.resources.map(ownedCard) },
    units: side.units.map(unitEntryOf),
  };
}

/** All that a check compares: the position without its lasting effects, which are slow to name. */
export function boardOf(game: Game): Position {
  const { phase, active, initiative, initiativeTaken, result } = game;
  const winner = result && (result.winners.length > 1 ? result.winners : (result.winners[0] ?? 'draw'));
  return {
    phase,
    active,
    initiative,
    initiativeTaken,
    passed: game.passers !== 0,
    ...formatFieldsOf(game),
    winner,
    players: game.sides.map((side, seat) => sidePositionOf(side, isOut(game, seat))),
    lasting: [],
  };
}

export const positionOf = (game: Game): Position => ({ ...boardOf(game), lasting: lastingIn(game) });

type Fields = Record<string, unknown>;

const SEAT_FIELDS = ['active', 'initiative', 'winner', 'owner'];
const isEmpty = (value: unknown): boolean => (typeof value === 'object' ? !Object.keys(value ?? {}).length : !value);

function withoutEmpty(fields: object): Fields {
  return Object.fromEntries(
    Object.entries(fields).filter(([key, value]) =>
      SEAT_FIELDS.includes(key) ? value !== undefined : !isEmpty(value),
    ),
  );
}

function inRuns(entries: readonly unknown[]): unknown[] {
  const runs: unknown[] = [];
  for (let start = 0, end = 1; start < entries.length; start = end++) {
    while (typeof entries[start] === 'string' && entries[end] === entries[start]) end++;
    runs.push(end - start > 1 ? `${entries[start]}*${end - start}` : entries[start]);
  }
  return runs;
}

function sideFields(side: SidePosition, seat: Seat): Fields {
  const upgradesOf = ({ upgrades }: Holder): unknown[] =>
    inRuns(
      upgrades.map((entry) =>
        entry.owner === seat && entry.controller === seat && !entry.captured ? entry.card : entry,
      ),
    );
  const resources = side.resources.cards.map((entry) => (entry.owner === seat ? entry.card : entry));
  return {
    base: withoutEmpty({ ...side.base, upgrades: upgradesOf(side.base) }),
    ...(side.secondLeader ? { leaders: leadersIn(side).map(withoutEmpty) } : { leader: withoutEmpty(side.leader) }),
    eliminated: side.eliminated,
    hand: inRuns(side.hand),
    discard: inRuns(side.discard),
    deck: inRuns(side.deck),
    force: side.force,
    credits: side.credits,
    resources: withoutEmpty({ ready: side.resources.ready, cards: inRuns(resources) }),
    units: side.units.map((unit) =>
      withoutEmpty({ ...unit, owner: unit.owner === seat ? undefined : unit.owner, upgrades: upgradesOf(unit) }),
    ),
  };
}

export function writePosition({ players, ...fields }: Position): WrittenPosition {
  const sides = players.map((side, seat) => withoutEmpty(sideFields(side, seat)));
  return { version: POSITION_VERSION, ...withoutEmpty(fields), players: sides } as WrittenPosition;
}

const differing = (old: Fields, now: Fields): Fields =>
  Object.fromEntries(Object.entries(now).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(old[key])));

/** The `after` of a step that leads from one position to the other. */
export function writeChanges({ players: oldSides, ...old }: Position, { players, ...now }: Position): WrittenChanges {
  const sides = players.map((side, seat) => differing(sideFields(at(oldSides, seat), seat), sideFields(side, seat)));
  return { ...differing(old, now), ...(sides.every(isEmpty) ? {} : { players: sides }) } as WrittenChanges;
}
