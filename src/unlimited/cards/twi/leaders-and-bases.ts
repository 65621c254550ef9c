// biome-ignore format: the names fill their lines
import {
  a, action, always, and, another, asLongAs, atLeast, atMost, attacker, attacksWith, attackWith, BattleDroid, base,
  CloneTrooper, Coordinate, card, cardsPlayed, cost, costing, create, damage, damageDealt, damaged, deal, defeat,
  deploys, discard, dividedBy, draw, draws, Exhaust, each, enemy, equalTo, event, exhaust, flip, forAttack, forPhase,
  friendly, gets, happened, having, heal, ifYouDo, ignoringPenalty, inHand, is, isAttacking, isDefeated, isLeader, its,
  leader, leaderCard, leavesPlay, may, nextPlayed, nonLeader, Overwhelm, onAttack, otherThan, pay, play, plays,
  putOnTopOrBottom, Restore, Saboteur, Sentinel, searchAndDraw, self, strikesFirst, thatCard, thereIs, timesHappened,
  topCard, unit, using, when, whenDefeated, whenDeployed, whenever, withExploit, you, yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

const findRepublic = searchAndDraw(3, a(card('Republic')));
const friendlyFell = happened(isDefeated(unit(friendly)));
const playedEvent = happened(plays(you, event()));
const friendlyHurtsEnemy = damageDealt({ by: unit(friendly), to: unit(enemy) });

export const leadersAndBases: Declarations<typeof facts> = {
  'nala-se-clone-engineer': leader({
    bothSides: [cardsPlayed(you, unit('Clone'), ignoringPenalty())],
    unitSide: [always(each(unit(friendly, 'Clone')), whenDefeated(heal(2, yourBase)))],
  }),
  'nute-gunray-vindictive-viceroy': leader({
    leaderSide: [action([Exhaust], when(happened(isDefeated(unit(friendly)), atLeast(2)), create(1, BattleDroid)))],
    unitSide: [onAttack(create(1, BattleDroid))],
  }),
  'obi-wan-kenobi-patient-mentor': leader({
    leaderSide: [action([Exhaust], heal(1, a(unit())))],
    unitSide: [Sentinel, onAttack(ifYouDo(heal(1, a(unit())), (it) => deal(1, a(unit(otherThan(it))))))],
  }),
  'yoda-sensing-darkness': leader({
    leaderSide: [action([Exhaust], when(happened(leavesPlay(unit())), [draw(), putOnTopOrBottom(a(card(inHand)))]))],
    unitSide: [
      Restore(2),
      whenDeployed(
        ifYouDo(may(discard(topCard)), (it) => defeat(a(unit(enemy, nonLeader, costing(atMost(its(cost, it))))))),
      ),
    ],
  }),
  'count-dooku-face-of-the-confederacy': leader({
    leaderSide: [action([Exhaust], play(card('Separatist', inHand), withExploit(1)))],
    unitSide: [Overwhelm, onAttack(nextPlayed(card('Separatist'), withExploit(3)))],
  }),
  'wat-tambor-techno-union-foreman': leader({
    leaderSide: [action([Exhaust], when(friendlyFell, forPhase(a(unit()), gets(2, 2))))],
    unitSide: [onAttack(when(friendlyFell, may(forPhase(a(unit(another)), gets(2, 2)))))],
  }),
  'captain-rex-fighting-for-his-brothers': leader({
    leaderSide: [action([pay(2), Exhaust], when(happened(attacksWith(you, unit())), create(1, CloneTrooper)))],
    unitSide: [whenDeployed(create(1, CloneTrooper)), always(each(unit(another, friendly, 'Trooper')), gets(0, 1))],
  }),
  'padme-amidala-serving-the-republic': leader({
    leaderSide: [Coordinate(action([pay(1), Exhaust], findRepublic))],
    unitSide: [Restore(1), Coordinate(onAttack(findRepublic))],
  }),
  'maul-a-rival-in-darkness': leader({
    leaderSide: [action([Exhaust], attackWith(a(unit()), Overwhelm))],
    unitSide: [Overwhelm, always(each(unit(another, friendly)), Overwhelm)],
  }),
  'pre-vizsla-pursuing-the-throne': leader({
    leaderSide: [action([pay(1), Exhaust], deal(timesHappened(draws(you, card())), a(unit())))],
    unitSide: [
      asLongAs(thereIs(card(inHand), atLeast(3)), self, Saboteur),
      asLongAs(thereIs(card(inHand), atLeast(6)), self, gets(2, 0)),
    ],
  }),
  'ahsoka-tano-snips': leader({
    leaderSide: [Coordinate(action([Exhaust], attackWith(a(unit()), gets(1, 0))))],
    unitSide: [Coordinate(gets(2, 0))],
  }),
  'anakin-skywalker-what-it-takes-to-win': leader({
    leaderSide: [
      action(
        [Exhaust, deal(2, yourBase)],
        attackWith(a(unit()), when(isAttacking(attacker, unit()), forAttack(attacker, gets(2, 0)))),
      ),
    ],
    unitSide: [Overwhelm, always(self, gets(dividedBy(5, its(damage, yourBase)), 0))],
  }),
  'mace-windu-vaapad-form-master': leader({
    leaderSide: [
      action(
        [pay(1), Exhaust],
        using(deal(1, a(unit(enemy, damaged))), (it) => when(is(it, having(damage, atLeast(5))), deal(1, it))),
      ),
    ],
    unitSide: [whenDeployed(deal(2, each(unit(enemy, damaged))))],
  }),
  'asajj-ventress-unparalleled-adversary': leader({
    leaderSide: [action([Exhaust], attackWith(a(unit()), when(playedEvent, forAttack(attacker, gets(1, 0)))))],
    unitSide: [onAttack(when(playedEvent, forAttack(self, gets(1, 0), strikesFirst)))],
  }),
  'general-grievous-general-of-the-droid-armies': leader({
    leaderSide: [action([Exhaust], forPhase(a(unit('Droid')), Sentinel))],
    unitSide: [onAttack(may(forPhase(a(unit('Droid')), gets(1, 0), Sentinel)))],
  }),
  'jango-fett-concealing-the-conspiracy': leader({
    leaderSide: [whenever(friendlyHurtsEnemy, ifYouDo(may(exhaust(self)), exhaust(thatCard)))],
    unitSide: [whenever(friendlyHurtsEnemy, may(exhaust(thatCard)))],
  }),
  'chancellor-palpatine-playing-both-sides': {
    front: [
      action([Exhaust], when(happened(isDefeated(unit(friendly, 'Heroism'))), and(draw(), heal(2, yourBase), flip))),
    ],
    back: [
      action(
        [Exhaust],
        when(happened(plays(you, card('Villainy'))), and(create(1, CloneTrooper), deal(2, each(base(enemy))), flip)),
      ),
    ],
  },
  'quinlan-vos-sticking-the-landing': leader({
    leaderSide: [
      whenever(
        plays(you, unit()),
        ifYouDo(may(exhaust(self)), deal(1, a(unit(enemy, costing(equalTo(its(cost, thatCard))))))),
      ),
    ],
    unitSide: [whenever(plays(you, unit()), may(deal(1, a(unit(enemy, costing(atMost(its(cost, thatCard))))))))],
  }),
  'pau-city': [always(each(unit(friendly, isLeader)), gets(0, 1))],
  'droid-manufactory': [whenever(deploys(you, leaderCard()), create(2, BattleDroid))],
  'shadow-collective-camp': [whenever(deploys(you, leaderCard()), draw())],
  'petranaki-arena': [always(each(unit(friendly, isLeader)), gets(1, 0))],
};
