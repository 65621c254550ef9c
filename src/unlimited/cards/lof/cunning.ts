// biome-ignore format: the names fill their lines
import {
  Ambush, a, action, always, among, and, anOpponent, another, anyNumberOf, asLongAs, atMost, atRandom, attached,
  attachedTo, attachesTo, attackWith, by, cantBeAttacked, card, choose, chooseA, combined, controllerOf, cost, costing,
  costsLess, count, Defeated, damageDealt, deal, defender, defendingPlayer, discard, discardFromHand, divide, does,
  draw, Exhaust, Experience, each, enemy, exhaust, exhausted, forAttack, forceIsWithYou, forFree, forPhase, friendly,
  gaining, gainTheForce, gets, give, giveBack, ground, Hidden, handOf, happened, ifYouDo, inDiscard, inHand,
  inResources, instead, is, isUnit, later, leavesPlay, lookAt, loses, losesAbilities, may, moved, named, names,
  nextPlayed, nextTime, nonLeader, not, onArrival, onAttack, or, ownerOf, Played, play, power, prevent,
  putOnTopOrBottom, Raid, ready, readyResources, regroupStarts, returnToHand, Saboteur, Sentinel, Shield, Shielded,
  searchAndDraw, self, sharing, strikesFirst, takeControl, takesInitiative, thereIs, topCard, topCards, traits, unique,
  unit, unlessRefusedBy, upgrade, useAgain, usesAbility, useTheForce, using, when, whenDefeated, whenever, whenPlayed,
  whileInPlay, withChosen, withKeyword, withTheForce, you, youControl,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';
import { doublesRaid, strikesWithHp } from './own-terms.ts';

export const cunning: Declarations<typeof facts> = {
  'adept-of-anger': [action([Exhaust, useTheForce], exhaust(a(unit())))],
  'aurra-sing-patient-and-deadly': [Hidden, Raid(2)],
  'deceptive-shade': [whenDefeated(nextPlayed(unit(), gaining(Ambush)))],
  'banking-clan-shuttle': [Hidden],
  'nihil-marauder': [Raid(3)],
  'shin-hati-overeager-apprentice': [Hidden, Shielded],
  'second-sister-seeking-the-holocron': [
    onAttack(using(may(discard(topCards(2))), (cards) => readyResources(count(card('Force', among(cards)))))),
  ],
  'baylan-skoll-enigmatic-master': [
    Hidden,
    whenPlayed(
      withTheForce(
        using(returnToHand(a(unit(nonLeader, costing(atMost(4))))), (it) =>
          by(ownerOf(it), may(play(moved(it), 'as a unit', forFree))),
        ),
      ),
    ),
  ],
  'marchion-ro-eye-of-the-nihil': [always(each(unit(friendly)), doublesRaid)],
  'corrupted-saber': [
    attachesTo(unit(not('Vehicle'))),
    asLongAs(is(attached, unit('Force')), attached, onAttack(forAttack(defender, gets(-2, 0)))),
  ],
  'as-i-have-foreseen': [does(using(lookAt(topCard), (it) => withTheForce(play(it, costsLess(4)))))],
  'liberated-by-darkness': [
    does(
      ifYouDo(
        useTheForce,
        using(takeControl(a(unit(nonLeader))), (it) => later(regroupStarts, giveBack(it))),
      ),
    ),
  ],
  'anakin-skywalker-force-prodigy': [Hidden, Shielded],
  'bd-1-beep-boo-boo-bweep': [Hidden, whenPlayed(whileInPlay(a(unit(another, friendly)), gets(1, 0), Saboteur))],
  'youngling-padawan': [whenPlayed(gainTheForce)],
  'j-type-nubian-starship': [whenPlayed(draw()), whenDefeated(discardFromHand())],
  'vernestra-rwoh-precocious-knight': [whenPlayed(withTheForce(ready(self)))],
  'jedi-sentinel': [asLongAs(forceIsWithYou, self, Sentinel)],
  'qui-gon-jinns-aethersprite-guided-by-the-force': [
    onAttack(nextTime(whenever(usesAbility(you, 'When Played'), may(useAgain)))),
  ],
  'stinger-mantis-where-are-we-going': [whenPlayed(may(deal(2, a(unit(exhausted)))))],
  'depa-billaba-a-higher-purpose': [Ambush, Saboteur],
  'qui-gon-jinn-the-negotiations-will-be-short': [
    Ambush,
    whenDefeated(may(choose(a(unit(nonLeader, ground)), (it) => by(ownerOf(it), putOnTopOrBottom(it))))),
  ],
  'qui-gon-jinns-lightsaber': [
    attachesTo(unit(friendly, not('Vehicle'))),
    whenPlayed(when(is(attached, named('Qui-Gon Jinn')), may(exhaust(anyNumberOf(unit(), combined(cost, 6)))))),
  ],
  'mind-trick': [
    does(
      choose(anyNumberOf(unit(), combined(power, 4)), (them) => [
        exhaust(them),
        when(youControl(unit('Force')), forPhase(them, losesAbilities())),
      ]),
    ),
  ],
  'premonition-of-doom': [does(nextTime(whenever(takesInitiative(you), exhaust(each(unit())))))],
  'zuckuss-the-findsman': [
    onAttack(
      using(chooseA(names), (name) =>
        using(discard(topCards(1, defendingPlayer)), (it) =>
          when(is(it, withChosen(names, name)), forAttack(self, gets(4, 0))),
        ),
      ),
    ),
  ],
  'force-speed': [
    does(attackWith(a(unit()), onAttack(returnToHand(anyNumberOf(upgrade(not(unique), attachedTo(defender))))))),
  ],
  'babu-frik-heyyy': [action([Exhaust], may(attackWith(a(unit(friendly, 'Droid')), strikesWithHp)))],
  'loth-cat': [whenever([Played, Defeated], may(exhaust(a(unit(ground)))))],
  'mysterious-hermit': [Ambush],
  'tusken-tracker': [Raid(2), whenPlayed(forPhase(each(unit(enemy)), loses('Hidden')))],
  'charging-phillak': [Ambush, Hidden],
  'dooku-it-is-too-late': [Hidden, whenPlayed(forPhase(each(unit(friendly, withKeyword('Hidden'))), cantBeAttacked))],
  'life-wind-sage': [asLongAs(thereIs(unit(enemy, exhausted)), self, Raid(2))],
  'the-legacy-run-doomed-debris': [whenDefeated(divide(6, unit(enemy)))],
  'sorcerers-of-tund': [Shielded],
  'ascension-cable': [attachesTo(unit(not('Vehicle'))), always(attached, Saboteur)],
  'disturbance-in-the-force': [
    does(when(happened(leavesPlay(unit(friendly))), and(gainTheForce, may(give(1, Shield, a(unit())))))),
  ],
  'force-slow': [does(forPhase(a(unit(exhausted)), gets(-8, 0)))],
  'impossible-escape': [
    does(ifYouDo(may(or(exhaust(a(unit(friendly))), useTheForce)), and(exhaust(a(unit(enemy))), draw()))),
  ],
  psychometry: [does(choose(a(card(another, inDiscard)), (it) => searchAndDraw(5, a(card(sharing(traits, it))))))],
  'shien-flurry': [
    does(
      play(
        unit('Force', inHand),
        gaining(Ambush),
        onArrival((it) => nextTime(instead(damageDealt({ to: it }), prevent(2)))),
      ),
    ),
  ],
  'trust-your-instincts': [does(ifYouDo(useTheForce, attackWith(a(unit()), gets(2, 0), strikesFirst)))],
  'a-precarious-predicament': [
    does(
      choose(a(unit(enemy, nonLeader)), (it) =>
        unlessRefusedBy(
          controllerOf(it),
          returnToHand(it),
          may(play(card(named("It's Worse"), or(inHand, inResources)), forFree)),
        ),
      ),
    ),
  ],
  'force-illusion': [does(exhaust(a(unit(enemy))), forPhase(a(unit(friendly)), Sentinel))],
  pounce: [does(attackWith(a(unit('Creature')), gets(4, 0)))],
  'three-lessons': [
    does(
      play(
        unit(inHand),
        gaining(Hidden),
        onArrival((it) => and(give(1, Experience, it), give(1, Shield, it))),
      ),
    ),
  ],
  'tip-the-scale': [does(using(lookAt(handOf(anOpponent)), (hand) => discard(a(card(not(isUnit), among(hand))))))],
  'the-will-of-the-force': [
    does(
      using(returnToHand(a(unit(nonLeader))), (it) => withTheForce(by(ownerOf(it), discard(atRandom(card(inHand)))))),
    ),
  ],
};
