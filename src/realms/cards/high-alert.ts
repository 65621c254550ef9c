import type { Card, Effect, Factions } from '../card.ts';
import { BLOB, CULT, EMPIRE, FEDERATION } from '../card.ts';
import { acquireFree, nextGoes } from '../terms/acquire.ts';
import { cardsInPlay, forEach } from '../terms/amounts.ts';
import { discardOneOfTwo } from '../terms/deck-top.ts';
import { ally, base, cheaperPer, doubleAlly, hero, outpost, primary, scrapThis, ship, tech } from '../terms/declare.ts';
import { andThen, both, either, may, pay } from '../terms/effect.ts';
import { aBase, anyCard, aShip } from '../terms/filters.ts';
import { authority, combat, countAFaction, gainAlly, trade } from '../terms/gains.ts';
import { opponentDiscards, returnABase } from '../terms/opponents.ts';
import { ANY_NUMBER, discard, draw, recoverUpTo } from '../terms/own-cards.ts';
import { DISCARD, HAND, HAND_OR_DISCARD, ROW, scrap, scrapUpTo } from '../terms/scrap.ts';

export const firstStrike = [
  ship('Fighter Pod', BLOB, { cost: 1, copies: 2 }, [primary(combat(3)), ally(trade(2)), doubleAlly(combat(3))]),
  base('Spike Colony', BLOB, { cost: 5, defense: 5 }, [primary(combat(4)), cheaperPer(BLOB)]),
  base('Trading Colony', BLOB, { cost: 6, defense: 5 }, [
    primary(trade(2)),
    ally(combat(4)),
    doubleAlly(acquireFree(aShip, 'deck')),
  ]),
  ship('Blob Builder', BLOB, { cost: 7 }, [
    primary(trade(5), scrapUpTo(ANY_NUMBER, ROW)),
    ally(acquireFree(aBase, 'deck')),
    cheaperPer(BLOB),
  ]),
  ship('Scavenger Bot', CULT, { cost: 2, copies: 2 }, [
    primary(trade(1), may(scrap(HAND_OR_DISCARD))),
    ally(combat(3)),
    doubleAlly(draw(1)),
  ]),
  outpost('Arcadia', CULT, { cost: 6, defense: 5 }, [
    primary(scrap(HAND)),
    ally(scrap(DISCARD)),
    doubleAlly(combat(6)),
  ]),
  outpost('Scrap Factory', CULT, { cost: 7, defense: 7 }, [primary(scrap(HAND_OR_DISCARD)), cheaperPer(CULT)]),
  ship('War Mech', CULT, { cost: 8 }, [primary(combat(10), recoverUpTo(2, aBase)), ally(draw(1)), cheaperPer(CULT)]),
  ship('Cargo Barge', EMPIRE, { cost: 3, copies: 2 }, [
    primary(trade(3)),
    ally(opponentDiscards),
    scrapThis(draw(1)),
    cheaperPer(EMPIRE),
  ]),
  base('Parks Station', EMPIRE, { cost: 4, defense: 4 }, [primary(trade(2)), ally(combat(3)), cheaperPer(EMPIRE)]),
  outpost('Battle Star', EMPIRE, { cost: 6, defense: 5 }, [
    primary(combat(3)),
    ally(combat(3)),
    doubleAlly(opponentDiscards),
  ]),
  ship('Command Cruiser', EMPIRE, { cost: 6 }, [primary(combat(8)), ally(draw(1)), doubleAlly(draw(1))]),
  ship('Port Cutter', FEDERATION, { cost: 2, copies: 2 }, [
    primary(trade(2), combat(2)),
    ally(authority(3)),
    cheaperPer(FEDERATION),
  ]),
  base('Operations Center', FEDERATION, { cost: 4, defense: 4 }, [
    primary(trade(2)),
    ally(authority(2)),
    doubleAlly(draw(1)),
  ]),
  ship('Freight Hauler', FEDERATION, { cost: 5 }, [
    primary(trade(4)),
    ally(combat(4)),
    doubleAlly(nextGoes(anyCard, 'hand')),
  ]),
  outpost('Sapphire City Base', FEDERATION, { cost: 5, defense: 5 }, [
    primary(combat(2), authority(2)),
    cheaperPer(FEDERATION),
  ]),
  tech('Missile Launcher', { cost: 4 }, pay(3, combat(3))),
  tech('Industrial Upgrade', { cost: 5 }, pay(3, draw(1))),
];

export const highAlertTech = [
  tech('Guidance', { cost: 1, copies: 2 }, pay(1, scrap(ROW))),
  tech('Shield', { cost: 1, copies: 2 }, pay(1, authority(1))),
  tech('Laser', { cost: 2, copies: 2 }, pay(1, combat(1))),
  tech('Stealth', { cost: 3 }, pay(2, countAFaction)),
  tech('Stellar Link', { cost: 3, copies: 2 }, pay(2, discardOneOfTwo)),
  tech('Processing', { cost: 4 }, pay(2, nextGoes(anyCard, 'deck'))),
  tech('Tractor Beam', { cost: 4 }, pay(2, returnABase)),
  tech('Warp', { cost: 4 }, pay(2, andThen(draw(1), discard))),
];

export const requisition = [
  ship('Warrior Pod', BLOB, { cost: 2, copies: 2 }, [primary(combat(4)), ally(combat(3)), cheaperPer(BLOB)]),
  base('Swarm Colony', BLOB, { cost: 6, defense: 5 }, [primary(draw(1)), ally(combat(4)), cheaperPer(BLOB)]),
  outpost('Operations Platform', CULT, { cost: 3, defense: 4, copies: 2 }, [
    primary(either(trade(1), combat(1))),
    cheaperPer(CULT),
  ]),
  ship('Tanker Mech', CULT, { cost: 5 }, [
    primary(trade(4)),
    ally(scrap(HAND_OR_DISCARD)),
    scrapThis(draw(1)),
    cheaperPer(CULT),
  ]),
  ship('Hellfire', EMPIRE, { cost: 4, copies: 2 }, [
    primary(combat(5), opponentDiscards),
    ally(andThen(draw(1), discard)),
    cheaperPer(EMPIRE),
  ]),
  outpost('The Armory', EMPIRE, { cost: 7, defense: 6 }, [primary(trade(3), opponentDiscards), cheaperPer(EMPIRE)]),
  ship('Corsair', FEDERATION, { cost: 3, copies: 2 }, [primary(trade(3)), ally(combat(4)), cheaperPer(FEDERATION)]),
  base('Lunar Landing', FEDERATION, { cost: 9, defense: 5 }, [
    primary(forEach(cardsInPlay(FEDERATION), both(authority(1), draw(1)))),
    cheaperPer(FEDERATION),
  ]),
];

export const invasion = [
  base('Swarm Cell', BLOB, { cost: 2, defense: 3, copies: 2 }, [primary(combat(2)), ally(combat(2))]),
  ship('Alpha Max', BLOB, { cost: 7 }, [primary(combat(5), draw(1)), ally(draw(1)), doubleAlly(draw(1))]),
  ship('Fusion Bot', CULT, { cost: 3, copies: 2 }, [
    primary(combat(5)),
    ally(scrap(HAND_OR_DISCARD)),
    doubleAlly(draw(1)),
  ]),
  outpost('Mech Fortress', CULT, { cost: 8, defense: 6 }, [
    primary(draw(1), may(scrap(HAND_OR_DISCARD))),
    ally(combat(5)),
  ]),
  ship('Cargo Raptor', EMPIRE, { cost: 2, copies: 2 }, [
    primary(trade(3)),
    ally(combat(2)),
    doubleAlly(opponentDiscards),
  ]),
  base('Arsenal', EMPIRE, { cost: 5, defense: 5 }, [primary(combat(2), andThen(draw(1), discard))]),
  ship('Voyager', FEDERATION, { cost: 1, copies: 2 }, [primary(trade(2)), ally(combat(2)), doubleAlly(authority(4))]),
  outpost('Naval Yard', FEDERATION, { cost: 6, defense: 6 }, [primary(either(trade(3), authority(4)))]),
];

/** What a hero offers for each of its two factions. */
const BLOB_GIFT = both(combat(3), scrap(ROW));
const CULT_GIFT = scrap(HAND_OR_DISCARD);
const EMPIRE_GIFT = both(combat(2), opponentDiscards);
const FEDERATION_GIFT = authority(6);

const pairHero = (name: string, pair: Factions, cost: number, ...more: Effect[]): Card =>
  hero(name, { cost }, [primary(gainAlly(pair)), scrapThis(gainAlly(pair), ...more)]);

export const highAlertHeroes = [
  pairHero('Administrator Tung', CULT | EMPIRE, 1),
  pairHero('Templar Brehmer', CULT | EMPIRE, 3, either(EMPIRE_GIFT, CULT_GIFT)),
  pairHero('Doctor Clark', EMPIRE | FEDERATION, 1),
  pairHero('High Admiral Shaner', EMPIRE | FEDERATION, 3, either(EMPIRE_GIFT, FEDERATION_GIFT)),
  pairHero('Data Priest Kaufman', CULT | FEDERATION, 1),
  pairHero('Strategist Thompson', CULT | FEDERATION, 3, either(CULT_GIFT, FEDERATION_GIFT)),
  pairHero('Pact Searcher Sheldon', BLOB | FEDERATION, 1),
  pairHero('Pact Manager Scott', BLOB | FEDERATION, 3, either(BLOB_GIFT, FEDERATION_GIFT)),
  pairHero('Bio-Warrior Storm', BLOB | EMPIRE, 1),
  pairHero('Bio-Captain Kalle', BLOB | EMPIRE, 3, either(EMPIRE_GIFT, BLOB_GIFT)),
  pairHero('Bioform Freeman', BLOB | CULT, 1),
  pairHero('Biodroid Otto', BLOB | CULT, 4, either(BLOB_GIFT, CULT_GIFT)),
];
