import { BLOB, CULT, EMPIRE, EVERY_FACTION, FEDERATION, UNALIGNED } from '../card.ts';
import { acquireFree, freeExplorer, nextGoes, reserve } from '../terms/acquire.ts';
import {
  basesInPlay,
  cardsOfItsFaction,
  onlyIf,
  opponentHasBases,
  when,
  youHaveBases,
  youPlayedABase,
} from '../terms/amounts.ts';
import { sortTheTop } from '../terms/deck-top.ts';
import {
  ally,
  allyOf,
  base,
  docksWith,
  doubleAlly,
  event,
  outpost,
  picksFaction,
  primary,
  scrapThis,
  ship,
  tokenOf,
  whenever,
} from '../terms/declare.ts';
import { andThen, both, either, forEachCard, may, maybe } from '../terms/effect.ts';
import { activePlayer, everyOtherPlayer, everyPlayer, gainAuthority } from '../terms/events.ts';
import { anyCard, aShip, aShipOrBase, costing } from '../terms/filters.ts';
import { authority, combat, gainAlly, oneMoreThan, trade } from '../terms/gains.ts';
import {
  destroyABase,
  opponentDiscards,
  opponentDiscardsCards,
  returnABase,
  stealADiscard,
} from '../terms/opponents.ts';
import { ANY_NUMBER, discard, discardUpTo, draw, drawPer, recover, shuffleTogether } from '../terms/own-cards.ts';
import { DISCARD, HAND, HAND_OR_DISCARD, ROW, scrap, scrapItself, scrapUpTo } from '../terms/scrap.ts';
import { hatchAPod, hatchItself, spawn } from '../terms/tokens.ts';

export const promoPack1 = [
  ship('Battle Screecher', BLOB, { cost: 4, copies: 2 }, [primary(combat(5), scrapUpTo(5, ROW)), ally(trade(2))]),
  base('Breeding Site', BLOB, { cost: 4, defense: 7 }, [primary(onlyIf(youPlayedABase, combat(5)))]),
  outpost('Fortress Oblivion', CULT, { cost: 3, defense: 4, copies: 2 }, [
    primary(onlyIf(youPlayedABase, may(scrap(HAND_OR_DISCARD)))),
  ]),
  ship('The Ark', CULT, { cost: 7 }, [
    primary(combat(5), forEachCard(scrapUpTo(2, HAND_OR_DISCARD), draw(1))),
    scrapThis(destroyABase),
  ]),
  ship('Battle Barge', EMPIRE, { cost: 4, copies: 2 }, [
    primary(combat(5), opponentDiscards, when(youHaveBases(2), both(combat(3), may(returnABase)))),
  ]),
  base('Starbase Omega', EMPIRE, { cost: 4, defense: 6 }, [primary(onlyIf(youPlayedABase, draw(1)))]),
  ship('Security Craft', FEDERATION, { cost: 4, copies: 2 }, [primary(combat(4), authority(3)), ally(trade(3))]),
  base('Starmarket', FEDERATION, { cost: 4, defense: 6, copies: 2 }, [
    primary(onlyIf(youPlayedABase, either(authority(5), trade(3)))),
  ]),
  ship('Megahauler', FEDERATION, { cost: 7 }, [primary(authority(5), may(acquireFree(aShip, 'deck'))), ally(draw(1))]),
  outpost('Mercenary Garrison', UNALIGNED, { cost: 4, defense: 5 }, [
    allyOf(EMPIRE, combat(2)),
    allyOf(CULT, scrap(HAND_OR_DISCARD)),
    allyOf(FEDERATION, authority(3)),
    allyOf(BLOB, scrapUpTo(2, ROW)),
  ]),
];

export const yearTwoPromos = [
  ship('War Kite', BLOB, { cost: 2, copies: 2 }, [primary(combat(5)), scrapThis(destroyABase)]),
  ship('Stellar Ray', BLOB, { cost: 5 }, [primary(trade(3), draw(1)), scrapThis(combat(6))]),
  ship('Probe Bot', CULT, { cost: 2, copies: 2 }, [
    primary(trade(1), may(scrap(HAND_OR_DISCARD))),
    ally(draw(1)),
    scrapThis(combat(3)),
  ]),
  ship('Cargo Mech', CULT, { cost: 5 }, [primary(trade(4), may(scrap(HAND_OR_DISCARD))), ally(destroyABase)]),
  ship('Imperial Smuggler', EMPIRE, { cost: 2, copies: 2 }, [
    primary(combat(3), andThen(draw(1), discard)),
    scrapThis(trade(2)),
  ]),
  ship('Knightstar', EMPIRE, { cost: 5 }, [primary(combat(6), when(opponentHasBases(1), combat(3))), ally(draw(1))]),
  ship('Federal Transport', FEDERATION, { cost: 2, copies: 2 }, [primary(trade(1), authority(5)), ally(trade(2))]),
  ship('Bounty Hunter', FEDERATION, { cost: 5 }, [primary(combat(7)), ally(authority(5))]),
];

export const storageBoxPromo = [
  ship('Merc Battlecruiser', UNALIGNED, { cost: 6 }, [primary(combat(6), draw(1)), picksFaction]),
];

export const frontiersPromos = [
  ship('Plague Pod', BLOB, { cost: 1, copies: 3 }, [primary(trade(2)), ally(scrapItself, combat(6))]),
  ship('Sentinel', BLOB, { cost: 3, copies: 2 }, [primary(combat(5)), docksWith(BLOB)]),
  base('Swarming Point', BLOB, { cost: 5, defense: 5 }, [primary(combat(3)), ally(combat(3)), doubleAlly(combat(3))]),
  ship('Spawning Wurm', BLOB, { cost: 7 }, [primary(combat(8), may(destroyABase)), ally(scrapItself, combat(8))]),
  ship('Recycle Bot', CULT, { cost: 1, copies: 3 }, [
    primary(trade(1), may(scrap(HAND))),
    ally(scrapItself, scrap(HAND_OR_DISCARD)),
  ]),
  ship('Temple Guardian', CULT, { cost: 3, copies: 2 }, [primary(either(trade(2), combat(4))), docksWith(CULT)]),
  outpost('Converter', CULT, { cost: 5, defense: 6 }, [
    whenever('pile scrap', combat(2)),
    ally(scrap(HAND)),
    doubleAlly(scrap(DISCARD)),
  ]),
  ship('Assimilator', CULT, { cost: 7 }, [
    primary(either(trade(5), combat(8)), may(scrap(HAND_OR_DISCARD))),
    ally(scrapItself, stealADiscard),
  ]),
  ship('Blockade Runner', EMPIRE, { cost: 1, copies: 2 }, [
    primary(forEachCard(discardUpTo(2), draw(1))),
    ally(scrapItself, draw(1), opponentDiscards),
  ]),
  ship('Imperial Defender', EMPIRE, { cost: 3, copies: 2 }, [primary(combat(1), draw(1)), docksWith(EMPIRE)]),
  outpost('Midgate Station', EMPIRE, { cost: 5, defense: 5 }, [
    primary(oneMoreThan(discardUpTo(ANY_NUMBER))),
    ally(opponentDiscards),
    doubleAlly(draw(1)),
  ]),
  ship('Demolisher', EMPIRE, { cost: 7 }, [
    primary(combat(6), draw(1)),
    ally(scrapItself, draw(2), opponentDiscardsCards(2)),
  ]),
  ship('Cargo Rocket', FEDERATION, { cost: 1, copies: 3 }, [
    primary(trade(1), combat(2), authority(3)),
    ally(scrapItself, nextGoes(aShip, 'deck')),
  ]),
  ship('Freight Raft', FEDERATION, { cost: 3, copies: 2 }, [primary(trade(2), authority(4)), docksWith(FEDERATION)]),
  base('Assur 4', FEDERATION, { cost: 5, defense: 5 }, [primary(authority(5)), ally(trade(2)), doubleAlly(draw(1))]),
  ship('Trade Envoy', FEDERATION, { cost: 7 }, [
    primary(trade(3), authority(5), draw(1)),
    ally(scrapItself, nextGoes(aShipOrBase, 'hand')),
  ]),
  ship('The Colossus', UNALIGNED, { cost: 9 }, [picksFaction, primary(combat(10), drawPer(cardsOfItsFaction))]),
  event('Mobilization', {}, [everyPlayer(sortTheTop(4))]),
  event('Patience Rewarded', {}, [everyPlayer(may(reserve))]),
  event('Powerful Backing', { copies: 2 }, [
    activePlayer(both(trade(1), gainAlly(EVERY_FACTION, 2))),
    everyOtherPlayer(gainAuthority(5)),
  ]),
  event('Recon Mission', { copies: 2 }, [everyPlayer(may(freeExplorer('hand')))]),
  event('Superflare', {}, [everyPlayer(andThen(shuffleTogether, draw(1)))]),
  event('Supply Run', { copies: 2 }, [everyPlayer(maybe(freeExplorer('deck'), recover(anyCard)))]),
  event('Tactical Maneuver', { copies: 2 }, [
    activePlayer(either(trade(2), combat(4))),
    everyOtherPlayer(either(gainAuthority(6), draw(1))),
  ]),
  event('Wormhole', {}, [everyPlayer(maybe(recover(anyCard, 'hand'), draw(1)))]),
];

const DRONES = [
  ship('Worker Drone', BLOB, { cost: 0, copies: 2 }, [primary(trade(2)), tokenOf('pod pile')]),
  ship('Warrior Drone', BLOB, { cost: 0, copies: 3 }, [primary(combat(3)), tokenOf('pod pile')]),
  ship('Mutant Drone', BLOB, { cost: 0 }, [primary(acquireFree(costing(2), 'hand')), tokenOf('pod pile')]),
  ship('Young Queen', BLOB, { cost: 0 }, [primary(draw(2)), tokenOf('pod pile')]),
];

/** The side that all the drones have in common. */
const POD = base('Pod', BLOB, { cost: 0, defense: 2, copies: 7 }, [ally(hatchItself(DRONES)), tokenOf('pod pile')]);

export const universalBox = [
  ship('Brooder', BLOB, { cost: 4, copies: 2 }, [primary(combat(6), spawn(POD)), ally(hatchAPod(DRONES))]),
  ship('Recovery Mech', CULT, { cost: 4, copies: 2 }, [primary(combat(5), may(recover(anyCard)))]),
  ship('Orbital Crane', EMPIRE, { cost: 3, copies: 2 }, [primary(trade(2), may(returnABase)), ally(draw(1))]),
  ship('Embassy Transport', FEDERATION, { cost: 4, copies: 2 }, [
    primary(trade(3), authority(3)),
    scrapThis(drawPer(basesInPlay)),
  ]),
  POD,
  ...DRONES,
];
