// biome-ignore format: the names fill their lines
import {
  Ambush, a, action, afterwards, allOrNothing, among, and, anOpponent, another, anyNumberOf, aPlayer, aspects, atLeast,
  atMost, attackWith, by, Credit, card, cardsPlayed, chooseA, completesAttack, create, creates, deal, deals, defeat,
  defenderFell, deploy, deploying, different, discard, discardFromHand, draw, Exhaust, Experience, enemy, epicAction,
  exhaust, forPhase, friendly, gets, give, happened, having, heal, ifYouDo, ignoringOnePenalty, ignoringPenalty, inHand,
  is, isDefeated, leader, may, named, nonLeader, Overwhelm, onArrival, onAttack, onceEachRound, onlyIf, or, ownedBy,
  pay, play, plays, power, putInResources, putOn, Raid, Restore, remainingHp, resource, returnToHand, Saboteur, Shield,
  Shielded, searchAndDraw, self, takeControl, token, topCard, topCards, unit, unitOrBase, useAgain, usesAbility, using,
  wasPlayed, when, whenAttackEnds, whenDeployed, whenever, withChosen, you, youControl, yourBase,
} from '../../terms/index.ts';
import type { Description, Effect } from '../../terms/shapes.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';
import { friendlyAspects, friendlyCredit, gainCredit, ifItSurvived, playOffAspect } from './phrases.ts';

const attackThenDefeat = (kind: Description): Effect =>
  using(attackWith(a(kind), gets(2, 0), Overwhelm), (it) => afterwards(defeat(it)));
const avengeRebel = when(happened(isDefeated(unit(friendly, 'Rebel'))), searchAndDraw(3, a(card())));
const train = give(1, Experience, a(unit()));
const hunterAttacked = completesAttack(unit(friendly, 'Bounty Hunter'));
const blastForCredit = and(deal(2, a(unit())), gainCredit);
const exhaustAfterToken = when(happened(creates(you, token())), exhaust(a(unit(enemy))));
const ambushForCredit = onArrival((it) => when(wasPlayed(it, 'by defeating a Credit'), forPhase(it, Ambush)));
const ignoresOnePenaltyOnce = [
  epicAction([], play(card(inHand), ignoringOnePenalty('Vigilance', 'Command', 'Aggression', 'Cunning'))),
];

export const leadersAndBases: Declarations<typeof facts> = {
  'saw-gerrera-bring-down-the-empire': leader({
    leaderSide: [action([Exhaust], attackThenDefeat(unit()))],
    unitSide: [whenAttackEnds(ifItSurvived(may(attackThenDefeat(unit(another)))))],
  }),
  'tobias-beckett-people-are-predictable': leader({
    leaderSide: [action([Exhaust], ifYouDo(takeControl(a(unit(friendly)), anOpponent), gainCredit))],
    unitSide: [
      whenDeployed(
        using(defeat(anyNumberOf(unit(enemy, ownedBy(you)))), (it) => and(create(it.amount, Credit), draw(it.amount))),
      ),
    ],
  }),
  'agent-kallus-reconsider-your-allegiance': leader({
    leaderSide: [action([pay(1), Exhaust], playOffAspect)],
    unitSide: [action([pay(1)], playOffAspect), whenever(plays(you, card('Heroism')), heal(2, yourBase))],
  }),
  'aurra-sing-assassin': leader({
    leaderSide: [action([Exhaust], defeat(a(unit(nonLeader, having(remainingHp, atMost(1))))))],
    unitSide: [whenDeployed(may(defeat(a(unit(nonLeader, having(remainingHp, atMost(5)))))))],
  }),
  'jyn-erso-time-to-fight': leader({
    leaderSide: [action([pay(1), Exhaust], avengeRebel)],
    unitSide: [onAttack(avengeRebel)],
  }),
  'vel-sartha-aldhani-insurgent': leader({
    leaderSide: [action([Exhaust], train, by(anOpponent, gainCredit))],
    unitSide: [onAttack(ifYouDo(may(train), by(anOpponent, gainCredit)))],
  }),
  'boba-fett-krayts-claw-commander': leader({
    leaderSide: [whenever(hunterAttacked, when(defenderFell, ifYouDo(may(exhaust(self)), gainCredit)))],
    unitSide: [Raid(1), whenever(hunterAttacked, when(defenderFell, gainCredit))],
  }),
  'director-krennic-amidst-my-achievement': leader({
    leaderSide: [action([Exhaust, defeat(a(unit(friendly)))], gainCredit)],
    unitSide: [whenDeployed(deals(a(unit(another, friendly)), power, a(unit(enemy))))],
  }),
  'hera-syndulla-not-fighting-alone': leader({
    bothSides: [cardsPlayed(you, unit('Heroism'), onlyIf(youControl(unit(), atLeast(2)), ignoringPenalty()))],
    unitSide: [Restore(1)],
  }),
  'leia-organa-someone-who-loves-you': leader({
    leaderSide: [
      action(
        [pay(2), Exhaust],
        forPhase(a(unit()), (it) => gets(different(aspects, it), different(aspects, it))),
      ),
    ],
    unitSide: [Overwhelm, whenDeployed(give(friendlyAspects, Experience, a(unit())))],
  }),
  'darth-vader-unstoppable': leader({
    leaderSide: [action([Exhaust, discardFromHand()], deal(1, a(unitOrBase())))],
    unitSide: [onAttack(ifYouDo(discard(anyNumberOf(card(inHand))), (it) => deal(it.amount, a(unitOrBase()))))],
  }),
  'sebulba-especially-dangerous-dug': leader({
    leaderSide: [action([Exhaust, discard(topCard)], forPhase(a(unit(friendly)), Raid(1)))],
    unitSide: [Raid(1), onAttack(discard(topCard))],
  }),
  'chewbacca-hero-of-kessel': leader({
    leaderSide: [action([pay(1), Exhaust, defeat(a(resource(friendly)))], blastForCredit)],
    deploysBy: [deploying(epicAction([pay(4)], deploy))],
    unitSide: [onAttack(ifYouDo(may(defeat(a(resource(friendly)))), blastForCredit))],
  }),
  'enfys-nest-until-we-can-go-no-higher': leader({
    leaderSide: [whenever(usesAbility(you, 'On Attack'), ifYouDo(may(allOrNothing(pay(2), exhaust(self))), useAgain))],
    unitSide: [onceEachRound(whenever(usesAbility(you, 'On Attack'), may(useAgain)))],
  }),
  'jabba-the-hutt-crime-boss': leader({
    leaderSide: [action([pay(1), Exhaust, returnToHand(a(unit(friendly, 'Underworld')))], gainCredit)],
    unitSide: [action([], play(unit('Underworld', inHand), ambushForCredit))],
  }),
  'the-client-please-lower-your-blaster': leader({
    leaderSide: [action([Exhaust], exhaustAfterToken)],
    unitSide: [Shielded, onAttack(exhaustAfterToken)],
  }),
  'han-solo-i-got-a-really-good-feeling': leader({
    leaderSide: [action([Exhaust, defeat(a(token(friendly)))], deal(1, a(unit())))],
    unitSide: [Saboteur, onAttack(ifYouDo(defeat(anyNumberOf(token(friendly))), (it) => deal(it.amount, a(unit()))))],
  }),
  'lando-calrissian-full-sabacc': leader({
    leaderSide: [
      action(
        [pay(1), Exhaust],
        using(chooseA(aspects), (aspect) =>
          using(discard(topCards(1, aPlayer)), (it) => when(is(it, withChosen(aspects, aspect)), gainCredit)),
        ),
      ),
    ],
    unitSide: [whenDeployed(ifYouDo(may(defeat(a(friendlyCredit))), create(3, Credit)))],
  }),
  'alliance-outpost': [epicAction([defeat(a(token(friendly)))], or(train, give(1, Shield, a(unit())), gainCredit))],
  'daimyos-palace': ignoresOnePenaltyOnce,
  'coaxium-mine': ignoresOnePenaltyOnce,
  'aldhani-garrison': ignoresOnePenaltyOnce,
  'great-pit-of-carkoon': [
    epicAction([discard(a(unit(inHand)))], searchAndDraw('deck', a(card(named('The Sarlacc of Carkoon'))))),
  ],
  'imperial-command-complex': ignoresOnePenaltyOnce,
  'contested-caverns': ignoresOnePenaltyOnce,
  'shipbreaking-yard': [
    epicAction(
      [],
      using(discard(topCards(3)), (them) => may(putOn('top', a(card(among(them)))))),
    ),
  ],
  'stygeon-spire': ignoresOnePenaltyOnce,
  'canto-bight': ignoresOnePenaltyOnce,
  'citadel-research-center': [
    epicAction([pay(1)], ifYouDo(returnToHand(a(resource(friendly))), putInResources(topCard))),
  ],
  'partisan-hideout': ignoresOnePenaltyOnce,
};
