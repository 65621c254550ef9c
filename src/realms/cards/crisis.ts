import { BLOB, CULT, EMPIRE, FEDERATION } from '../card.ts';
import { acquireFree, nextGoes, nextMayGo } from '../terms/acquire.ts';
import { opponentHasBases, when, youHaveBases } from '../terms/amounts.ts';
import { ally, base, event, hero, outpost, primary, scrapThis, ship } from '../terms/declare.ts';
import { andThen, both, either, ifYouDo, may } from '../terms/effect.ts';
import {
  activePlayer,
  discardOrLose,
  drawAndPutBack,
  everyOtherPlayer,
  everyPlayer,
  gainAuthority,
  loseAuthority,
  sacrificeOrLose,
  scrapTheRow,
} from '../terms/events.ts';
import { aBase, aShip, costing, ofFactions } from '../terms/filters.ts';
import { authority, combat, gainAlly, trade } from '../terms/gains.ts';
import { opponentDiscards, playerDiscards, returnABase } from '../terms/opponents.ts';
import { discard, draw } from '../terms/own-cards.ts';
import { HAND, HAND_OR_DISCARD, ROW, scrap, scrapUpTo } from '../terms/scrap.ts';

export const crisisBases = [
  ship('Obliterator', BLOB, { cost: 6 }, [primary(combat(7), when(opponentHasBases(2), combat(6))), ally(draw(1))]),
  base('Trade Wheel', BLOB, { cost: 3, defense: 5, copies: 2 }, [primary(trade(1)), ally(combat(2))]),
  ship('Defense Bot', CULT, { cost: 2, copies: 2 }, [
    primary(combat(1), may(scrap(HAND_OR_DISCARD)), when(youHaveBases(2), combat(8))),
  ]),
  ship('Mega Mech', CULT, { cost: 5 }, [primary(combat(6), may(returnABase)), ally(draw(1))]),
  ship('Imperial Trader', EMPIRE, { cost: 5 }, [primary(trade(3), draw(1)), ally(combat(4))]),
  outpost('Fighter Base', EMPIRE, { cost: 3, defense: 5, copies: 2 }, [ally(opponentDiscards)]),
  ship('Trade Raft', FEDERATION, { cost: 1, copies: 2 }, [primary(trade(1)), ally(draw(1)), scrapThis(trade(1))]),
  ship('Construction Hauler', FEDERATION, { cost: 6 }, [
    primary(trade(2), authority(3), draw(1)),
    ally(nextGoes(aBase, 'play')),
  ]),
];

export const crisisEvents = [
  event('Black Hole', { copies: 1 }, [everyPlayer(discardOrLose(2, 4))]),
  event('Bombardment', { copies: 1 }, [everyPlayer(sacrificeOrLose(6))]),
  event('Comet', { copies: 2 }, [everyPlayer(scrapUpTo(2, HAND_OR_DISCARD))]),
  event('Galactic Summit', { copies: 1 }, [everyPlayer(gainAuthority(7))]),
  event('Quasar', { copies: 2 }, [everyPlayer(draw(2))]),
  event('Supernova', { copies: 1 }, [everyPlayer(loseAuthority(5)), scrapTheRow]),
  event('Trade Mission', { copies: 2 }, [
    activePlayer(both(trade(4), nextMayGo(aShip, 'deck'))),
    everyOtherPlayer(draw(2)),
  ]),
  event('Warp Jump', { copies: 2 }, [everyPlayer(drawAndPutBack(3, 2))]),
];

export const crisisFleets = [
  ship('Spike Pod', BLOB, { cost: 1, copies: 2 }, [primary(combat(3), scrapUpTo(2, ROW)), scrapThis(combat(2))]),
  base('Death World', BLOB, { cost: 7, defense: 6 }, [
    primary(combat(4), ifYouDo(may(scrap(HAND_OR_DISCARD, ofFactions(CULT | EMPIRE | FEDERATION))), draw(1))),
  ]),
  ship('Patrol Bot', CULT, { cost: 2, copies: 2 }, [
    primary(either(trade(2), combat(4))),
    ally(scrap(HAND_OR_DISCARD)),
  ]),
  outpost('Border Fort', CULT, { cost: 4, defense: 5 }, [
    primary(either(trade(1), combat(2))),
    ally(scrap(HAND_OR_DISCARD)),
  ]),
  ship('Cargo Launch', EMPIRE, { cost: 1, copies: 2 }, [primary(draw(1)), scrapThis(trade(1))]),
  outpost('Star Fortress', EMPIRE, { cost: 7, defense: 6 }, [
    primary(combat(3), andThen(draw(1), discard)),
    ally(andThen(draw(1), discard)),
  ]),
  ship('Customs Frigate', FEDERATION, { cost: 4, copies: 2 }, [
    primary(may(acquireFree(costing(4, aShip), 'deck'))),
    ally(combat(4)),
    scrapThis(draw(1)),
  ]),
  outpost('Capitol World', FEDERATION, { cost: 8, defense: 6 }, [primary(authority(6), draw(1))]),
];

export const crisisHeroes = [
  hero('Ram Pilot', { cost: 1, copies: 2 }, [scrapThis(gainAlly(BLOB), combat(2))]),
  hero('Blob Overlord', { cost: 2 }, [scrapThis(gainAlly(BLOB), combat(4))]),
  hero('War Elder', { cost: 1, copies: 2 }, [scrapThis(gainAlly(CULT), may(scrap(HAND)))]),
  hero('High Priest Lyle', { cost: 2 }, [scrapThis(gainAlly(CULT), may(scrap(HAND_OR_DISCARD)))]),
  hero('Cunning Captain', { cost: 1, copies: 2 }, [scrapThis(gainAlly(EMPIRE), playerDiscards)]),
  hero('Admiral Rasmussen', { cost: 2 }, [scrapThis(gainAlly(EMPIRE), draw(1))]),
  hero('Special Ops Director', { cost: 1, copies: 2 }, [scrapThis(gainAlly(FEDERATION), authority(4))]),
  hero('CEO Torres', { cost: 2 }, [scrapThis(gainAlly(FEDERATION), authority(7))]),
];
