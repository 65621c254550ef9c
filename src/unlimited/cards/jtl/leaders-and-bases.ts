// biome-ignore format: the names fill their lines
import {
  a, action, actionPhaseStarts, always, among, and, anOpponent, another, anyNumberOf, aPlayer, asLongAs, atLeast,
  attached, attachTo, attacker, attacks, attacksWith, attackWith, base, both, by, cantBe, card, cardsPlayed, carrying,
  controllerOf, costing, costs, costsLess, count, create, damageDealt, deal, deckMinimum, deploy, deploying,
  deploysAsUsual, discard, divide, draw, drawThese, Exhaust, enemy, exactly, exhaust, flipOnto, forAttack, forPhase,
  forRound, friendly, Grit, gets, give, happened, heal, ifYouDo, inArenaOf, indirect, inHand, is, isALeader,
  isFirstRound, isToken, leader, losesAbilities, may, nextPlayed, nonLeader, not, onAttack, onceEachRound, oneOrMore,
  or, otherThan, pay, play, plays, provided, putOn, readyResources, reveal, Saboteur, Sentinel, Shield, self, sharing,
  space, startingHand, TieFighter, takeAnExtraAction, theRestOf, topCard, topCards, unit, upgrade, upTo, useAgain,
  usesAbility, using, when, whenDeployed, whenever, which, XWing, you, youHaveResources,
} from '../../terms/index.ts';
import type { Effect } from '../../terms/shapes.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';
import { inBothArenas, oddCost, vacantVehicle } from './phrases.ts';

const leadsItsShip = always(attached, isALeader);
const hurtAFriend = deal(1, a(unit(friendly)));
const thenHurtAFoe = (first: Effect): Effect => ifYouDo(first, (it) => deal(1, a(unit(enemy, inArenaOf(it)))));
const usesWhenDefeated = usesAbility(you, 'When Defeated');
const withResistanceUpgrade = carrying(upgrade('Resistance'));
const silenceFriends = onAttack(forRound(anyNumberOf(unit(friendly)), losesAbilities()));

export const leadersAndBases: Declarations<typeof facts> = {
  'asajj-ventress-i-work-alone': leader({
    leaderSide: [action([Exhaust], thenHurtAFoe(hurtAFriend))],
    unitSide: [Grit],
    pilotSide: [leadsItsShip, always(attached, Grit, onAttack(thenHurtAFoe(may(hurtAFriend))))],
  }),
  'grand-admiral-thrawn-how-unfortunate': leader({
    leaderSide: [whenever(usesWhenDefeated, ifYouDo(may(exhaust(self)), useAgain))],
    unitSide: [onceEachRound(whenever(usesWhenDefeated, may(useAgain)))],
  }),
  'lando-calrissian-buying-time': leader({
    leaderSide: [
      action([pay(1), Exhaust], ifYouDo(play(unit(inHand)), when(inBothArenas, give(1, Shield, a(unit()))))),
    ],
    unitSide: [Sentinel],
    pilotSide: [
      always(attached, isALeader, Sentinel),
      whenDeployed(may(give(1, Shield, a(unit(not(inArenaOf(attached))))))),
    ],
  }),
  'rose-tico-saving-what-we-love': leader({
    leaderSide: [action([Exhaust], heal(2, a(unit('Vehicle', which(attacks)))))],
    unitSide: [onAttack(may(heal(2, a(unit('Vehicle')))))],
  }),
  'admiral-piett-commanding-the-armada': leader({
    leaderSide: [action([Exhaust], play(unit('Capital Ship', inHand), costsLess(1)))],
    unitSide: [cardsPlayed(you, unit('Capital Ship'), costsLess(2))],
  }),
  'darth-vader-victor-squadron-leader': leader({
    leaderSide: [
      action([Exhaust], when(happened(attacksWith(you, unit(not(isToken), 'Vehicle'))), create(1, TieFighter))),
    ],
    pilotSide: [leadsItsShip, whenDeployed(create(2, TieFighter))],
  }),
  'admiral-holdo-were-not-alone': leader({
    leaderSide: [
      action([pay(1), Exhaust], forPhase(a(or(unit('Resistance'), unit(withResistanceUpgrade))), gets(2, 2))),
    ],
    unitSide: [onAttack(may(forPhase(a(or(unit(another, 'Resistance'), unit(withResistanceUpgrade))), gets(2, 2))))],
  }),
  'wedge-antilles-leader-of-red-squadron': leader({
    leaderSide: [action([Exhaust], play(card(inHand), 'using Piloting', costsLess(1)))],
    pilotSide: [always(attached, isALeader, onAttack(nextPlayed(card('Pilot'), costsLess(1))))],
  }),
  'boba-fett-any-methods-necessary': leader({
    leaderSide: [
      whenever(
        oneOrMore(damageDealt({ by: you, kind: 'non-combat' })),
        ifYouDo(may(exhaust(self)), indirect(1, aPlayer)),
      ),
    ],
    pilotSide: [leadsItsShip, whenDeployed(divide(upTo(4), unit(), { anyNumber: true }))],
  }),
  'captain-phasma-chrome-dome': leader({
    leaderSide: [action([Exhaust], when(happened(plays(you, card('First Order'))), deal(1, a(base()))))],
    unitSide: [
      onAttack(
        when(happened(plays(you, card(another, 'First Order'))), ifYouDo(may(deal(1, a(unit()))), deal(1, a(base())))),
      ),
    ],
  }),
  'major-vonreg-red-baron': leader({
    leaderSide: [
      action(
        [Exhaust],
        ifYouDo(play(unit('Vehicle', inHand)), (it) => forPhase(a(unit(otherThan(it))), gets(1, 0))),
      ),
    ],
    pilotSide: [always(attached, isALeader, onAttack(may(forPhase(a(unit(another, inArenaOf(self))), gets(1, 0)))))],
  }),
  'luke-skywalker-hero-of-yavin': leader({
    leaderSide: [action([Exhaust], when(happened(attacksWith(you, unit('Fighter'))), deal(1, a(unit()))))],
    pilotSide: [
      always(self, cantBe('defeated')),
      leadsItsShip,
      asLongAs(is(attached, 'Fighter'), attached, onAttack(may(deal(3, a(unit()))))),
    ],
  }),
  'poe-dameron-i-can-fly-anything': leader({
    leaderSide: [action([pay(1), Exhaust], flipOnto(a(vacantVehicle)))],
    deploysBy: [deploysAsUsual],
    pilotSide: [onceEachRound(action([pay(1)], attachTo(self, a(vacantVehicle))))],
  }),
  'admiral-trench-chk-chk-chk-chk': leader({
    leaderSide: [action([Exhaust], ifYouDo(discard(a(card(inHand, costing(atLeast(3))))), draw()))],
    deploysBy: [deploying(action([pay(3), Exhaust], when(youHaveResources(6), deploy)))],
    unitSide: [
      whenDeployed(
        using(reveal(topCards(4)), (shown) => [
          by(anOpponent, discard(exactly(2, card(among(shown))))),
          and(drawThese(a(card(among(theRestOf(shown))))), discard(theRestOf(shown))),
        ]),
      ),
    ],
  }),
  'rio-durant-wisecracking-wheelman': leader({
    leaderSide: [action([pay(1), Exhaust], attackWith(a(unit(space)), gets(1, 0), Saboteur))],
    unitSide: [Saboteur],
    pilotSide: [always(attached, isALeader, Saboteur), asLongAs(is(attached, 'Transport'), attached, gets(1, 0))],
  }),
  'admiral-ackbar-its-a-trap': leader({
    leaderSide: [
      action(
        [pay(1), Exhaust],
        ifYouDo(exhaust(a(unit(nonLeader))), (it) => by(controllerOf(it), create(1, XWing))),
      ),
    ],
    unitSide: [onAttack(ifYouDo(may(exhaust(a(unit()))), (it) => by(controllerOf(it), create(1, XWing))))],
  }),
  'han-solo-never-tell-me-the-odds': leader({
    leaderSide: [
      action(
        [Exhaust],
        using(reveal(topCard), (top) =>
          attackWith(
            a(unit()),
            when(
              both(is(top, oddCost), is(attacker, oddCost, not(sharing(costs, top)))),
              forAttack(attacker, gets(1, 0)),
            ),
          ),
        ),
      ),
    ],
    pilotSide: [
      leadsItsShip,
      whenDeployed(readyResources(count(or(unit(friendly, oddCost), upgrade(friendly, oddCost))))),
    ],
  }),
  'kazuda-xiono-best-pilot-in-the-galaxy': leader({
    leaderSide: [action([Exhaust], forRound(a(unit(friendly)), losesAbilities()), takeAnExtraAction)],
    unitSide: [silenceFriends],
    pilotSide: [always(attached, isALeader, silenceFriends)],
  }),
  colossus: [startingHand(-1)],
  'data-vault': [deckMinimum(10)],
  'thermal-oscillator': [deckMinimum(-5)],
  'nabat-village': [
    startingHand(3, { mulligan: false }),
    whenever(provided(actionPhaseStarts, isFirstRound), putOn('bottom', exactly(3, card(inHand)))),
  ],
};
