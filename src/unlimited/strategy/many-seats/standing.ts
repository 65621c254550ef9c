/** Twin Suns is won by the most HP as the last phase ends, which the network has never seen. This judges that race. */
import type { Seat } from '../../../core/rules.ts';
import { hasFlag, remainingHp } from '../../rules/card.ts';
import { Flag } from '../../rules/flags.ts';
import { type Game, opponentsOf, type Side, seatsFrom, sideOf } from '../../rules/state.ts';
import { isStillActing } from '../../rules/turns.ts';

/** The share of what a player could deal that is taken to reach a rival's base. It is below 1, so dealing it gains. */
const LANDS = 0.55;
const DAMAGE_A_RESOURCE = 0.4;
/** How uncertain a lead is, in HP: when nothing more can happen, and for each point that could still be dealt. */
const LEAST_SPREAD = 0.25;
const SPREAD_A_POINT = 0.12;
/** A tie is a shared win. */
const TIE = 0.5;
/** The HP of the weakest base at which the end counts as about a third near. */
const REACH = 15;

/** The log-odds of being ahead of everyone, from those of being ahead of each. The closest rival counts for most. */
export function againstAll(each: readonly number[]): number {
  const least = Math.min(...each);
  return least - Math.log(each.reduce((sum, odds) => sum + Math.exp(least - odds), 0));
}

const hpOf = (game: Game, seat: Seat): number => remainingHp(sideOf(game, seat).base);

function powerOf({ units }: Side, readyOnly: boolean): number {
  let power = 0;
  for (const unit of units)
    if (!(readyOnly && unit.exhausted) && !hasFlag(unit, Flag.cantAttack | Flag.cantAttackBases))
      power += unit.power + unit.now.raid;
  return power;
}

function damageLeft(game: Game, seat: Seat): number {
  if (game.next !== 'action' || !isStillActing(game, seat)) return 0;
  const side = sideOf(game, seat);
  return powerOf(side, true) + (side.hand.length > 0 ? DAMAGE_A_RESOURCE * side.ready : 0);
}

function leadOdds(game: Game, seat: Seat, damageOf: (seat: Seat) => number, spread: number): number {
  const rivals = opponentsOf(game, seat);
  const ahead = hpOf(game, seat) + TIE + (LANDS * damageOf(seat)) / Math.sqrt(rivals.length);
  const whole = spread + SPREAD_A_POINT * seatsFrom(game, seat).reduce((sum, one) => sum + damageOf(one), 0);
  return againstAll(rivals.map((rival) => (ahead - hpOf(game, rival) - LANDS * damageOf(rival)) / whole));
}

/** The seat's log-odds of having the most HP when this phase ends. */
export const oddsThisPhase = (game: Game, seat: Seat): number =>
  leadOdds(game, seat, (one) => damageLeft(game, one), LEAST_SPREAD);

/** The same for a last phase that is still to come, in which every unit can attack. */
export const oddsInLastPhase = (game: Game, seat: Seat): number =>
  leadOdds(game, seat, (one) => powerOf(sideOf(game, one), false) / 2, 3);

/** Towards 1 as the weakest base comes within reach. */
export const nearnessOfEnd = (game: Game): number =>
  Math.exp(-Math.min(...seatsFrom(game, 0).map((seat) => hpOf(game, seat))) / REACH);
