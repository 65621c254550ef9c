/** Compositions that cards of several aspects share. */
import type { Ability } from '../../rules/ability.ts';
// biome-ignore format: the names fill their lines
import {
  a, always, another, attachedBase, attackWith, Beast, base, cantAttackBases, carrying, create, damageDealt,
  evenIfExhausted, gains, gets, give, ofKind, or, self, token, unit, Weakness, youControl,
} from '../../terms/index.ts';
import type { Condition, Effect, Target } from '../../terms/shapes.ts';
import type { Trait } from '../../traits.ts';

export const weaken = (target: Target): Effect => give(1, Weakness, target);
export const weakenAUnit = weaken(a(unit()));
export const weakened = carrying(token(ofKind(Weakness)));
export const createABeast = create(1, Beast);

export const basedOn = (world: Trait): Condition => youControl(base(world));
export const withAllyOrBase = (kin: Trait, world: Trait): Condition =>
  or(youControl(unit(another, kin)), basedOn(world));
export const baseGains = (ability: Ability): Ability => always(attachedBase, gains(ability, 'this base'));

export const survivesDamage = damageDealt({ to: self, survives: true });
export const attackWithTwoMore = attackWith(a(unit()), gets(2, 0));
export const attackAUnitEvenIfExhausted = attackWith(a(unit()), evenIfExhausted, cantAttackBases);
