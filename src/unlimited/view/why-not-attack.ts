/** Why a unit cannot attack, or be attacked (6.3.2). The rules decide that it cannot; this only finds the cause. */
import { listed, type Text } from '../../core/text.ts';
import { type AttackPlan, isHiddenFromAttack } from '../rules/attack.ts';
import { type Card, hasFlag, isSentinel } from '../rules/card.ts';
import { Flag } from '../rules/flags.ts';
import { Keyword } from '../rules/keywords.ts';
import { allNamed, named } from '../rules/naming.ts';
import { type Game, sideOf } from '../rules/state.ts';
import type { Influences } from './influences.ts';
import type { Reason } from './shapes.ts';

/** ", because of Entrenched". */
export function becauseOf(unit: Card, flag: number, influences: Influences): Text {
  const causes = new Set(influences(unit).flatMap(({ from, flags }) => (flags & flag ? from : [])));
  return `, because of ${causes.size > 0 ? listed([...causes]) : 'the ability that makes this attack'}`;
}

export function whyNotAttacking(unit: Card, influences: Influences): Reason {
  if (hasFlag(unit, Flag.cantAttack))
    return { text: `It cannot attack${becauseOf(unit, Flag.cantAttack, influences)}.`, rule: '6.3.2' };
  if (unit.exhausted)
    return { text: 'It is exhausted, so it cannot attack. Cards ready in the regroup phase.', rule: '6.3.2' };
  const because = becauseOf(unit, Flag.cantAttackBases, influences);
  return { text: `It cannot attack bases${because}, and no enemy unit is open to it.`, rule: '6.3.2' };
}

/** What keeps every attacker away from it. */
export function whyUnattackable(game: Game, unit: Card, influences: Influences): Reason | undefined {
  if (unit.role !== 'unit' || isSentinel(unit) || !isHiddenFromAttack(game, unit)) return undefined;
  return hasFlag(unit, Flag.cantBeAttacked)
    ? { text: `It cannot be attacked${becauseOf(unit, Flag.cantBeAttacked, influences)}.`, rule: '6.3.2' }
    : { text: 'It has **Hidden** and arrived this phase, so it cannot be attacked.', rule: '7.5.18' };
}

export function whyNotDefending(
  game: Game,
  attacker: Card,
  plan: AttackPlan,
  target: Card,
  influences: Influences,
): Reason {
  const flags = attacker.now.flags | (plan.flags ?? 0);
  const name = named(attacker);
  const restricted = (text: Text): Reason => ({ text, rule: '6.3.2' });
  if (target.role === 'unit' && target.arena !== attacker.arena && (flags & Flag.attacksEitherArena) === 0)
    return restricted(`It is in the ${target.arena} arena, and ${name} attacks in the ${attacker.arena} arena.`);
  const unattackable = whyUnattackable(game, target, influences);
  if (unattackable) return unattackable;
  const guards = sideOf(game, target.controller).units.filter(
    (unit) => unit.arena === attacker.arena && isSentinel(unit),
  );
  if (guards.length > 0 && ((attacker.now.keywords | (plan.keywords ?? 0)) & Keyword.Saboteur) === 0) {
    const text = `${allNamed(guards)} ${guards.length > 1 ? 'have' : 'has'} **Sentinel**, and must be attacked instead.`;
    return { text, rule: '7.5.11' };
  }
  if (plan.ambush) return { text: 'An **Ambush** attack must be made on a unit.', rule: '7.5.5' };
  if (plan.unitsOnly) return restricted('This attack must be made on a unit.');
  if (flags & Flag.cantAttackBases)
    return restricted(`${name} cannot attack bases${becauseOf(attacker, Flag.cantAttackBases, influences)}.`);
  return restricted(`${name} must attack a unit${becauseOf(attacker, Flag.mustAttack, influences)}.`);
}
