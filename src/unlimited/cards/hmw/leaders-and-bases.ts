// biome-ignore format: the names fill their lines
import {
  Ambush, a, action, always, and, anOpponent, another, asLongAs, atLeast, atMost, attacker, attacks, attackWith, base,
  card, cardsPlayed, carrying, choose, chooseOne, cost, costing, costsLess, creates, damageDealt, damaged, deal, defeat,
  discardFromHand, draw, Exhaust, each, enemy, exhaust, friendly, Grit, gaining, gets, Hidden, happened, having, heal,
  ifYouDo, ignoringPenalty, inDiscard, inHand, inResources, isDefeated, isToken, its, leader, may, moreThan, not,
  onArrival, onAttack, onceEachRound, or, outnumbers, pay, play, playSeveral, power, putInResources, Raid, Restore,
  ready, regroupStarts, remainingHp, Saboteur, Sentinel, Shielded, self, unit, unitOrBase, upgrade, using, when,
  whenDeployed, whenever, which, withKeyword, you, youControl,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';
import { differentFromThatCard, hasInPlaceOf } from './own-terms.ts';
import { attackAUnitEvenIfExhausted, createABeast, weaken, weakenAUnit, weakened } from './phrases.ts';

const attackWithKeywordsSwapped = chooseOne(
  attackWith(a(unit()), hasInPlaceOf(Restore, 'Raid')),
  attackWith(a(unit()), hasInPlaceOf(Raid, 'Restore')),
);
const recruit = play(unit(or('Fringe', 'Underworld'), inHand), costsLess(1), onArrival(weaken));
const gaveAToken = happened(creates(you, upgrade(isToken)));
const damageAndHealBase = and(deal(1, a(unit())), heal(1, a(base())));
const youDealFourOrMore = damageDealt({ by: you, to: unitOrBase(), amount: atLeast(4) });
const damageAnother = deal(1, a(unitOrBase(differentFromThatCard)));
const readyAndDamageCreature = choose(a(unit(friendly, 'Creature')), (it) => and(ready(it), deal(1, it)));
const friendlyTakesNonCombatDamage = damageDealt({ to: unitOrBase(friendly), kind: 'non-combat' });
const retaliate = deal(1, a(unitOrBase(enemy)));
const playVillainFromResources = ifYouDo(
  play(unit('Villainy', inResources), ignoringPenalty('Villainy')),
  may(putInResources(a(card(inHand)))),
);

export const leadersAndBases: Declarations<typeof facts> = {
  'asajj-ventress-no-time-for-regret': leader({
    leaderSide: [action([Exhaust], attackWithKeywordsSwapped)],
    unitSide: [Restore(2), action([], attackWithKeywordsSwapped)],
  }),
  'maz-kanata-eclectic-pirate-queen': leader({
    leaderSide: [action([Exhaust], recruit)],
    unitSide: [Hidden, action([], recruit)],
  }),
  'doctor-hemlock-emotion-has-no-place-here': leader({
    leaderSide: [action([pay(1), Exhaust], weaken(a(unit(not(weakened)))))],
    unitSide: [onAttack(may(weakenAUnit))],
  }),
  'grand-moff-tarkin-tyrant-of-the-outer-rim': leader({
    bothSides: [cardsPlayed(you, upgrade(withKeyword('Fortify')), ignoringPenalty())],
    unitSide: [whenever(regroupStarts, may(defeat(a(base(having(remainingHp, atMost(10)))))))],
  }),
  'jar-jar-binks-bombad-general': leader({
    leaderSide: [action([pay(1), Exhaust], when(gaveAToken, damageAndHealBase))],
    unitSide: [Shielded, onAttack(when(gaveAToken, may(damageAndHealBase)))],
  }),
  'omega-close-your-eyes-and-focus': leader({
    leaderSide: [action([pay(1), Exhaust], attackWith(a(unit('Heroism')), Grit))],
    unitSide: [always(each(unit(another, friendly, 'Heroism')), Grit)],
  }),
  'darth-vader-might-of-the-empire': leader({
    leaderSide: [always(each(unit(friendly, costing(atLeast(3)))), Raid(1))],
    unitSide: [Raid(1), always(each(unit(another, friendly, costing(atLeast(3)))), Raid(1))],
  }),
  'general-grievous-separatist-warlord': leader({
    leaderSide: [action([Exhaust], playSeveral(2, unit(inHand)))],
    unitSide: [asLongAs(outnumbers(you, unit(), anOpponent), self, gets(3, 0))],
  }),
  'chewbacca-relentless-rebel': leader({
    leaderSide: [action([pay(2), Exhaust], attackAUnitEvenIfExhausted)],
    unitSide: [onceEachRound(action([], attackAUnitEvenIfExhausted))],
  }),
  'tarfful-fighting-from-the-shadowlands': leader({
    leaderSide: [action([pay(2), Exhaust, discardFromHand()], createABeast)],
    unitSide: [Sentinel, onAttack(ifYouDo(may(pay(1)), createABeast))],
  }),
  'darth-sidious-there-is-no-mercy': leader({
    leaderSide: [whenever(youDealFourOrMore, ifYouDo(may(exhaust(self)), damageAnother))],
    unitSide: [Hidden, whenever(youDealFourOrMore, may(damageAnother))],
  }),
  'poggle-the-lesser-let-the-executions-begin': leader({
    leaderSide: [action([pay(1), Exhaust], readyAndDamageCreature)],
    unitSide: [whenDeployed(createABeast), onAttack(may(readyAndDamageCreature))],
  }),
  'cham-syndulla-hammer-of-ryloth': leader({
    leaderSide: [whenever(friendlyTakesNonCombatDamage, ifYouDo(may(exhaust(self)), retaliate))],
    unitSide: [whenever(friendlyTakesNonCombatDamage, may(retaliate))],
  }),
  'wicket-few-greater-battles-to-fight': leader({
    leaderSide: [
      whenever(
        attacks(unit(friendly), unit(costing(moreThan(its(cost, attacker))))),
        ifYouDo(may(exhaust(self)), draw()),
      ),
    ],
    unitSide: [onAttack(when(youControl(unit(costing(atMost(3)))), draw()))],
  }),
  'bossk-cruel-hunter': leader({
    leaderSide: [action([Exhaust], using(heal(1, a(unit(damaged, enemy))), weaken))],
    unitSide: [onAttack(may(deal(2, a(unit(carrying(upgrade(isToken)))))))],
  }),
  'maul-old-master': leader({
    leaderSide: [action([Exhaust], using(play(unit(inHand), costsLess(1)), defeat))],
    unitSide: [Shielded, whenDeployed(may(play(unit(inDiscard, which(isDefeated)), costsLess(5))))],
  }),
  'osha-haunted-by-her-past': leader({
    leaderSide: [action([Exhaust], when(happened(isDefeated(unit(friendly, 'Heroism'))), playVillainFromResources))],
    unitSide: [Saboteur, action([], playVillainFromResources)],
  }),
  'the-warrior-deft-duelist': leader({
    leaderSide: [action([pay(1), Exhaust], play(unit(inHand, having(power, atMost(3))), gaining(Ambush)))],
    unitSide: [Ambush, Raid(1)],
  }),
};
