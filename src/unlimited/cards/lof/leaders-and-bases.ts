// biome-ignore format: the names fill their lines
import {
  a, action, always, anOpponent, another, asLongAs, atLeast, attacker, attacks, attacksAndDefeats, attacksWith,
  attackWith, base, by, card, carrying, choose, compare, cost, costing, costsLess, count, damageDealt, deal,
  dealToDifferent, defender, deploysIf, discard, discardFromHand, draw, Exhaust, Experience, enemy, event, exhaust,
  forAttack, forceIsWithYou, forFree, forPhase, friendly, gaining, gainTheForce, gets, give, Hidden, handOf, happened,
  having, ifYouDo, ignoringPenalty, inDiscard, inHand, is, isReady, isUnit, its, keywords, leader, lessThan, limited,
  may, nextPlayed, nonLeader, not, Overwhelm, ofKind, on, onAttack, onlyIf, or, pay, play, playSeveral, plays, plus,
  power, Restore, regroupStarts, remainingHp, resourcesOf, returnToHand, Saboteur, Sentinel, Shield, Shielded, select,
  self, sharing, survivesAttack, timesHappened, token, unit, upgrade, useTheForce, using, when, whenDeployed, whenever,
  which, withThe, you, youControl, youUseTheForce,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

const strengthenTheStrongest = give(1, Experience, a(unit(withThe('most', power, unit(friendly, 'Villainy')))));
const inexperienced = not(carrying(token(ofKind(Experience))));
const strikeTwo = dealToDifferent(unit(), 1, 1);
const cheapEvent = play(event(inHand), costsLess(1));
const opponentExhaustsOne = using(by(anOpponent, select(a(unit(friendly, isReady)), -1)), exhaust);
const tradeDown = using(returnToHand(a(unit(friendly, nonLeader))), (it) =>
  play(unit(not('Villainy'), inHand, costing(lessThan(its(cost, it)))), forFree),
);
const friendlyVictory = attacksAndDefeats(unit(friendly), unit());
const darkSideCard = play(card('Villainy', not(isUnit), inHand), ignoringPenalty());
const forceBase = [whenever(attacks(unit(friendly, 'Force')), gainTheForce)];

export const leadersAndBases: Declarations<typeof facts> = {
  'kylo-ren-were-not-done-yet': leader({
    leaderSide: [
      action(
        [Exhaust],
        using(discardFromHand(), (it) => when(is(it, upgrade()), draw())),
      ),
    ],
    unitSide: [Sentinel, whenDeployed(playSeveral('any number of', upgrade(inDiscard, on(self))))],
  }),
  'mother-talzin-power-through-magick': leader({
    leaderSide: [action([Exhaust, useTheForce], forPhase(a(unit()), gets(-1, -1)))],
    unitSide: [onAttack(may(forPhase(a(unit()), gets(-1, -1))))],
  }),
  'ahsoka-tano-fighting-for-peace': leader({
    leaderSide: [action([Exhaust, useTheForce], forPhase(a(unit(friendly)), Sentinel))],
    unitSide: [onAttack(may(forPhase(a(unit(friendly)), Sentinel)))],
  }),
  'kanan-jarrus-help-us-survive': leader({
    leaderSide: [action([pay(1), Exhaust], give(1, Shield, a(unit(or('Creature', 'Spectre')))))],
    unitSide: [Shielded, asLongAs(youControl(unit(another, or('Creature', 'Spectre'))), self, gets(2, 2))],
  }),
  'morgan-elsbeth-following-the-call': leader({
    leaderSide: [
      action(
        [Exhaust],
        choose(a(unit(friendly, which(attacks))), (it) => play(unit(inHand, sharing(keywords, it)), costsLess(1))),
      ),
    ],
    unitSide: [
      onAttack(
        nextPlayed(
          unit(),
          onlyIf((it) => is(it, sharing(keywords, unit(friendly))), costsLess(1)),
        ),
      ),
    ],
  }),
  'supreme-leader-snoke-in-the-seat-of-power': leader({
    leaderSide: [action([pay(1), Exhaust], strengthenTheStrongest)],
    unitSide: [onAttack(strengthenTheStrongest)],
  }),
  'avar-kriss-marshal-of-starlight': leader({
    leaderSide: [action([Exhaust], gainTheForce)],
    deploysBy: [deploysIf(compare(plus(resourcesOf(you), timesHappened(youUseTheForce)), atLeast(9)))],
    unitSide: [asLongAs(forceIsWithYou, self, gets(4, 0), Overwhelm)],
  }),
  'obi-wan-kenobi-courage-makes-heroes': leader({
    leaderSide: [action([Exhaust, useTheForce], give(1, Experience, a(unit(inexperienced))))],
    unitSide: [onAttack(may(give(1, Experience, a(unit(another, inexperienced)))))],
  }),
  'darth-maul-sith-revealed': leader({
    leaderSide: [action([Exhaust, useTheForce], strikeTwo)],
    unitSide: [onAttack(strikeTwo)],
  }),
  'third-sister-seething-with-ambition': leader({
    leaderSide: [action([Exhaust], play(unit(inHand), gaining(Hidden)))],
    unitSide: [Hidden, onAttack(nextPlayed(unit(), gaining(Hidden)))],
  }),
  'kit-fisto-focused-jedi-master': leader({
    leaderSide: [action([pay(1), Exhaust], when(happened(attacksWith(you, unit('Jedi'))), deal(2, a(unit()))))],
    unitSide: [Saboteur, always(self, gets(count(unit(another, friendly, 'Jedi')), 0))],
  }),
  'rey-nobody': leader({
    leaderSide: [action([Exhaust], when(happened(plays(you, card(not(isUnit), 'Force'))), deal(1, a(unit()))))],
    unitSide: [whenDeployed(ifYouDo(may(discard(handOf(you))), draw(2)))],
  }),
  'barriss-offee-we-have-become-villains': leader({
    leaderSide: [action([Exhaust, useTheForce], cheapEvent)],
    unitSide: [action([useTheForce], cheapEvent)],
  }),
  'grand-inquisitor-stories-travel-quickly': leader({
    leaderSide: [action([Exhaust, useTheForce], attackWith(a(unit()), forAttack(defender, gets(-2, 0))))],
    unitSide: [Shielded, onAttack(forAttack(defender, gets(-2, 0)))],
  }),
  'cal-kestis-i-cant-keep-hiding': leader({
    leaderSide: [action([Exhaust, useTheForce], opponentExhaustsOne)],
    unitSide: [onAttack(opponentExhaustsOne)],
  }),
  'qui-gon-jinn-student-of-the-living-force': leader({
    leaderSide: [action([Exhaust, useTheForce], tradeDown)],
    unitSide: [whenever(survivesAttack(self), may(tradeDown))],
  }),
  'darth-revan-scourge-of-the-old-republic': leader({
    leaderSide: [whenever(friendlyVictory, ifYouDo(may(exhaust(self)), give(1, Experience, attacker)))],
    unitSide: [Restore(1), whenever(friendlyVictory, may(give(1, Experience, attacker)))],
  }),
  'anakin-skywalker-tempted-by-the-dark-side': leader({
    leaderSide: [action([Exhaust, useTheForce], darkSideCard)],
    unitSide: [action([useTheForce], darkSideCard)],
  }),
  'vergence-temple': [whenever(regroupStarts, when(youControl(unit(having(remainingHp, atLeast(4)))), gainTheForce))],
  'nightsister-lair': forceBase,
  'shadowed-undercity': forceBase,
  'mystic-monastery': [limited({ times: 3, period: 'game' }, action([], gainTheForce))],
  'jedi-temple': forceBase,
  'starlight-temple': forceBase,
  'temple-of-destruction': [
    whenever(damageDealt({ by: unit(friendly), kind: 'combat', amount: atLeast(3), to: base(enemy) }), gainTheForce),
  ],
  'fortress-vader': forceBase,
  'strangled-cliffs': forceBase,
  'tomb-of-eilram': [action([exhaust(a(unit(friendly)))], gainTheForce)],
  'crystal-caves': forceBase,
  'the-holy-city': forceBase,
};
