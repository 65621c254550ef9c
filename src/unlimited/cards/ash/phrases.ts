/** Compositions that cards of several aspects share. */
import {
  atLeast,
  attachesTo,
  baseDamageThisAttack,
  compare,
  completesAttack,
  create,
  defender,
  friendly,
  is,
  Mandalorian,
  not,
  unit,
  wasDefeated,
  whenDefeated,
} from '../../terms/index.ts';

export const hitABase = compare(baseDamageThisAttack, atLeast(1));
export const defenderFell = is(defender, wasDefeated);
export const friendlyAttackEnds = completesAttack(unit(friendly));
export const onlyNonVehicles = attachesTo(unit(not('Vehicle')));
export const leavesAMandalorian = whenDefeated(create(1, Mandalorian));
