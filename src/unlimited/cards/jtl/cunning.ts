// biome-ignore format: the names fill their lines
import {
  Ambush, Attack, a, allOf, allowPlaying, allSharing, always, among, and, anOpponent, another, anyNumberOf, aPlayer,
  arenas, asLongAs, atLeast, atMost, attached, attachedTo, attaches, attachesTo, attachTo, attacker, attackWith, base,
  by, cantAttackBases, card, cardsPlayed, choose, combined, controlledBy, controllerOf, controls, cost, costing,
  costsLess, costsMore, count, create, damage, damageDealt, deal, defeat, defender, defendingPlayer, deploys, discard,
  discardFromHand, does, draw, Experience, each, enemy, entersPlay, equalTo, event, exhaust, exhausted, forAttack,
  forFree, forPhase, friendly, gets, give, ground, handOf, happened, having, ifYouDo, inAnyDiscard,inArenaOf, indirect,
  inForce, instead, is, isAttacking, its, later, leaderCard, lookAt, may, mayBeFree, moved, named, nextPlayed,
  nonLeader, not, on, onAttack, or, outnumbers, Piloting, Played, PlayedAsUnit, pay, pilot, plays, power, prevent,
  putOn, Raid, readies, ready, readyResources, regroupStarts, returnToHand, Sentinel, Shield, Shielded, self,
  skipsRegroupReady, space, strikesFirst, survivesAttack, takeControl, thatCard,thisCardIf, times, topCard, topCards, unique,
  unit, upgrade, upTo, using, when, whenDefeated, whenever, whenPlayed, which, 
  withOpponent, XWing, you, youControl, 
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

import { copyOf } from './own-terms.ts';
import { oddCost, piloted } from './phrases.ts';

const pinTheDefender = onAttack(and(exhaust(defender), deal(1, defender)));
const vacantEnemyVehicle = unit(enemy, 'Vehicle', not(piloted));

export const cunning: Declarations<typeof facts> = {
  'rampart-enjoy-the-exit': [asLongAs(is(self, having(power, atMost(3))), self, skipsRegroupReady)],
  'zygerrian-starhopper': [whenDefeated(indirect(2, aPlayer))],
  'contracted-jumpmaster': [Sentinel],
  'hounds-tooth-reliable-and-deadly': [
    asLongAs(isAttacking(self, unit(exhausted, not(which(entersPlay)))), self, strikesFirst),
  ],
  'mist-hunter-the-findsmans-pursuit': [
    onAttack(when(happened(plays(you, card(or('Bounty Hunter', 'Pilot')))), may(draw()))),
  ],
  'bossk-hunt-by-instinct': pilot(
    [pinTheDefender, Piloting(2, 'Cunning', 'Villainy')],
    [always(attached, pinTheDefender)],
  ),
  'moff-gideon-i-know-everything': [
    whenever(
      damageDealt({ by: self, kind: 'combat', to: base(enemy) }),
      withOpponent(controllerOf(thatCard), (them) => inForce('phase', cardsPlayed(them, unit(), costsMore(1)))),
    ),
  ],
  'boba-fett-feared-bounty-hunter': pilot(
    [Shielded, Piloting(2, 'Cunning', 'Villainy')],
    [whenPlayed(when(is(attached, 'Transport'), may(deal(2, a(unit()))), may(deal(1, a(unit())))))],
  ),
  'techno-union-transport': [Shielded],
  'invincible-naval-adversary': [
    thisCardIf(youControl(card(unique, 'Separatist')), costsLess(1)),
    whenever(deploys(you, leaderCard()), may(returnToHand(a(unit(nonLeader, costing(atMost(3))))))),
  ],
  'in-debt-to-crimson-dawn': [
    whenever(readies(attached), by(controllerOf(attached), ifYouDo(may(pay(2)), [], exhaust(attached)))),
  ],
  'i-have-you-now': [
    does(attackWith(a(unit('Vehicle')), inForce('attack', instead(damageDealt({ to: attacker }), prevent())))),
  ],
  'heartless-tactics': [
    does(
      using(exhaust(a(unit())), (it) => [
        forPhase(it, gets(-2, 0)),
        when(is(it, having(power, equalTo(0)), nonLeader), may(returnToHand(it))),
      ]),
    ),
  ],
  'cat-and-mouse': [
    does(
      ifYouDo(exhaust(a(unit(enemy))), (it) =>
        ready(a(unit(friendly, inArenaOf(it), having(power, atMost(its(power, it)))))),
      ),
    ),
  ],
  'dagger-squadron-pilot': [Piloting(1, 'Cunning', 'Heroism')],
  'anakin-skywalker-ill-try-spinning': pilot(
    [Piloting(2, 'Cunning', 'Heroism')],
    [whenever(survivesAttack(attached), may(returnToHand(self)))],
  ),
  'fireball-an-explosion-with-wings': [Ambush, whenever(regroupStarts, deal(1, self))],
  'blade-squadron-b-wing': [
    whenPlayed(when(controls(anOpponent, unit(exhausted), atLeast(3)), give(1, Shield, a(unit())))),
  ],
  'shuttle-tydirium-fly-casual': [
    onAttack(using(discard(topCard), (it) => when(is(it, oddCost), may(give(1, Experience, a(unit(another))))))),
  ],
  'ahsoka-tano-chasing-whispers': [
    whenPlayed(using(by(anOpponent, discardFromHand()), (it) => when(is(it, unit()), may(exhaust(a(unit())))))),
  ],
  'black-squadron-scout-wing': [whenever(plays(you, upgrade(on(self))), may(attackWith(self, gets(1, 0))))],
  'han-solo-has-his-moments': pilot(
    [Ambush, Piloting(2, 'Cunning', 'Heroism')],
    [
      whenPlayed(
        may(attackWith(attached, when(is(attacker, named('Millennium Falcon')), forAttack(attacker, strikesFirst)))),
      ),
    ],
  ),
  'home-one-on-my-mark': [thisCardIf(controls(anOpponent, unit(space), atLeast(3)), costsLess(3)), Ambush],
  'commence-patrol': [does(ifYouDo(putOn('bottom', a(card(another, inAnyDiscard))), create(1, XWing)))],
  'fly-casual': [does(using(ready(a(unit('Vehicle'))), (it) => forPhase(it, cantAttackBases)))],
  'jam-communications': [does(using(lookAt(handOf(anOpponent)), (hand) => discard(a(event(among(hand))))))],
  'never-tell-me-the-odds': [
    does(
      using(discard(allOf(topCards(3, anOpponent), topCards(3))), (them) =>
        deal(count(card(among(them), oddCost)), a(unit())),
      ),
    ),
  ],
  'its-a-trap': [does(when(outnumbers(anOpponent, unit(space), you), ready(each(unit(friendly, space)))))],
  'the-mandalorian-weathered-pilot': pilot(
    [whenever(PlayedAsUnit, exhaust(upTo(2, unit(ground)))), Piloting(2, 'Cunning')],
    [whenPlayed(exhaust(a(unit(enemy, inArenaOf(attached)))))],
  ),
  'independent-smuggler': pilot([Raid(1), Piloting(1, 'Cunning')], [always(attached, Raid(1))]),
  'sidon-ithano-the-crimson-corsair': pilot(
    [whenever(PlayedAsUnit, may(attachTo(self, a(vacantEnemyVehicle))))],
    [attachesTo(vacantEnemyVehicle)],
  ),
  'x-34-landspeeder': [Ambush],
  'boshek-charismatic-smuggler': pilot(
    [Piloting(2, 'Cunning')],
    [whenPlayed(using(discard(topCards(2)), (them) => returnToHand(each(card(among(them), oddCost)))))],
  ),
  'contracted-hunter': [Ambush, whenever(regroupStarts, defeat(self))],
  'death-space-skirmisher': [whenPlayed(when(youControl(unit(another, space)), may(exhaust(a(unit())))))],
  'guerilla-soldier': [whenPlayed(using(indirect(3, aPlayer), (hit) => when(is(hit, base()), ready(self))))],
  'rafa-martez-shrewd-sister': [whenever([Played, Attack], and(deal(1, a(unit(friendly))), readyResources()))],
  'skyway-cloud-car': [whenDefeated(may(returnToHand(a(unit(nonLeader, having(power, atMost(2)))))))],
  'stolen-at-hauler': [whenDefeated(by(anOpponent, allowPlaying(moved(self), forFree)))],
  'kimogila-heavy-fighter': [whenPlayed(using(indirect(3, aPlayer), (hit) => exhaust(each(unit(among(hit))))))],
  'razor-crest-ride-for-hire': [
    whenever(
      attaches(upgrade('Pilot'), self),
      may(returnToHand(a(or(unit(nonLeader, costing(atMost(2))), unit(exhausted, nonLeader, costing(atMost(4))))))),
    ),
  ],
  'shadowed-hover-tank': [Sentinel],
  'corporate-light-cruiser': [Ambush, Raid(1)],
  'radiant-vii-ambassadors-arrival': [
    always(each(unit(enemy, nonLeader)), (it) => gets(times(-1, its(damage, it)), 0)),
    whenPlayed(indirect(5, aPlayer)),
  ],
  'superheavy-ion-cannon': [
    attachesTo(unit(or('Capital Ship', 'Transport'))),
    always(
      attached,
      onAttack(
        ifYouDo(may(exhaust(a(unit(nonLeader, controlledBy(defendingPlayer))))), (it) =>
          indirect(its(power, it), defendingPlayer),
        ),
      ),
    ),
  ],
  'barrel-roll': [does(ifYouDo(attackWith(a(unit(space))), may(exhaust(a(unit(space))))))],
  diversion: [does(forPhase(a(unit()), Sentinel))],
  'electromagnetic-pulse': [does(using(deal(2, a(unit(or('Droid', 'Vehicle')))), exhaust))],
  'punch-it': [does(attackWith(a(unit('Vehicle')), gets(2, 0)))],
  'jump-to-lightspeed': [
    does(
      choose(a(unit(friendly, space)), (ship) => [
        returnToHand(allOf(ship, anyNumberOf(upgrade(nonLeader, attachedTo(ship))))),
        nextPlayed(card(copyOf(ship)), mayBeFree),
      ]),
    ),
  ],
  'sweep-the-area': [does(returnToHand(upTo(2, unit(nonLeader), allSharing(arenas), combined(cost, 3))))],
  'torpedo-barrage': [does(indirect(5, aPlayer))],
  commandeer: [
    does(
      using(ifYouDo(takeControl(a(unit(nonLeader, 'Vehicle', costing(atMost(6)), not(piloted)))), ready), (it) =>
        later(regroupStarts, returnToHand(it)),
      ),
    ),
  ],
};
