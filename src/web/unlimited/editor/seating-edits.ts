/** The edits that change who plays: the format, the number of seats, and who is out. */
import { at } from '../../../core/at.ts';
import type { Seat } from '../../../core/rules.ts';
import type { Holder, Position, SidePosition } from '../../../unlimited/positions/position.ts';
import { type MultiplayerFormat, rulesetOf } from '../../../unlimited/rules/rulesets.ts';
import { FRESH, type Mutable, recallLeader } from './edits.ts';

/** Like the first ones, they do nothing unasked. */
const SECOND_LEADERS = ['leia-organa-alliance-general', 'grand-moff-tarkin-oversector-governor'];

/** Takes the cards of the given players from every side. */
function withoutCardsOf(copy: Mutable<Position>, isGone: (seat: Seat) => boolean): void {
  const stays = ({ owner, controller = owner }: { owner: Seat; controller?: Seat }): boolean =>
    !isGone(owner) && !isGone(controller);
  const strip = (holder: Mutable<Holder>): void => {
    holder.upgrades = holder.upgrades.filter(stays);
    holder.captured = holder.captured.filter(stays);
  };
  for (const side of copy.players) {
    side.units = side.units.filter(stays);
    side.resources.cards = side.resources.cards.filter(stays);
    for (const holder of [side.base, ...side.units]) strip(holder);
  }
}

function freshSide(seat: Seat): Mutable<SidePosition> {
  const side: Mutable<SidePosition> = JSON.parse(JSON.stringify(at(FRESH.players, seat % 2)));
  for (const card of side.resources.cards) card.owner = seat;
  return side;
}

function fitLeaders(copy: Mutable<Position>, seat: Seat, leaders: number): void {
  const side = at(copy.players, seat);
  if (leaders === 1 && side.secondLeader) recallLeader(copy, seat, side.secondLeader);
  const card = [at(SECOND_LEADERS, seat % 2), ...SECOND_LEADERS].find((id) => id !== side.leader.card) ?? '';
  side.secondLeader = leaders === 1 ? undefined : (side.secondLeader ?? { ...freshSide(seat).leader, card });
}

export function setTable(copy: Mutable<Position>, format: MultiplayerFormat | undefined, wanted: number): void {
  const { seats, leaders, counters } = rulesetOf(format);
  const count = seats.includes(wanted) ? wanted : at(seats, seats.length - 1);
  const isGone = (seat: Seat | undefined): boolean => seat !== undefined && seat >= count;
  copy.format = format;
  copy.players = Array.from({ length: count }, (_, seat) => {
    const side = copy.players[seat];
    return side && !(side.eliminated && count === 2) ? side : freshSide(seat);
  });
  withoutCardsOf(copy, isGone);
  copy.lasting = copy.lasting.filter(
    ({ player, source, target }) => ![player, source.player, target?.player].some(isGone),
  );
  for (const seat of copy.players.keys()) fitLeaders(copy, seat, leaders);
  if (isGone(copy.initiative)) Object.assign(copy, { initiative: 0, initiativeTaken: false });
  copy.active %= count;
  copy.passers = undefined;
  copy.counters = Object.fromEntries(
    Object.entries(copy.counters ?? {}).filter(([, seat]) => counters && !isGone(seat)),
  );
  copy.lastPhase &&= counters;
}

export function setEliminated(copy: Mutable<Position>, seat: Seat, eliminated: boolean): void {
  const { base, leader, secondLeader } = at(copy.players, seat);
  const side = { ...freshSide(seat), base: { ...base, upgrades: [], captured: [] }, leader, secondLeader, eliminated };
  copy.players[seat] = side;
  if (!eliminated) return;
  Object.assign(side, { deck: [], resources: { ready: 0, cards: [] } });
  withoutCardsOf(copy, (owner) => owner === seat);
  copy.initiativeTaken &&= copy.initiative !== seat;
}
