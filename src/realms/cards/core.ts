import { BLOB, CULT, EMPIRE, FEDERATION } from '../card.ts';
import { acquireFree, nextMayGo } from '../terms/acquire.ts';
import { cardsPlayed, when, youHaveBases } from '../terms/amounts.ts';
import { copyAShip } from '../terms/copy.ts';
import {
  ally,
  allyOfEveryFaction,
  base,
  outpost,
  primary,
  scrapThis,
  ship,
  shipsGiveCombat,
} from '../terms/declare.ts';
import { andThen, either, forEachCard, may } from '../terms/effect.ts';
import { aShip } from '../terms/filters.ts';
import { authority, combat, trade } from '../terms/gains.ts';
import { destroyABase, opponentDiscards } from '../terms/opponents.ts';
import { discardUpTo, draw, drawPer } from '../terms/own-cards.ts';
import { HAND, HAND_OR_DISCARD, ROW, scrap, scrapUpTo } from '../terms/scrap.ts';

export const core = [
  ship('Blob Fighter', BLOB, { cost: 1, copies: 3 }, [primary(combat(3)), ally(draw(1))]),
  ship('Battle Pod', BLOB, { cost: 2, copies: 2 }, [primary(combat(4), may(scrap(ROW))), ally(combat(2))]),
  ship('Trade Pod', BLOB, { cost: 2, copies: 3 }, [primary(trade(3)), ally(combat(2))]),
  ship('Ram', BLOB, { cost: 3, copies: 2 }, [primary(combat(5)), ally(combat(2)), scrapThis(trade(3))]),
  ship('Blob Destroyer', BLOB, { cost: 4, copies: 2 }, [primary(combat(6)), ally(may(destroyABase), may(scrap(ROW)))]),
  ship('Battle Blob', BLOB, { cost: 6 }, [primary(combat(8)), ally(draw(1)), scrapThis(combat(4))]),
  ship('Blob Carrier', BLOB, { cost: 6 }, [primary(combat(7)), ally(acquireFree(aShip, 'deck'))]),
  ship('Mothership', BLOB, { cost: 7 }, [primary(combat(6), draw(1)), ally(draw(1))]),
  base('Blob Wheel', BLOB, { cost: 3, defense: 5, copies: 3 }, [primary(combat(1)), scrapThis(trade(3))]),
  base('The Hive', BLOB, { cost: 5, defense: 5 }, [primary(combat(3)), ally(draw(1))]),
  base('Blob World', BLOB, { cost: 8, defense: 7 }, [primary(either(combat(5), drawPer(cardsPlayed(BLOB))))]),

  ship('Trade Bot', CULT, { cost: 1, copies: 3 }, [primary(trade(1), may(scrap(HAND_OR_DISCARD))), ally(combat(2))]),
  ship('Missile Bot', CULT, { cost: 2, copies: 3 }, [primary(combat(2), may(scrap(HAND_OR_DISCARD))), ally(combat(2))]),
  ship('Supply Bot', CULT, { cost: 3, copies: 3 }, [primary(trade(2), may(scrap(HAND_OR_DISCARD))), ally(combat(2))]),
  ship('Patrol Mech', CULT, { cost: 4, copies: 2 }, [
    primary(either(trade(3), combat(5))),
    ally(scrap(HAND_OR_DISCARD)),
  ]),
  ship('Stealth Needle', CULT, { cost: 4 }, [primary(copyAShip)]),
  ship('Battle Mech', CULT, { cost: 5 }, [primary(combat(4), may(scrap(HAND_OR_DISCARD))), ally(draw(1))]),
  ship('Missile Mech', CULT, { cost: 6 }, [primary(combat(6), may(destroyABase)), ally(draw(1))]),
  outpost('Battle Station', CULT, { cost: 3, defense: 5, copies: 2 }, [scrapThis(combat(5))]),
  outpost('Mech World', CULT, { cost: 5, defense: 6 }, [allyOfEveryFaction]),
  outpost('Junkyard', CULT, { cost: 6, defense: 5 }, [primary(scrap(HAND_OR_DISCARD))]),
  outpost('Machine Base', CULT, { cost: 7, defense: 6 }, [primary(andThen(draw(1), scrap(HAND)))]),
  outpost('Brain World', CULT, { cost: 8, defense: 6 }, [primary(forEachCard(scrapUpTo(2, HAND_OR_DISCARD), draw(1)))]),

  ship('Imperial Fighter', EMPIRE, { cost: 1, copies: 3 }, [primary(combat(2), opponentDiscards), ally(combat(2))]),
  ship('Corvette', EMPIRE, { cost: 2, copies: 2 }, [primary(combat(1), draw(1)), ally(combat(2))]),
  ship('Imperial Frigate', EMPIRE, { cost: 3, copies: 3 }, [
    primary(combat(4), opponentDiscards),
    ally(combat(2)),
    scrapThis(draw(1)),
  ]),
  ship('Survey Ship', EMPIRE, { cost: 3, copies: 3 }, [primary(trade(1), draw(1)), scrapThis(opponentDiscards)]),
  ship('Battlecruiser', EMPIRE, { cost: 6 }, [
    primary(combat(5), draw(1)),
    ally(opponentDiscards),
    scrapThis(draw(1), may(destroyABase)),
  ]),
  ship('Dreadnaught', EMPIRE, { cost: 7 }, [primary(combat(7), draw(1)), scrapThis(combat(5))]),
  outpost('Recycling Station', EMPIRE, { cost: 4, defense: 4, copies: 2 }, [
    primary(either(trade(1), forEachCard(discardUpTo(2), draw(1)))),
  ]),
  outpost('Space Station', EMPIRE, { cost: 4, defense: 4, copies: 2 }, [
    primary(combat(2)),
    ally(combat(2)),
    scrapThis(trade(4)),
  ]),
  outpost('War World', EMPIRE, { cost: 5, defense: 4 }, [primary(combat(3)), ally(combat(4))]),
  outpost('Royal Redoubt', EMPIRE, { cost: 6, defense: 6 }, [primary(combat(3)), ally(opponentDiscards)]),
  base('Fleet HQ', EMPIRE, { cost: 8, defense: 8 }, [shipsGiveCombat(1)]),

  ship('Federation Shuttle', FEDERATION, { cost: 1, copies: 3 }, [primary(trade(2)), ally(authority(4))]),
  ship('Cutter', FEDERATION, { cost: 2, copies: 3 }, [primary(trade(2), authority(4)), ally(combat(4))]),
  ship('Embassy Yacht', FEDERATION, { cost: 3, copies: 2 }, [
    primary(trade(2), authority(3), when(youHaveBases(2), draw(2))),
  ]),
  ship('Freighter', FEDERATION, { cost: 4, copies: 2 }, [primary(trade(4)), ally(nextMayGo(aShip, 'deck'))]),
  ship('Trade Escort', FEDERATION, { cost: 5 }, [primary(combat(4), authority(4)), ally(draw(1))]),
  ship('Flagship', FEDERATION, { cost: 6 }, [primary(combat(5), draw(1)), ally(authority(5))]),
  ship('Command Ship', FEDERATION, { cost: 8 }, [primary(combat(5), authority(4), draw(2)), ally(destroyABase)]),
  outpost('Trading Post', FEDERATION, { cost: 3, defense: 4, copies: 2 }, [
    primary(either(authority(1), trade(1))),
    scrapThis(combat(3)),
  ]),
  base('Barter World', FEDERATION, { cost: 4, defense: 4, copies: 2 }, [
    primary(either(authority(2), trade(2))),
    scrapThis(combat(5)),
  ]),
  outpost('Defense Center', FEDERATION, { cost: 5, defense: 5 }, [
    primary(either(authority(3), combat(2))),
    ally(combat(2)),
  ]),
  outpost('Port of Call', FEDERATION, { cost: 6, defense: 6 }, [
    primary(trade(3)),
    scrapThis(draw(1), may(destroyABase)),
  ]),
  base('Central Office', FEDERATION, { cost: 7, defense: 6 }, [
    primary(trade(2), nextMayGo(aShip, 'deck')),
    ally(draw(1)),
  ]),
];
