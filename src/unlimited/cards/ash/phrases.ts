/** Compositions that cards of several aspects share. */
// biome-ignore format: the names fill their lines
import {
  attachesTo, completesAttack, create, friendly, Mandalorian, not, unit, whenDefeated,
} from '../../terms/index.ts';

export const friendlyAttackEnds = completesAttack(unit(friendly));
export const onlyNonVehicles = attachesTo(unit(not('Vehicle')));
export const leavesAMandalorian = whenDefeated(create(1, Mandalorian));
