import { BLOB, CULT, EMPIRE, FEDERATION } from '../card.ts';
import { acquireFree, nextGoes } from '../terms/acquire.ts';
import { opponentHasBases, scrappedFromPiles, when, youHaveBases } from '../terms/amounts.ts';
import { copyABase } from '../terms/copy.ts';
import { ally, arrivesInHand, base, outpost, primary, scrapThis, ship, shipsGiveCombat } from '../terms/declare.ts';
import { both, either, forEachCard, ifYouDo, may } from '../terms/effect.ts';
import { aShipOrBase, costing } from '../terms/filters.ts';
import { authority, combat, combatPer, trade } from '../terms/gains.ts';
import { destroyABase, opponentDiscards } from '../terms/opponents.ts';
import { discard, discardUpTo, draw } from '../terms/own-cards.ts';
import { DISCARD, HAND, HAND_OR_DISCARD, ROW, scrap, scrapUpTo } from '../terms/scrap.ts';

export const colonyWars = [
  ship('Swarmer', BLOB, { cost: 1, copies: 3 }, [primary(combat(3), may(scrap(ROW))), ally(combat(2))]),
  ship('Predator', BLOB, { cost: 2, copies: 3 }, [primary(combat(4)), ally(draw(1))]),
  ship('Cargo Pod', BLOB, { cost: 3, copies: 3 }, [primary(trade(3)), ally(combat(3)), scrapThis(combat(3))]),
  ship('Ravager', BLOB, { cost: 3, copies: 2 }, [primary(combat(6), scrapUpTo(2, ROW))]),
  ship('Parasite', BLOB, { cost: 5 }, [primary(either(combat(6), acquireFree(costing(6)))), ally(draw(1))]),
  ship('Moonwurm', BLOB, { cost: 7 }, [primary(combat(8), draw(1)), ally(acquireFree(costing(2), 'hand'))]),
  ship('Leviathan', BLOB, { cost: 8 }, [
    primary(combat(9), draw(1), may(destroyABase)),
    ally(acquireFree(costing(3), 'hand')),
  ]),
  base('Stellar Reef', BLOB, { cost: 2, defense: 3, copies: 3 }, [primary(trade(1)), scrapThis(combat(3))]),
  base('Bioformer', BLOB, { cost: 4, defense: 4, copies: 2 }, [primary(combat(3)), scrapThis(trade(3))]),
  base('Plasma Vent', BLOB, { cost: 6, defense: 5 }, [primary(combat(4)), scrapThis(destroyABase), arrivesInHand]),

  ship('Battle Bot', CULT, { cost: 1, copies: 3 }, [primary(combat(2), may(scrap(HAND))), ally(combat(2))]),
  ship('Repair Bot', CULT, { cost: 2, copies: 3 }, [primary(trade(2), may(scrap(DISCARD))), scrapThis(combat(2))]),
  ship('Convoy Bot', CULT, { cost: 3, copies: 3 }, [primary(combat(4), may(scrap(HAND_OR_DISCARD))), ally(combat(2))]),
  ship('Mining Mech', CULT, { cost: 4, copies: 2 }, [primary(trade(3), may(scrap(HAND_OR_DISCARD))), ally(combat(3))]),
  ship('Mech Cruiser', CULT, { cost: 5 }, [primary(combat(6), may(scrap(HAND_OR_DISCARD))), ally(destroyABase)]),
  ship('The Wrecker', CULT, { cost: 7 }, [primary(combat(6), scrapUpTo(2, HAND_OR_DISCARD)), ally(draw(1))]),
  outpost('Warning Beacon', CULT, { cost: 2, defense: 2, copies: 3 }, [primary(combat(2)), arrivesInHand]),
  outpost('The Oracle', CULT, { cost: 4, defense: 5 }, [primary(scrap(HAND)), ally(combat(3))]),
  outpost('Stealth Tower', CULT, { cost: 5, defense: 5 }, [primary(copyABase)]),
  outpost('Frontier Station', CULT, { cost: 6, defense: 6 }, [primary(either(trade(2), combat(3)))]),
  outpost('The Incinerator', CULT, { cost: 8, defense: 6 }, [
    primary(scrapUpTo(2, HAND_OR_DISCARD)),
    ally(combatPer(2, scrappedFromPiles)),
  ]),

  ship('Star Barge', EMPIRE, { cost: 1, copies: 3 }, [primary(trade(2)), ally(combat(2), opponentDiscards)]),
  ship('Lancer', EMPIRE, { cost: 2, copies: 3 }, [
    primary(combat(4), when(opponentHasBases(1), combat(2))),
    ally(opponentDiscards),
  ]),
  ship('Falcon', EMPIRE, { cost: 3, copies: 2 }, [primary(combat(2), draw(1)), scrapThis(opponentDiscards)]),
  ship('Gunship', EMPIRE, { cost: 4, copies: 2 }, [primary(combat(5), opponentDiscards), scrapThis(trade(4))]),
  ship('Aging Battleship', EMPIRE, { cost: 5 }, [primary(combat(5)), ally(draw(1)), scrapThis(combat(2), draw(2))]),
  ship('Heavy Cruiser', EMPIRE, { cost: 5 }, [primary(combat(4), draw(1)), ally(draw(1))]),
  ship("Emperor's Dreadnaught", EMPIRE, { cost: 8 }, [primary(combat(8), draw(1), opponentDiscards), arrivesInHand]),
  base('Orbital Platform', EMPIRE, { cost: 3, defense: 4, copies: 3 }, [
    primary(ifYouDo(discard, draw(1))),
    ally(combat(3)),
  ]),
  outpost('Command Center', EMPIRE, { cost: 4, defense: 4, copies: 2 }, [
    primary(trade(2)),
    shipsGiveCombat(2, EMPIRE),
  ]),
  outpost('Supply Depot', EMPIRE, { cost: 6, defense: 5 }, [
    primary(forEachCard(discardUpTo(2), either(trade(2), combat(2)))),
    ally(draw(1)),
  ]),
  outpost('Imperial Palace', EMPIRE, { cost: 7, defense: 6 }, [primary(draw(1), opponentDiscards), ally(combat(4))]),

  ship('Solar Skiff', FEDERATION, { cost: 1, copies: 3 }, [primary(trade(2)), ally(draw(1))]),
  ship('Trade Hauler', FEDERATION, { cost: 2, copies: 3 }, [primary(trade(3)), ally(authority(3))]),
  ship('Patrol Cutter', FEDERATION, { cost: 3, copies: 3 }, [primary(trade(2), combat(3)), ally(authority(4))]),
  ship('Frontier Ferry', FEDERATION, { cost: 4, copies: 2 }, [
    primary(trade(3), authority(4)),
    scrapThis(destroyABase),
  ]),
  ship('Colony Seed Ship', FEDERATION, { cost: 5 }, [primary(trade(3), combat(3), authority(3)), arrivesInHand]),
  ship('Peacekeeper', FEDERATION, { cost: 6 }, [primary(combat(6), authority(6)), ally(draw(1))]),
  base('Storage Silo', FEDERATION, { cost: 2, defense: 3, copies: 2 }, [primary(authority(2)), ally(trade(2))]),
  base('Central Station', FEDERATION, { cost: 4, defense: 5, copies: 2 }, [
    primary(trade(2), when(youHaveBases(3), both(authority(4), draw(1)))),
  ]),
  outpost('Federation Shipyard', FEDERATION, { cost: 6, defense: 6 }, [
    primary(trade(2)),
    ally(nextGoes(aShipOrBase, 'deck')),
  ]),
  base('Loyal Colony', FEDERATION, { cost: 7, defense: 6 }, [primary(trade(3), combat(3), authority(3))]),
  outpost('Factory World', FEDERATION, { cost: 8, defense: 6 }, [primary(trade(3), nextGoes(aShipOrBase, 'hand'))]),
];
