/** Compositions that cards of several aspects share. */
// biome-ignore format: the names fill their lines
import {
  both, carrying, costing, friendly, ground, not, odd, or, space, unit, upgrade, youControl,
} from '../../terms/index.ts';

export const piloted = carrying(upgrade('Pilot'));
export const vacantVehicle = unit(friendly, 'Vehicle', not(piloted));
export const friendlyPilot = or(unit(friendly, 'Pilot'), upgrade(friendly, 'Pilot'));
export const inBothArenas = both(youControl(unit(ground)), youControl(unit(space)));
export const oddCost = costing(odd);
