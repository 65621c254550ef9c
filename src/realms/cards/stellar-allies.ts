import { BLOB, CULT, EMPIRE, FEDERATION } from '../card.ts';
import { repeatAnAlly } from '../terms/copy.ts';
import { ally, allyOf, base, outpost, primary, scrapThis, ship } from '../terms/declare.ts';
import { both, either, may } from '../terms/effect.ts';
import { authority, combat, trade } from '../terms/gains.ts';
import { destroyABase, opponentDiscards } from '../terms/opponents.ts';
import { draw } from '../terms/own-cards.ts';
import { DISCARD, HAND_OR_DISCARD, scrap } from '../terms/scrap.ts';

export const stellarAllies = [
  ship('Alignment Bot', CULT | EMPIRE, { cost: 1, copies: 2 }, [
    primary(trade(2)),
    scrapThis(either(scrap(DISCARD), both(combat(2), opponentDiscards))),
  ]),
  ship('Needle Lancer', CULT | EMPIRE, { cost: 3, copies: 2 }, [primary(combat(5)), ally(repeatAnAlly)]),
  outpost('Missile Silo', CULT | EMPIRE, { cost: 6, defense: 5 }, [
    primary(combat(3)),
    allyOf(EMPIRE, opponentDiscards),
    allyOf(CULT, destroyABase),
  ]),
  outpost('The Citadel', CULT | EMPIRE, { cost: 7, defense: 7 }, [
    primary(opponentDiscards, may(scrap(HAND_OR_DISCARD))),
  ]),
  ship('Pact Pod', BLOB | FEDERATION, { cost: 2, copies: 2 }, [
    primary(trade(2)),
    allyOf(BLOB, combat(5)),
    allyOf(FEDERATION, trade(1)),
  ]),
  ship('Pact Warship', BLOB | FEDERATION, { cost: 4, copies: 2 }, [
    primary(combat(5)),
    allyOf(BLOB, destroyABase),
    allyOf(FEDERATION, authority(5)),
  ]),
  base('Trade Hive', BLOB | FEDERATION, { cost: 5, defense: 4 }, [primary(trade(2)), ally(draw(1))]),
  base('Summit Site', BLOB | FEDERATION, { cost: 8, defense: 6 }, [primary(draw(2))]),
];
