import { BLOB, CULT, EMPIRE, FEDERATION } from '../card.ts';
import { acquireFree, nextGoes } from '../terms/acquire.ts';
import { ownCardsScrapped, when, youHaveBases } from '../terms/amounts.ts';
import { ally, base, doubleAlly, outpost, primary, scrapThis, ship } from '../terms/declare.ts';
import { andThen, both, either, forEachCard, ifYouDo, may } from '../terms/effect.ts';
import { aBase, aShipOrBase, costing } from '../terms/filters.ts';
import { authority, combat, combatForItsCost, combatPer, trade } from '../terms/gains.ts';
import { destroyABase, opponentDiscards, playerDiscards } from '../terms/opponents.ts';
import { ANY_NUMBER, discard, discardUpTo, draw, recover } from '../terms/own-cards.ts';
import { DISCARD, HAND, HAND_OR_DISCARD, ROW, returnsAtEndOfTurn, scrap, scrapUpTo } from '../terms/scrap.ts';

export const frontiers = [
  ship('Stinger', BLOB, { cost: 1, copies: 3 }, [primary(combat(3)), ally(combat(3)), scrapThis(trade(1))]),
  ship('Blob Miner', BLOB, { cost: 2, copies: 3 }, [primary(trade(3), may(scrap(ROW))), scrapThis(combat(2))]),
  ship('Burrower', BLOB, { cost: 3, copies: 2 }, [
    primary(combat(5)),
    ally(draw(1)),
    scrapThis(acquireFree(costing(4))),
  ]),
  ship('Crusher', BLOB, { cost: 3, copies: 2 }, [primary(combat(6)), ally(trade(2))]),
  ship('Moonwurm Hatchling', BLOB, { cost: 4, copies: 2 }, [
    primary(either(trade(3), destroyABase)),
    ally(combat(3)),
    doubleAlly(combat(3)),
  ]),
  ship('Pulverizer', BLOB, { cost: 5 }, [primary(scrap(ROW), combatForItsCost), ally(draw(1))]),
  ship('Blob Alpha', BLOB, { cost: 6 }, [primary(combat(10))]),
  ship('Hive Queen', BLOB, { cost: 7 }, [primary(combat(7), draw(1)), ally(combat(3)), doubleAlly(combat(3))]),
  base('Spike Cluster', BLOB, { cost: 2, defense: 3, copies: 2 }, [primary(combat(2)), ally(trade(1))]),
  base('Nesting Ground', BLOB, { cost: 4, defense: 5 }, [primary(trade(2)), ally(combat(4))]),
  base('Infested Moon', BLOB, { cost: 6, defense: 5 }, [primary(combat(4)), ally(draw(1)), doubleAlly(draw(1))]),
  base('Swarm Cluster', BLOB, { cost: 8, defense: 8 }, [primary(combat(5)), ally(combat(3)), doubleAlly(combat(3))]),

  ship('Builder Bot', CULT, { cost: 1, copies: 3 }, [
    primary(trade(1), may(scrap(DISCARD))),
    ally(trade(1)),
    scrapThis(combat(2)),
  ]),
  ship('Plasma Bot', CULT, { cost: 2, copies: 3 }, [primary(combat(3), may(scrap(HAND))), ally(combat(2))]),
  ship('Destroyer Bot', CULT, { cost: 3, copies: 3 }, [primary(combat(5), may(scrap(DISCARD)))]),
  ship('Repair Mech', CULT, { cost: 4, copies: 2 }, [
    primary(either(trade(3), recover(aBase))),
    ally(may(scrap(HAND_OR_DISCARD))),
  ]),
  ship('Enforcer Mech', CULT, { cost: 5 }, [
    primary(combat(5), may(scrap(HAND_OR_DISCARD))),
    ally(destroyABase),
    scrapThis(draw(1)),
  ]),
  ship('Nanobot Swarm', CULT, { cost: 8 }, [primary(combat(5), draw(2), scrapUpTo(2, HAND_OR_DISCARD))]),
  outpost('Integration Port', CULT, { cost: 3, defense: 5, copies: 2 }, [primary(trade(1))]),
  outpost('Defense System', CULT, { cost: 4, defense: 5, copies: 2 }, [primary(combat(2)), ally(combat(2))]),
  outpost('Conversion Yard', CULT, { cost: 5, defense: 4 }, [primary(ifYouDo(may(scrap(HAND)), combat(4)))]),
  outpost('Reclamation Station', CULT, { cost: 6, defense: 6 }, [
    primary(scrap(DISCARD)),
    scrapThis(combatPer(3, ownCardsScrapped)),
  ]),
  outpost('Neural Nexus', CULT, { cost: 7, defense: 6 }, [
    primary(scrap(HAND_OR_DISCARD), combatForItsCost),
    ally(draw(1)),
  ]),

  ship('Frontier Hawk', EMPIRE, { cost: 1, copies: 3 }, [primary(combat(3), andThen(draw(1), discard))]),
  ship('Cargo Craft', EMPIRE, { cost: 2, copies: 3 }, [primary(trade(2), opponentDiscards), ally(combat(4))]),
  ship('Light Cruiser', EMPIRE, { cost: 3, copies: 3 }, [
    primary(combat(4), opponentDiscards),
    ally(combat(2)),
    doubleAlly(draw(1)),
  ]),
  ship('Farm Ship', EMPIRE, { cost: 4, copies: 2 }, [
    primary(trade(3), andThen(draw(1), discard)),
    scrapThis(combat(4)),
  ]),
  ship('Hammerhead', EMPIRE, { cost: 5 }, [
    primary(combat(3), draw(1), opponentDiscards),
    ally(andThen(draw(1), discard)),
  ]),
  ship('Warpgate Cruiser', EMPIRE, { cost: 6 }, [
    primary(forEachCard(discardUpTo(ANY_NUMBER), combat(2)), draw(1)),
    ally(draw(1)),
  ]),
  ship('Imperial Flagship', EMPIRE, { cost: 8 }, [primary(combat(7), draw(2)), ally(playerDiscards)]),
  outpost('Captured Outpost', EMPIRE, { cost: 3, defense: 3, copies: 2 }, [primary(andThen(draw(1), discard))]),
  outpost('Orbital Gun Platform', EMPIRE, { cost: 4, defense: 4, copies: 2 }, [
    primary(combat(3)),
    scrapThis(trade(3)),
  ]),
  base('Jamming Terminal', EMPIRE, { cost: 5, defense: 6 }, [primary(combat(2), opponentDiscards)]),
  outpost('Siege Fortress', EMPIRE, { cost: 7, defense: 5 }, [primary(combat(5)), ally(combat(4))]),

  ship('Frontier Runner', FEDERATION, { cost: 1, copies: 3 }, [primary(trade(2), authority(2))]),
  ship('Orbital Shuttle', FEDERATION, { cost: 2, copies: 3 }, [
    primary(trade(3), when(youHaveBases(2), both(authority(4), draw(1)))),
  ]),
  ship('Patrol Boat', FEDERATION, { cost: 3, copies: 2 }, [primary(combat(4), authority(3)), ally(authority(2))]),
  ship('Long Hauler', FEDERATION, { cost: 4, copies: 2 }, [
    primary(trade(3)),
    ally(trade(2)),
    scrapThis(nextGoes(aBase, 'deck')),
  ]),
  ship('Federation Cruiser', FEDERATION, { cost: 5 }, [
    primary(combat(5), authority(4)),
    ally(combat(2), authority(2)),
  ]),
  ship('Gateship', FEDERATION, { cost: 6 }, [
    primary(acquireFree(costing(6, aShipOrBase), 'deck')),
    ally(authority(5)),
  ]),
  ship('Federation Battleship', FEDERATION, { cost: 7 }, [
    primary(combat(5), authority(5), draw(1)),
    ally(destroyABase),
    scrapThis(authority(10)),
  ]),
  base('Outland Station', FEDERATION, { cost: 3, defense: 4, copies: 3 }, [
    primary(either(trade(1), authority(3))),
    scrapThis(draw(1)),
  ]),
  outpost('Mobile Market', FEDERATION, { cost: 4, defense: 4, copies: 2 }, [
    primary(trade(2)),
    scrapThis(authority(2), draw(1), returnsAtEndOfTurn),
  ]),
  outpost('Ion Station', FEDERATION, { cost: 5, defense: 5 }, [
    primary(trade(2)),
    ally(trade(1)),
    doubleAlly(combat(4), authority(4)),
  ]),
  base('Transit Nexus', FEDERATION, { cost: 8, defense: 6 }, [primary(trade(4), combat(3), authority(5))]),
];
