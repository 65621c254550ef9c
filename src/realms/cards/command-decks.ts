/** The seven commanders, with the ships and gambits that only they bring. */
import { BLOB, CULT, EMPIRE, EVERY_FACTION, FEDERATION, UNALIGNED } from '../card.ts';
import { acquireFree, nextCostsLess, nextGoes } from '../terms/acquire.ts';
import { onlyIf, youScrappedFromPiles } from '../terms/amounts.ts';
import {
  ally,
  allyOf,
  defenseEdge,
  doubleAlly,
  gambit,
  insteadOfAScrap,
  onceATurn,
  outpost,
  primary,
  scrapThis,
  ship,
  splinter,
  standsInForShards,
  staysInForce,
  tokenOf,
  whenever,
} from '../terms/declare.ts';
import { commander } from '../terms/declare-special.ts';
import { andThen, either, forEachCard, ifYouDo, may, maybe } from '../terms/effect.ts';
import { aBase, anyCard, aShip, aShipOrBase, costing } from '../terms/filters.ts';
import { authority, combat, countAFaction, gainAlly, trade } from '../terms/gains.ts';
import { destroyABase, everyOpponentDiscards, opponentDiscards } from '../terms/opponents.ts';
import { discard, draw, recover } from '../terms/own-cards.ts';
import { HAND_OR_DISCARD, ROW, scrap, scrapUpTo } from '../terms/scrap.ts';
import { turnsInto } from '../terms/tokens.ts';
import { SCOUT, VIPER } from './starters.ts';

const FREE = { cost: 0 };
const FLAGSHIP = { cost: 8 };

const RANGER = ship('Ranger', UNALIGNED, FREE, [primary(either(trade(1), combat(2)))]);

const CLUSTER_SCOUT = ship('Cluster Scout', UNALIGNED, FREE, [
  primary(trade(1)),
  allyOf(BLOB, combat(1), may(scrap(ROW))),
]);
const CLUSTER_VIPER = ship('Cluster Viper', UNALIGNED, FREE, [primary(combat(2)), allyOf(BLOB, combat(1))]);
const PROTOPOD = ship('Protopod', BLOB, FREE, [primary(trade(2)), ally(combat(1))]);
const RIPPER = ship('Ripper', BLOB, FREE, [primary(combat(3))]);
const SWARMLING = ship('Swarmling', BLOB, FREE, [primary(combat(2)), ally(combat(1), may(scrap(ROW)))]);

const SCOUT_BOT = ship('Scout Bot', UNALIGNED, FREE, [primary(trade(1)), allyOf(CULT, recover(costing(2)))]);
const VIPER_BOT = ship('Viper Bot', UNALIGNED, FREE, [
  primary(combat(2)),
  allyOf(CULT, onlyIf(youScrappedFromPiles, combat(3))),
]);
const LASER_DRONE = ship('Laser Drone', CULT, FREE, [primary(combat(2)), ally(combat(1)), doubleAlly(combat(2))]);
const SALVAGE_DRONE = ship('Salvage Drone', CULT, FREE, [primary(either(trade(1), scrap(HAND_OR_DISCARD)))]);
const WELDER_DRONE = ship('Welder Drone', CULT, FREE, [primary(either(trade(2), combat(2)))]);

const IMPERIAL_SCOUT = ship('Imperial Scout', UNALIGNED, FREE, [primary(trade(1)), allyOf(EMPIRE, combat(2))]);
const IMPERIAL_VIPER = ship('Imperial Viper', UNALIGNED, FREE, [
  primary(combat(1)),
  allyOf(EMPIRE, ifYouDo(may(discard), draw(1))),
]);
const IMPERIAL_TALON = ship('Imperial Talon', EMPIRE, FREE, [primary(combat(2)), ally(combat(2))]);
const STELLAR_FALCON = ship('Stellar Falcon', EMPIRE, FREE, [primary(combat(2)), ally(opponentDiscards)]);
const TRIBUTE_TRANSPORT = ship('Tribute Transport', EMPIRE, FREE, [
  primary(either(trade(2), andThen(draw(1), discard))),
]);

const FEDERATION_SCOUT = ship('Federation Scout', UNALIGNED, FREE, [
  primary(trade(1)),
  allyOf(FEDERATION, nextCostsLess(FEDERATION)),
]);
const ESCORT_VIPER = ship('Escort Viper', UNALIGNED, FREE, [primary(combat(1)), allyOf(FEDERATION, trade(1))]);
const CARGO_BOAT = ship('Cargo Boat', FEDERATION, FREE, [primary(trade(2)), ally(authority(2))]);
const DIPLOMATIC_SHUTTLE = ship('Diplomatic Shuttle', FEDERATION, FREE, [primary(either(trade(1), authority(5)))]);
const FRONTIER_TUG = ship('Frontier Tug', FEDERATION, FREE, [primary(trade(2)), ally(nextGoes(aBase, 'shuffled'))]);

const SHARD = { cost: 0, copies: 3 };
const SHARDS = [
  ship('Assault Shard', UNALIGNED, SHARD, [primary(combat(1)), splinter(combat(4))]),
  ship('Command Shard', UNALIGNED, { cost: 0, copies: 2 }, [primary(trade(1)), standsInForShards]),
  ship('Recon Shard', UNALIGNED, SHARD, [primary(trade(1)), splinter(authority(5))]),
  ship('Salvage Shard', UNALIGNED, SHARD, [primary(trade(1)), splinter(scrap(HAND_OR_DISCARD))]),
  ship('Transport Shard', UNALIGNED, SHARD, [primary(trade(1)), splinter(andThen(draw(1), discard))]),
];

const STRONGHOLD = outpost('Coalition Stronghold', UNALIGNED, { cost: 0, defense: 6 }, [
  primary(either(combat(2), authority(2))),
  tokenOf('scrap heap'),
]);

/** What every deck has but the Lost Fleet. */
const COMMON = [SCOUT, SCOUT, SCOUT, SCOUT, VIPER, RANGER];

const commanders = [
  commander('Divine Admiral Le', 'The Alignment', {
    handSize: 6,
    authority: 64,
    deck: [...COMMON, IMPERIAL_TALON, IMPERIAL_VIPER, SALVAGE_DRONE, SCOUT_BOT, STELLAR_FALCON, WELDER_DRONE],
    gambits: [
      gambit("Le's Foray", {}, [scrapThis(gainAlly(CULT | EMPIRE), ifYouDo(may(scrap(HAND_OR_DISCARD)), draw(1)))]),
      gambit('Alignment Ingenuity', {}, [whenever('scrap ability', maybe(andThen(draw(1), discard)))]),
    ],
    flagship: ship('Mech Battleship', CULT | EMPIRE, FLAGSHIP, [
      primary(forEachCard(scrapUpTo(2, HAND_OR_DISCARD), draw(1), discard)),
      ally(combat(6)),
    ]),
  }),
  commander('Fleet Director Nandi', 'The Alliance', {
    handSize: 5,
    authority: 68,
    deck: [
      ...COMMON,
      CARGO_BOAT,
      DIPLOMATIC_SHUTTLE,
      FEDERATION_SCOUT,
      IMPERIAL_VIPER,
      STELLAR_FALCON,
      TRIBUTE_TRANSPORT,
    ],
    gambits: [
      gambit("Nandi's Onslaught", {}, [
        scrapThis(gainAlly(EMPIRE | FEDERATION), andThen(draw(2), discard), everyOpponentDiscards),
      ]),
      gambit('Alliance Procurement', {}, [onceATurn(either(trade(2), nextGoes(aShipOrBase, 'deck')))]),
    ],
    flagship: ship('Super Freighter', EMPIRE | FEDERATION, FLAGSHIP, [primary(trade(4), draw(2)), ally(draw(1))]),
  }),
  commander('High Director Valken', 'The Coalition', {
    handSize: 6,
    authority: 62,
    deck: [...COMMON, CARGO_BOAT, FEDERATION_SCOUT, FRONTIER_TUG, LASER_DRONE, SALVAGE_DRONE, VIPER_BOT],
    gambits: [
      gambit("Valken's Enterprise", {}, [scrapThis(turnsInto(STRONGHOLD))]),
      gambit('Coalition Efficiency', {}, [insteadOfAScrap(authority(5))]),
    ],
    flagship: ship('Mech Command Ship', CULT | FEDERATION, FLAGSHIP, [
      primary(forEachCard(scrapUpTo(2, HAND_OR_DISCARD), authority(3))),
      ally(draw(1), may(destroyABase)),
    ]),
  }),
  commander('Overlord Newburg', 'The Pact', {
    handSize: 6,
    authority: 66,
    deck: [...COMMON, CLUSTER_SCOUT, DIPLOMATIC_SHUTTLE, ESCORT_VIPER, FRONTIER_TUG, RIPPER, SWARMLING],
    gambits: [
      gambit("Newburg's Game", {}, [scrapThis(combat(3), authority(4), gainAlly(BLOB | FEDERATION), draw(1))]),
      gambit('Pact Dominion', {}, [whenever('first authority', combat(3))]),
    ],
    flagship: ship('Super Carrier', BLOB | FEDERATION, FLAGSHIP, [
      primary(may(acquireFree(aShip, 'hand'))),
      ally(draw(1)),
    ]),
  }),
  commander('Hive Admiral McCready', 'The Union', {
    handSize: 6,
    authority: 60,
    deck: [...COMMON, CLUSTER_VIPER, IMPERIAL_SCOUT, IMPERIAL_TALON, PROTOPOD, RIPPER, TRIBUTE_TRANSPORT],
    gambits: [
      gambit("McCready's Maneuver", {}, [scrapThis(combat(5), gainAlly(BLOB | EMPIRE), draw(1))]),
      gambit('Union Blitz', {}, [allyOf(BLOB, combat(1)), allyOf(EMPIRE, combat(1)), staysInForce]),
    ],
    flagship: ship('Meganaut', BLOB | EMPIRE, FLAGSHIP, [
      primary(combat(7), draw(1)),
      ally(draw(1)),
      scrapThis(combat(6)),
    ]),
  }),
  commander('Biolord Walsh', 'The Unity', {
    handSize: 6,
    authority: 70,
    deck: [...COMMON, CLUSTER_VIPER, LASER_DRONE, PROTOPOD, SCOUT_BOT, SWARMLING, WELDER_DRONE],
    gambits: [
      gambit("Walsh's Stratagem", {}, [scrapThis(trade(2), gainAlly(BLOB | CULT), nextGoes(aBase, 'play'))]),
      gambit('Unity Warcraft', {}, [defenseEdge(1)]),
    ],
    flagship: ship('Mech Wurm', BLOB | CULT, FLAGSHIP, [
      primary(forEachCard(scrapUpTo(2, HAND_OR_DISCARD), combat(4))),
      ally(draw(1)),
    ]),
  }),
  commander('High Admiral Jochum', 'Lost Fleet', {
    handSize: 7,
    authority: 72,
    deck: SHARDS.flatMap((shard) => Array.from({ length: shard.copies }, () => shard)),
    gambits: [
      gambit("Jochum's Grand Design", {}, [scrapThis(gainAlly(EVERY_FACTION), recover(anyCard, 'hand'))]),
      gambit('Splinter Tech', {}, [whenever('splinter', countAFaction)]),
    ],
    flagship: ship('Lost Dreadnaught', EVERY_FACTION, FLAGSHIP, [primary(combat(7), draw(2))]),
  }),
];

const brought = commanders.flatMap(({ command }) =>
  command ? [...command.deck, ...command.gambits, command.flagship] : [],
);

export const commandDecks = [...commanders, ...new Set(brought), STRONGHOLD].filter(
  (card) => card !== SCOUT && card !== VIPER,
);
