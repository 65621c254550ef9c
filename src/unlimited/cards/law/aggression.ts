// biome-ignore format: the names fill their lines
import {
  Ambush, Attack, a, action, afterwards, always, among, anOpponent, another, arenas, atLeast, atMost, attached,
  attachesTo, attacker, attackWith, base, by, cantBeAttacked, cantBeHealed, cantReady, card, choose, chooseA,
  chooseModes, compare, controllerOf, costing, costsLess, count, Defeated, damaged, deal, defeat, discard,
  discardFromHand, discards, does, draw, each, eachPlayer, enemy, exhaust, forAttack, forPhase, friendly, gets, give,
  ground, Hidden, happened, ifYouDo, inArenaOf, inDiscard, inHand, inHandOf, is, isDiscarded, isReady, lessThan, may,
  nonLeader, not, Overwhelm, on, onAttack, onceEachRound, or, otherThan, outnumbers, Played, play, putInResources,
  putOn, Raid, ready, regroupStarts, resource, returnToHand, Saboteur, Shield, self, so, someOpponent,space, takeControl, thisCard,
  timesHappened, together, topCard, topCards, unique, unit, unitOrBase, upgrade, upTo, using, when, whenDefeated,
  whenever, whenPlayed, withChosen, withOpponent, worksFrom, you, yourBase, 
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

import { damagedBaseInAttack } from './own-terms.ts';
import { anyCredit, fielding, forOneResource, friendlyAspects, gainCredit } from './phrases.ts';

const fewerResources = outnumbers(anOpponent, resource(), you);
const fewerCards = someOpponent((them) => compare(count(card(inHand)), lessThan(count(card(inHandOf(them))))));
const selfDiscarded = so(isDiscarded(self), 'from hand or deck');

export const aggression: Declarations<typeof facts> = {
  'interrogation-droid': [
    whenPlayed(
      ifYouDo(exhaust(a(unit(enemy))), (it) =>
        when(is(it, costing(atMost(3))), by(controllerOf(it), discardFromHand())),
      ),
    ),
  ],
  'vult-skerriss-defender-secret-project': [
    whenPlayed(when(happened(so(discards(you, card()), 'from hand or deck')), give(1, Shield, self))),
    onAttack(may(using(deal(1, a(unit(space))), exhaust))),
  ],
  'shadow-of-stygeon-prime': [
    attachesTo(unit(nonLeader)),
    always(attached, cantReady, whenever(regroupStarts, deal(2, yourBase))),
  ],
  'sabine-wren-spectre-five': [
    Ambush,
    whenPlayed(when(fielding('Vigilance', 'Command'), may(defeat(a(upgrade()))), may(defeat(a(upgrade(not(unique))))))),
  ],
  'k-2so-locking-the-vault': [Ambush, onAttack(may(deal(3, a(unit(damaged, ground)))))],
  'luke-skywalker-profit-or-be-destroyed': [
    whenPlayed(
      withOpponent(anOpponent, (them) =>
        chooseModes({ chooser: them }, [by(them, gainCredit), ready(self)], may(deal(5, a(unit())))),
      ),
    ),
  ],
  'sullustan-sapper': [Ambush, Overwhelm],
  'urrrk-elite-sharpshooter': [Hidden, Raid(4)],
  'broken-horn-vizagos-pride': [whenPlayed(when(fewerCards, draw()), when(fewerResources, putInResources(topCard)))],
  'krrsantan-hit-and-run': [Ambush, Overwhelm, action([discardFromHand(2)], returnToHand(self))],
  'you-hold-this': [
    does(
      ifYouDo(takeControl(a(unit(friendly, nonLeader)), anOpponent), (it) =>
        deal(4, a(unit(otherThan(it), inArenaOf(it)))),
      ),
    ),
  ],
  'storm-raider': [Raid(1)],
  'bt-1-blastomech': [
    onAttack(using(discard(topCard), (it) => when(is(it, 'Aggression'), may(deal(1, a(unit(ground))))))),
  ],
  '0-0-0-translation-and-torture': [
    onAttack(ifYouDo(may(putOn('bottom', a(card('Aggression', inDiscard)))), deal(1, each(base(enemy))))),
  ],
  'sebulbas-podracer-taking-the-lead': [
    onceEachRound(whenever(so(discards(you, card()), 'from the deck'), may(ready(self)))),
  ],
  'son-tuul-berserkers': [Overwhelm],
  'persecutor-fire-over-scarif': [
    whenever(
      [Played, Attack],
      using(chooseA(arenas), (arena) => may(deal(3, each(unit(withChosen(arenas, arena)))))),
    ),
  ],
  'fear-and-dead-men': [
    thisCard(costsLess(timesHappened(so(discards(you, card()), 'from hand')))),
    does(deal(4, each(unit(enemy, ground)))),
  ],
  'cloud-rider-veteran': [onAttack(deal(2, a(base())))],
  'weazel-fighting-back': [onAttack(forPhase(a(unit(another, friendly)), Raid(2)))],
  'b-wing-skirmisher': [whenPlayed(deal(1, upTo(2, unit(space))))],
  'aerie-cloud-rider-dropship': [onAttack(together(deal(2, a(unit(enemy, ground))), deal(2, a(base()))))],
  'ben-solo-facing-the-light': [
    Hidden,
    whenever(
      [Played, Defeated],
      using(ready(a(unit(another, friendly))), (it) => forPhase(it, cantBeAttacked)),
    ),
  ],
  'enfys-nests-helmet': [
    attachesTo(unit(not('Vehicle'))),
    always(attached, onAttack(may(forPhase(a(unit(another)), gets(3, 0))))),
  ],
  'staccato-lightning-repeater': [attachesTo(unit(not('Vehicle'))), whenPlayed(deal(1, upTo(3, unit(ground))))],
  'savareen-survivor': [Hidden],
  'cavern-angels-x-wing': [whenDefeated(deal(2, a(base())))],
  'haxion-aggressor': [Raid(2)],
  'arvel-skeen-win-and-walk-away': [
    whenever([Played, Attack], ifYouDo(may(defeat(a(anyCredit))), deal(1, a(unitOrBase())))),
  ],
  'bracca-shipbreaker': [onAttack(discard(topCard))],
  'mid-rim-sharpshooter': [Saboteur, whenPlayed(forOneResource(by(anOpponent, discardFromHand())))],
  'doctor-aphra-digging-for-answers': [
    onAttack(using(discard(topCards(3)), (them) => may(returnToHand(a(card('Underworld', among(them))))))),
  ],
  'overcharged-transport': [whenever([Played, Defeated], may(defeat(a(upgrade(on(unit(space)))))))],
  'relentless-hunters': [Saboteur],
  'shifty-suspects': [onAttack(forPhase(each(base()), cantBeHealed))],
  'dogged-pursuers': [whenPlayed(forOneResource(deal(2, a(unit(ground)))))],
  'ohnaka-gang-bandits': [Raid(3)],
  'salvaged-blaster': [
    attachesTo(unit(not('Vehicle'))),
    worksFrom('discard', action([], when(happened(selfDiscarded), play(self)))),
  ],
  'thermal-detonator': [
    attachesTo(unit(not('Vehicle'))),
    always(attached, whenDefeated(when(is(self, isReady), deal(2, each(unit(enemy, ground)))))),
  ],
  'commence-the-festivities': [
    does(attackWith(a(unit()), Saboteur, when(fewerResources, forAttack(attacker, gets(2, 0))))),
  ],
  'daring-delve': [does(using(discard(topCards(2)), (them) => may(returnToHand(a(card('Aggression', among(them)))))))],
  'every-day-more-lies': [does(by(eachPlayer, discardFromHand()))],
  'flash-the-vents': [
    does(
      using(attackWith(a(unit()), gets(2, 0), Overwhelm), (it) =>
        afterwards(when(damagedBaseInAttack(it), defeat(it))),
      ),
    ),
  ],
  'thats-a-rock': [does(deal(1, a(unit()))), worksFrom('discard', whenever(selfDiscarded, may(deal(1, a(unit())))))],
  'attack-from-all-sides': [
    does(
      choose(a(unit()), (it) => when(compare(friendlyAspects, atLeast(4)), or(deal(5, it), deal(3, it)), deal(3, it))),
    ),
  ],
  'collateral-damage': [
    does(using(deal(2, a(unit())), (it) => deal(2, a(or(base(), unit(otherThan(it), inArenaOf(it))))))),
  ],
};
