/** Wild Gambit is left out: what it does is unconfirmed. */
import { UNALIGNED } from '../card.ts';
import { addASlot, buyFromTheHeap, freeExplorer, nextMayGo } from '../terms/acquire.ts';
import { cheaperSlot, eachPlayedGivesCombat, gambit, outpost, primary, scrapThis, tokenOf } from '../terms/declare.ts';
import { may } from '../terms/effect.ts';
import { aShip } from '../terms/filters.ts';
import { authority, combat, trade } from '../terms/gains.ts';
import { draw } from '../terms/own-cards.ts';
import { HAND, HAND_OR_DISCARD, scrap, scrapUpTo } from '../terms/scrap.ts';
import { entersWithAFaction } from '../terms/tokens.ts';
import { VIPER } from './starters.ts';

const SECRET_OUTPOST = outpost('Secret Outpost', UNALIGNED, { cost: 0, defense: 4 }, [tokenOf('nowhere')]);

export const cosmicGambits = [
  gambit('Acceptable Losses', {}, [scrapThis(scrapUpTo(2, HAND))]),
  gambit('Asteroid Mining', { copies: 2 }, [primary(trade(1)), scrapThis(draw(1))]),
  gambit('Black Market', {}, [primary(addASlot), cheaperSlot(1)]),
  gambit('Exploration', { copies: 2 }, [scrapThis(scrap(HAND_OR_DISCARD), freeExplorer('deck'))]),
  gambit('Hidden Base', {}, [primary(entersWithAFaction(SECRET_OUTPOST)), scrapThis(authority(4))]),
  gambit('Rapid Deployment', { copies: 2 }, [scrapThis(trade(1), nextMayGo(aShip, 'deck'))]),
  gambit('Triumphant Return', {}, [primary(may(buyFromTheHeap)), scrapThis(draw(1))]),
  gambit('Two-Pronged Attack', {}, [primary(combat(2)), scrapThis(combat(3), draw(1))]),
  gambit('Veteran Pilots', {}, [eachPlayedGivesCombat(2, VIPER)]),
  SECRET_OUTPOST,
];
