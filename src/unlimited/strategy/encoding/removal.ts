/** Which units playing a card could get rid of, as far as its profile tells. */
import type { Bound } from '../../profile/clause-parts.ts';
import { type Clause, profileOf } from '../../profile.ts';
import { type Card, costOf, isLeader, remainingHp } from '../../rules/card.ts';
import type { Face } from '../../rules/definition.ts';
import { sizeOf } from './fights.ts';

export interface Removal {
  /** The most HP that a unit can have left and still fall to it. */
  readonly damage: number;
  readonly bounds: readonly Bound[];
  readonly arena: string | undefined;
  readonly sparesLeaders: boolean;
  readonly needsDamage: boolean;
  readonly sweeps: boolean;
  /** It sweeps its player's units too. */
  readonly backfires: boolean;
}

const ANY_DAMAGE = 99;
/** For an amount that depends on the game. */
const USUAL_DAMAGE = 4;
const OUTRIGHT = ['defeat', 'captures', 'returnToHand', 'takeControl'];
const DAMAGING = ['deal', 'divide', 'dealToDifferent'];

function damageOf({ does, amounts }: Clause): number {
  if (OUTRIGHT.includes(does)) return ANY_DAMAGE;
  const [first = 0, second = 0] = amounts;
  if (DAMAGING.includes(does)) return first === 'variable' ? USUAL_DAMAGE : first;
  return does === 'gets' && second !== 'variable' ? -second : 0;
}

export function removalOf(face: Face): Removal | undefined {
  let best: Removal | undefined;
  for (const clause of profileOf(face)) {
    const { to, when } = clause;
    const damage = damageOf(clause);
    if (to?.kind !== 'unit' || to.side === 'friendly' || damage <= (best?.damage ?? 0)) continue;
    if (!when.includes('event') && !when.includes('played')) continue;
    const { filters, bounds, count, side } = to;
    best = {
      damage,
      bounds,
      arena: filters.find((filter) => filter === 'ground' || filter === 'space'),
      sparesLeaders: filters.includes('not:isLeader'),
      needsDamage: filters.includes('damaged'),
      sweeps: count === 'each',
      backfires: count === 'each' && side === 'any',
    };
  }
  return best;
}

function isWithin(unit: Card, { of, least = 0, most = ANY_DAMAGE }: Bound): boolean {
  const measure = of === 'cost' ? costOf(unit) : of === 'power' ? unit.power : remainingHp(unit);
  return measure >= least && measure <= most;
}

/** The size of the units that it could take among these. */
export function takenBy(removal: Removal, units: readonly Card[]): number {
  const { damage, bounds, arena, sparesLeaders, needsDamage, sweeps } = removal;
  let taken = 0;
  for (let i = 0; i < units.length; i++) {
    const unit = units[i] as Card;
    if (remainingHp(unit) > damage || (arena && unit.arena !== arena) || (sparesLeaders && isLeader(unit))) continue;
    if ((needsDamage && unit.damage === 0) || (bounds.length > 0 && !bounds.every((bound) => isWithin(unit, bound))))
      continue;
    taken = sweeps ? taken + sizeOf(unit) : Math.max(taken, sizeOf(unit));
  }
  return taken;
}
