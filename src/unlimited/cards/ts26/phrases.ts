/** Compositions that cards of several aspects share. */
import { costsLess, count, friendly, isLeader, thisCard, unit } from '../../terms/index.ts';

export const leaderUnits = count(unit(friendly, isLeader));
export const cheaperWithLeaders = thisCard(costsLess(leaderUnits));
