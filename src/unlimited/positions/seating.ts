/** What a position's format demands of it: how many play, who can be named, and who can be out. */

import { InputError } from '../../core/input-error.ts';
import type { Seat } from '../../core/rules.ts';
import { listed } from '../../core/text.ts';
import { checkSeats, rulesetOf } from '../rules/rulesets.ts';
import type { Holder, Position, SidePosition } from './position.ts';

const ownersOn = ({ upgrades, captured }: Holder): Seat[] => [
  ...upgrades.flatMap(({ owner, controller, captured = [] }) => [
    owner,
    controller,
    ...captured.map((one) => one.owner),
  ]),
  ...captured.map(({ owner }) => owner),
];

/** Everyone who owns or controls a card on the side, but for its base and leaders. */
function ownersIn(side: SidePosition, seat: Seat): Seat[] {
  const { base, units, resources, hand, deck, discard, force, credits } = side;
  const hasCards = units.length + resources.cards.length + hand.length + deck.length + discard.length + credits > 0;
  const held = [...[base, ...units].flatMap(ownersOn), ...[...units, ...resources.cards].map(({ owner }) => owner)];
  return hasCards || force || held.length > 0 ? [seat, ...held] : [];
}

/** By field. */
function seatsNamed({
  active,
  initiative,
  winner,
  passers,
  counters = {},
  lasting,
}: Position): Record<string, unknown> {
  const inEffects = lasting.flatMap(({ player, source, target, chosen = [] }) => [
    player,
    ...[source, target, ...chosen.flatMap(({ cards }) => cards)].map((card) => card?.player),
    ...chosen.map(({ seat }) => seat),
  ]);
  return { active, initiative, winner, passers, counters: Object.values(counters), lasting: inEffects };
}

export const seatsText = ({ players }: Position): string =>
  `a player is ${listed([...players.keys()].map(String), 'or')}`;

function refuse(fault: string | false): void {
  if (fault) throw new InputError(fault);
}

function checkCounters({
  format,
  counters = {},
  initiative,
  initiativeTaken,
  lastPhase,
  active,
  winner,
}: Position): void {
  const ruleset = rulesetOf(format);
  const holders = Object.values(counters).filter((seat) => seat !== undefined);
  const takers = initiativeTaken ? [initiative, ...holders] : holders;
  refuse(!ruleset.counters && holders.length > 0 && 'Only Twin Suns has the blast and plan counters.');
  refuse(!ruleset.hasLastPhase && lastPhase === true && 'Only Twin Suns has a last phase.');
  refuse(new Set(takers).size < takers.length && 'A player takes at most one counter in a round.');
  const isDone = winner === undefined && holders.includes(active);
  refuse(isDone && `Player ${active} has taken a counter, and so cannot be the one to act.`);
}

/** Throws `InputError`. */
export function checkSeating(position: Position): void {
  const { format, players, active, winner } = position;
  const ruleset = rulesetOf(format);
  checkSeats(ruleset, players.length, 'players');
  const owners = players.flatMap(ownersIn);
  for (const [field, seats] of Object.entries({ ...seatsNamed(position), players: owners })) {
    const isAbsent = [seats].flat().some((seat) => typeof seat === 'number' && seat >= players.length);
    refuse(isAbsent && `${field}: ${seatsText(position)}`);
  }
  checkCounters(position);
  for (const [seat, { leader, secondLeader, eliminated }] of players.entries()) {
    refuse(
      secondLeader !== undefined &&
        ruleset.leaders < 2 &&
        `Player ${seat} has two leaders, which only Twin Suns allows.`,
    );
    refuse(secondLeader?.card === leader.card && `Player ${seat} has the same leader twice.`);
    if (!eliminated || winner !== undefined) continue;
    refuse(owners.includes(seat) && `Player ${seat} is eliminated, and so can have no cards but a base and leaders.`);
    refuse(seat === active && `Player ${seat} is eliminated, and so cannot be the one to act.`);
  }
  const left = players.filter(({ eliminated }) => !eliminated).length;
  refuse(left < 2 && winner === undefined && 'At least two players must be left, or the game is over.');
}
