import { scenario, scenarioAbility } from '../terms/declare-special.ts';
import {
  acquiredGo,
  asEachTurnBegins,
  asYourTurnBegins,
  basesCostLess,
  draftCosting,
  explorersFor,
  firstAcquiredOnDeck,
  giveMore,
  keepsHand,
  marksTheDearest,
  randomLoyalties,
  rowOf,
  scrapsDestroyedBases,
  scrapTheFarCard,
  startingAuthority,
  startWithout,
} from '../terms/decrees.ts';
import { andThen, pay } from '../terms/effect.ts';
import { aBase, aShip } from '../terms/filters.ts';
import { combat, trade } from '../terms/gains.ts';
import { discard, draw, shuffleTogether } from '../terms/own-cards.ts';
import { HAND, scrap } from '../terms/scrap.ts';
import { EXPLORER, SCOUT, VIPER } from './starters.ts';

export const scenarios = [
  scenario('Border Skirmish', startingAuthority(-20)),
  scenario("Buyer's Market", marksTheDearest),
  scenario('Commitment to the Cause', giveMore([SCOUT, EXPLORER], trade(1)), giveMore([VIPER], combat(1))),
  scenario('Early Recruitment', draftCosting(1)),
  scenarioAbility('Emergency Repairs', pay(1, shuffleTogether)),
  scenario('Entrenched Loyalties', randomLoyalties),
  scenarioAbility('Flare Mining', pay(1, andThen(draw(1), discard))),
  scenario('Fleeting Opportunities', asEachTurnBegins(scrapTheFarCard)),
  scenario('Frantic Preparations', startWithout(SCOUT, VIPER)),
  scenario('Frontier Expedition', explorersFor(2, SCOUT)),
  scenario('Maximum Warp', asYourTurnBegins(draw(1))),
  scenario('Picking Sides', draftCosting(2)),
  scenario('Prolonged Conflict', startingAuthority(30)),
  scenario('Rapid Construction', firstAcquiredOnDeck),
  scenario('Ready Reserves', keepsHand),
  scenario('Recruiting Drive', acquiredGo(aShip, 'deck'), basesCostLess(1)),
  scenario('Rushed Defenses', acquiredGo(aBase, 'play'), scrapsDestroyedBases),
  scenarioAbility('Ruthless Efficiency', pay(1, scrap(HAND))),
  scenarioAbility('Total War', pay(1, combat(3))),
  scenario('Warpgate Nexus', rowOf(7)),
];
