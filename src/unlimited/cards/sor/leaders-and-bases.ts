// biome-ignore format: the names fill their lines
import {
  Ambush, a, action, actionPhaseStarts, always, and, another, aPlayer, asLongAs, atLeast, atMost, attacker, attackWith,
  base, card, cardsPlayed, compare, cost, costing, damageDealt, damaged, damageThisPhase, deal, defeat, defender,
  defendingPlayer, draw, duringActionPhase, Exhaust, Experience, each, eachPlayer, enemy, epicAction, exhaust,
  forAttack, forPhase, friendly, Grit, gaining, gets, give, happened, having, heal, ifYouDo, ignoringPenalty, inHand,
  isAttacking, isDefeated, its, later, leader, leavesPlay, lookAt, may, nonLeader, onAttack, onceEachRound, otherThan,
  outnumbers, pay, play, plays, power, putInResources, Raid, Restore, ready, readyResources, resource, reveal, Saboteur,
  Sentinel, Shield, Shielded, self, survivesAttack, survivesWithoutHp, takeControl, together, topCard, topCards, unique,
  unit, upTo, using, when, whenDeployed, whenever, which, you, yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

const damageAndDraw = [deal(1, a(unit())), draw()];
const exhaustByTopCard = using(reveal(topCards(1, aPlayer)), (it) => exhaust(a(unit(costing(atMost(its(cost, it)))))));
const repayResource = later(actionPhaseStarts, defeat(a(resource(friendly))));
const weak = having(power, atMost(3));

export const leadersAndBases: Declarations<typeof facts> = {
  'director-krennic-aspiring-to-authority': leader({
    bothSides: [always(each(unit(friendly, damaged)), gets(1, 0))],
    unitSide: [Restore(2)],
  }),
  'iden-versio-inferno-squad-commander': leader({
    leaderSide: [action([Exhaust], when(happened(isDefeated(unit(enemy))), heal(1, yourBase)))],
    unitSide: [Shielded, whenever(isDefeated(unit(enemy)), heal(1, yourBase))],
  }),
  'chewbacca-walking-carpet': leader({
    leaderSide: [action([Exhaust], play(unit(inHand, costing(atMost(3))), gaining(Sentinel)))],
    unitSide: [Sentinel, Grit],
  }),
  'chirrut-imwe-one-with-the-force': leader({
    leaderSide: [action([Exhaust], forPhase(a(unit()), gets(0, 2)))],
    unitSide: [asLongAs(duringActionPhase, self, survivesWithoutHp)],
  }),
  'luke-skywalker-faithful-friend': leader({
    leaderSide: [
      action(
        [pay(1), Exhaust],
        give(
          1,
          Shield,
          a(
            unit(
              'Heroism',
              which((it) => plays(you, it)),
            ),
          ),
        ),
      ),
    ],
    unitSide: [onAttack(may(give(1, Shield, a(unit(another)))))],
  }),
  'emperor-palpatine-galactic-ruler': leader({
    leaderSide: [action([pay(1), Exhaust, defeat(a(unit(friendly)))], and(...damageAndDraw))],
    unitSide: [
      whenDeployed(takeControl(a(unit(damaged, nonLeader)))),
      onAttack(ifYouDo(may(defeat(a(unit(another, friendly)))), and(...damageAndDraw))),
    ],
  }),
  'grand-moff-tarkin-oversector-governor': leader({
    leaderSide: [action([pay(1), Exhaust], give(1, Experience, a(unit('Imperial'))))],
    unitSide: [onAttack(may(give(1, Experience, a(unit(another, 'Imperial')))))],
  }),
  'hera-syndulla-spectre-two': leader({
    bothSides: [cardsPlayed(you, card('Spectre'), ignoringPenalty())],
    unitSide: [onAttack(may(give(1, Experience, a(unit(another, unique)))))],
  }),
  'leia-organa-alliance-general': leader({
    leaderSide: [
      action(
        [Exhaust],
        using(attackWith(a(unit('Rebel'))), (it) => may(attackWith(a(unit('Rebel', otherThan(it)))))),
      ),
    ],
    unitSide: [Raid(1), whenever(survivesAttack(self), may(attackWith(a(unit(another, 'Rebel')))))],
  }),
  'darth-vader-dark-lord-of-the-sith': leader({
    leaderSide: [
      action(
        [pay(1), Exhaust],
        when(happened(plays(you, card('Villainy'))), together(deal(1, a(unit())), deal(1, a(base())))),
      ),
    ],
    unitSide: [onAttack(may(deal(2, a(unit()))))],
  }),
  'grand-inquisitor-hunting-the-jedi': leader({
    leaderSide: [action([Exhaust], using(deal(2, a(unit(friendly, weak))), ready))],
    unitSide: [onAttack(ifYouDo(may(deal(1, a(unit(another, friendly, weak)))), ready))],
  }),
  'ig-88-ruthless-bounty-hunter': leader({
    leaderSide: [
      action(
        [Exhaust],
        attackWith(a(unit()), when(outnumbers(you, unit(), defendingPlayer), forAttack(attacker, gets(1, 0)))),
      ),
    ],
    unitSide: [always(each(unit(another, friendly)), Raid(1))],
  }),
  'cassian-andor-dedicated-to-the-rebellion': leader({
    leaderSide: [action([pay(1), Exhaust], when(compare(damageThisPhase(you, base(enemy)), atLeast(3)), draw()))],
    unitSide: [Saboteur, onceEachRound(whenever(damageDealt({ by: you, to: base(enemy) }), may(draw())))],
  }),
  'sabine-wren-galvanized-revolutionary': leader({
    leaderSide: [action([Exhaust], deal(1, each(base())))],
    unitSide: [onAttack(deal(1, each(base(enemy))))],
  }),
  'boba-fett-collecting-the-bounty': leader({
    leaderSide: [whenever(leavesPlay(unit(enemy)), ifYouDo(may(exhaust(self)), readyResources()))],
    unitSide: [whenever(survivesAttack(self), when(happened(leavesPlay(unit(enemy))), readyResources(upTo(2))))],
  }),
  'grand-admiral-thrawn-patient-and-insightful': leader({
    bothSides: [whenever(actionPhaseStarts, lookAt(topCards(1, eachPlayer)))],
    leaderSide: [action([pay(1), Exhaust], exhaustByTopCard)],
    unitSide: [onAttack(may(exhaustByTopCard))],
  }),
  'han-solo-audacious-smuggler': leader({
    leaderSide: [action([Exhaust], putInResources(a(card(inHand)), 'ready'), repayResource)],
    unitSide: [onAttack(putInResources(topCard, 'ready'), repayResource)],
  }),
  'jyn-erso-resisting-oppression': leader({
    leaderSide: [action([Exhaust], attackWith(a(unit()), forAttack(defender, gets(-1, 0))))],
    unitSide: [asLongAs(isAttacking(unit(friendly)), defender, gets(-1, 0))],
  }),
  'security-complex': [epicAction([], give(1, Shield, a(unit(nonLeader))))],
  'energy-conversion-lab': [epicAction([], play(unit(inHand, costing(atMost(6))), gaining(Ambush)))],
  tarkintown: [epicAction([], deal(3, a(unit(damaged, nonLeader))))],
  'jedha-city': [epicAction([], forPhase(a(unit(nonLeader)), gets(-4, 0)))],
};
