// biome-ignore format: the names fill their lines
import {
  Ambush, Attack, a, action, always, among, anOpponent, another, aPlayer, asLongAs, aspects, atMost, attached,
  attachedTo, attacker, attacks, both, by, Credit, cantBePlayed, card, cardsPlayed, chooseA, choosePlayer, compare,
  completesAttack, controllerOf, cost, costing, costsLess, count, create, deal, defeat, different, discard,
  discardFromHand, does, Exhaust, Experience, each, eachPlayer, enemy, entersPlayReady, equalTo, exhaust, exhausted,
  firstPlayed, forFree, forPhase, friendly, Grit, gaining, gainsTrait, gets, give, ground, Hidden, handOf, happened,
  heal, ifYouDo, inArenaOf, inDiscard, inForce, is, isAttacking, its, later, lookAt, may, moved, named, names,
  nonLeader, not, odd, onAttack, onceEachRound, outOfPlay, ownedBy, ownerOf, Played, paidFor, play, putOn, Raid,
  Restore, regroupStarts, repeat, returnToHand, reveal, Saboteur, Sentinel, Shield, Shielded, searchAndDraw, select,
  self, sharing, showsTopCard, strikesFirst, takeControl, theRestOf, topCard, topCards, unique, unit, upgrade, upgraded,
  using, when, whenAttackEnds, whenDefeated, whenever, whenPlayed, withChosen, you, youControl, yourBase,
} from '../../terms/index.ts';
import type { Effect } from '../../terms/shapes.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

import { mayStrikeLast } from './own-terms.ts';
import {
  enemyCredit,
  fielding,
  forOneResource,
  friendlyCredit,
  gainCredit,
  ifItSurvived,
  noOtherAttacker,
} from './phrases.ts';

const mayReturnToHand = (most: number): Effect => may(returnToHand(a(unit(nonLeader, costing(atMost(most))))));
const offerTopCard = using(reveal(topCards(1, aPlayer)), (it) =>
  using(choosePlayer(aPlayer), ({ player }) =>
    by(player, ifYouDo(may(play(it, forFree)), by(anOpponent, create(its(cost, it), Credit)))),
  ),
);

export const cunning: Declarations<typeof facts> = {
  'the-stranger-no-survivors': [Ambush, Grit, asLongAs(isAttacking(self), self, mayStrikeLast)],
  'jango-fett-wily-mercenary': [Shielded, onAttack(when(is(self, upgraded), exhaust(a(unit(enemy)))))],
  'anakin-skywalker-prescient-podracer': [
    whenever(
      completesAttack(unit(friendly)),
      when(noOtherAttacker, ifYouDo(may(returnToHand(attacker)), heal(2, yourBase))),
    ),
  ],
  'kanan-jarrus-spectre-one': [
    Restore(1),
    whenPlayed(when(fielding('Command', 'Aggression'), mayReturnToHand(4), mayReturnToHand(2))),
  ],
  'toydarian-technician': [Raid(1), Restore(1)],
  'val-its-been-a-ride-babe': [
    whenPlayed(give(1, Shield, a(unit(another, friendly)))),
    whenDefeated(give(1, Shield, a(unit(enemy)))),
  ],
  'two-faced-troig': [Sentinel, whenPlayed(ifYouDo(may(takeControl(self, anOpponent)), create(2, Credit)))],
  'rio-durant-becketts-right-hands': [
    whenPlayed(
      using(may(returnToHand(a(unit(nonLeader, costing(atMost(3)))))), (it) =>
        by(ownerOf(it), may(play(moved(it), 'as a unit', forFree, gaining(Shielded)))),
      ),
    ),
  ],
  'hondo-ohnaka-plays-by-his-own-rules': [always(self, showsTopCard), onceEachRound(action([], play(topCard)))],
  'finn-looking-closer': [Ambush, onAttack(may(give(1, Shield, a(unit(not(unique))))))],
  'rhydonium-detonation': [does(by(eachPlayer, may(returnToHand(a(unit(nonLeader))))), defeat(each(unit(nonLeader))))],
  'nihil-stormsower': [Hidden],
  'salacious-crumb-cackling-companion': [Raid(2), entersPlayReady(self, youControl(card(named('Jabba the Hutt'))))],
  'black-sun-patroller': [Shielded],
  'malakili-keeper-of-the-menagerie': [
    always(each(unit(friendly, 'Creature')), gainsTrait('Underworld')),
    always(each(unit('Creature', outOfPlay, ownedBy(you))), gainsTrait('Underworld')),
  ],
  'cutthroat-podracer': [whenPlayed(may(deal(2, a(unit(exhausted, ground)))))],
  'boba-fett-for-a-price': [whenever([Played, Attack], forOneResource(deal(3, a(unit(ground)))))],
  'vermillion-qiras-auction-house': [whenAttackEnds(ifItSurvived(offerTopCard))],
  'jabbas-rancor-snack-time': [
    Hidden,
    onAttack(using(by(anOpponent, select(a(unit(friendly, ground)), -1)), (it) => may(deal(7, it)))),
  ],
  'hold-for-questioning': [
    does(
      ifYouDo(exhaust(a(unit(enemy))), (it) =>
        using(lookAt(handOf(controllerOf(it))), (hand) => discard(a(card(among(hand), sharing(aspects, it))))),
      ),
    ),
  ],
  'artful-pickpocket': [Saboteur],
  'anakins-podracer-so-wizard': [
    Ambush,
    asLongAs(both(isAttacking(self), not(happened(attacks(unit(another))))), self, strikesFirst),
  ],
  'wookiee-guerilla': [Hidden, Raid(2)],
  'lieutenant-gorn-i-deserve-worse': [onAttack(takeControl(a(enemyCredit)))],
  'rebel-blockade-runner': [Saboteur],
  'rose-tico-now-its-worth-it': [entersPlayReady(self, youControl(unit(not(unique))))],
  'liberty-draw-their-fire': [
    Sentinel,
    whenever(
      [Played, Attack],
      using(exhaust(a(unit(enemy))), (it) => returnToHand(each(upgrade(attachedTo(it), costing(atMost(4)))))),
    ),
  ],
  'hans-golden-dice': [
    always(attached, onAttack(using(discard(topCard), (it) => when(is(it, costing(odd)), gainCredit)))),
  ],
  'secret-battle-of-pretend': [
    does(
      ifYouDo(exhaust(a(unit(friendly))), (it) =>
        repeat(different(aspects, it), exhaust(a(unit(enemy, inArenaOf(it))))),
      ),
    ),
  ],
  'rookie-rocket-jumper': [whenPlayed(forOneResource(give(1, Shield, self)))],
  'canyon-frontrunner': [onAttack(when(not(happened(attacks(unit(another)))), may(forPhase(a(unit()), gets(-2, 0)))))],
  'the-master-codebreaker-high-stakes': [
    firstPlayed('round', you, card('Gambit'), costsLess(1)),
    whenPlayed(searchAndDraw(8, a(card('Gambit')))),
  ],
  'ohnaka-gang-starhopper': [Saboteur],
  'weequay-pirate': [Saboteur, whenPlayed(when(compare(paidFor(self), equalTo(0)), give(1, Experience, self)))],
  'champions-kt9-podracer': [whenPlayed(gainCredit)],
  'galen-erso-destroying-his-creation': [
    whenPlayed(may(takeControl(self, anOpponent))),
    always(each(unit(enemy)), Raid(1), Saboteur),
  ],
  'kage-elite': [Raid(2), Saboteur],
  'lady-proxima-wheres-the-money': [action([Exhaust], gainCredit)],
  'bix-caleen-selling-scrap': [whenever([Played, Attack], ifYouDo(may(discardFromHand()), gainCredit))],
  'qui-gon-jinn-influencing-chance': [
    Sentinel,
    whenever(
      [Played, Attack],
      using(lookAt(topCards(3)), (seen) => [may(discard(a(card(among(seen))))), putOn('top', theRestOf(seen))]),
    ),
  ],
  'scavenging-sandcrawler': [onAttack(ifYouDo(may(putOn('bottom', a(card(inDiscard)))), gainCredit))],
  'guild-ambush-team': [Ambush],
  'milodon-rider': [Ambush, whenPlayed(may(returnToHand(a(unit(another, friendly, nonLeader)))))],
  'the-blade-wing-the-secret-of-shantipole': [whenPlayed(may(returnToHand(a(unit(nonLeader)))))],
  improvise: [does(using(lookAt(topCard), (it) => ifYouDo(may(play(it, costsLess(1))), [], may(discard(it)))))],
  'transmission-jamming': [
    does(
      using(chooseA(names), (name) =>
        inForce('phase', cardsPlayed(aPlayer, card(withChosen(names, name)), cantBePlayed)),
      ),
    ),
  ],
  'unmarked-credits': [does(gainCredit)],
  'salvaged-materials': [
    does(ifYouDo(play(upgrade('Item', inDiscard), costsLess(3)), (it) => later(regroupStarts, defeat(it)))),
  ],
  'the-axe-forgets': [does(returnToHand(a(unit(nonLeader, costing(atMost(3))))))],
  'backed-by-the-hutts': [does(gainCredit, may(deal(count(friendlyCredit), a(unit()))))],
  windfall: [does(create(3, Credit))],
};
