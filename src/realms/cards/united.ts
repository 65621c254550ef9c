import { BLOB, CULT, EMPIRE, FEDERATION } from '../card.ts';
import { acquireFree, nextGoes } from '../terms/acquire.ts';
import { ally, allyOf, base, hero, outpost, primary, scrapThis, ship } from '../terms/declare.ts';
import { andThen, either, ifYouDo, may } from '../terms/effect.ts';
import { aShip, aShipOrBase, costing } from '../terms/filters.ts';
import { authority, combat, gainAlly, trade } from '../terms/gains.ts';
import { opponentDiscards } from '../terms/opponents.ts';
import { ANY_NUMBER, discard, draw, recover } from '../terms/own-cards.ts';
import { HAND_OR_DISCARD, ROW, scrap, scrapUpTo } from '../terms/scrap.ts';

export const unitedAssault = [
  ship('Trade Star', BLOB | EMPIRE, { cost: 1, copies: 2 }, [primary(trade(2)), scrapThis(combat(2))]),
  base('Union Stronghold', BLOB | EMPIRE, { cost: 5, defense: 5 }, [
    primary(combat(3)),
    allyOf(BLOB, scrap(ROW)),
    allyOf(EMPIRE, opponentDiscards),
  ]),
  ship('Blob Bot', BLOB | CULT, { cost: 3, copies: 2 }, [
    primary(combat(5)),
    allyOf(BLOB, trade(2)),
    allyOf(CULT, scrap(HAND_OR_DISCARD)),
  ]),
  base('Exchange Point', BLOB | CULT, { cost: 6, defense: 7 }, [
    primary(combat(2)),
    ally(scrap([...HAND_OR_DISCARD, ...ROW])),
  ]),
  ship('Alliance Transport', EMPIRE | FEDERATION, { cost: 2, copies: 2 }, [
    primary(trade(2)),
    allyOf(EMPIRE, opponentDiscards),
    allyOf(FEDERATION, authority(4)),
  ]),
  base('Embassy Base', EMPIRE | FEDERATION, { cost: 8, defense: 6 }, [primary(andThen(draw(2), discard))]),
  ship('Coalition Messenger', CULT | FEDERATION, { cost: 3, copies: 2 }, [
    primary(trade(2)),
    ally(recover(costing(5))),
  ]),
  outpost('Lookout Post', CULT | FEDERATION, { cost: 7, defense: 6 }, [primary(draw(1))]),
];

export const unitedCommand = [
  ship('Assault Pod', BLOB | EMPIRE, { cost: 2, copies: 2 }, [primary(combat(3)), ally(draw(1))]),
  base('Union Cluster', BLOB | EMPIRE, { cost: 8, defense: 8 }, [primary(combat(4)), ally(draw(1))]),
  ship('Unity Fighter', BLOB | CULT, { cost: 1, copies: 2 }, [
    primary(combat(3), may(scrap(ROW))),
    scrapThis(may(scrap(HAND_OR_DISCARD))),
  ]),
  outpost('Unity Station', BLOB | CULT, { cost: 7, defense: 6 }, [
    primary(scrap(HAND_OR_DISCARD), may(scrap(ROW))),
    ally(combat(4)),
  ]),
  ship('Alliance Frigate', EMPIRE | FEDERATION, { cost: 3, copies: 2 }, [
    primary(combat(4)),
    allyOf(EMPIRE, combat(3)),
    allyOf(FEDERATION, authority(5)),
  ]),
  outpost('Alliance Landing', EMPIRE | FEDERATION, { cost: 5, defense: 5 }, [primary(trade(2)), ally(combat(2))]),
  ship('Coalition Freighter', CULT | FEDERATION, { cost: 4, copies: 2 }, [
    primary(trade(3)),
    allyOf(CULT, scrap(HAND_OR_DISCARD)),
    allyOf(FEDERATION, nextGoes(aShip, 'deck')),
  ]),
  outpost('Coalition Fortress', CULT | FEDERATION, { cost: 6, defense: 6 }, [
    primary(trade(2)),
    ally(either(combat(2), authority(3))),
  ]),
];

export const unitedHeroes = [
  hero('Screecher', { cost: 3, copies: 2 }, [
    primary(gainAlly(BLOB), combat(2), may(scrap(ROW))),
    scrapThis(gainAlly(BLOB), combat(2), may(scrap(ROW))),
  ]),
  hero('Hive Lord', { cost: 5 }, [
    primary(gainAlly(BLOB), combat(5), scrapUpTo(ANY_NUMBER, ROW)),
    scrapThis(gainAlly(BLOB), draw(1)),
  ]),
  hero('Chancellor Hartman', { cost: 4, copies: 2 }, [
    primary(gainAlly(CULT), may(scrap(HAND_OR_DISCARD))),
    scrapThis(gainAlly(CULT), may(scrap(HAND_OR_DISCARD))),
  ]),
  hero('Confessor Morris', { cost: 5 }, [
    primary(gainAlly(CULT), scrapUpTo(2, HAND_OR_DISCARD)),
    scrapThis(gainAlly(CULT), draw(1)),
  ]),
  hero('Commander Klik', { cost: 4, copies: 2 }, [
    primary(gainAlly(EMPIRE), ifYouDo(may(discard), draw(1))),
    scrapThis(gainAlly(EMPIRE), ifYouDo(may(discard), draw(1))),
  ]),
  hero('Commodore Zhang', { cost: 5 }, [
    primary(gainAlly(EMPIRE), combat(4), opponentDiscards),
    scrapThis(gainAlly(EMPIRE), draw(1)),
  ]),
  hero('Chairman Haygan', { cost: 3, copies: 2 }, [
    primary(gainAlly(FEDERATION), authority(4)),
    scrapThis(gainAlly(FEDERATION), authority(4)),
  ]),
  hero('CEO Shaner', { cost: 5 }, [
    primary(gainAlly(FEDERATION), may(acquireFree(costing(3, aShipOrBase), 'deck'))),
    scrapThis(gainAlly(FEDERATION), draw(1)),
  ]),
];
