// biome-ignore format: the names fill their lines
import {
  Ambush, a, action, allDifferent, always, among, and, anOpponent, another, asLongAs, atLeast, atMost, atRandom,
  attacker, attackingA, attacksWith, attackWith, Bounty, by, captures, card, choosePlayer, compare, costing, costs,
  costsLess, count, deal, defeat, different, discard, discardFromHand, dividedBy, Exhaust, Experience, each, enemy,
  exactly, exhaust, forAttack, forEachOf, formerlyOn, forPhase, friendly, Grit, gaining, gets, give, happened, having,
  heal, hostOf, ifYouDo, inDiscard, inHand, inResources, is, isAttacking, its, leader, may, names, nextPlayed,
  nonLeader, Overwhelm, on, onAttack, onceEachRound, ownedBy, pay, play, plays, power, putInResources, Raid, Restore,
  regroupStarts, remainingHp, resource, returnToHand, reveal, Saboteur, Shield, select, self, sharing, so, times,
  topCard, unique, unit, upgrade, upgraded, useAgain, usesAbility, using, when, whenDefeated, whenDeployed, whenever,
  withKeyword, you,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

const tradeUpgradeForShield = ifYouDo(defeat(a(upgrade(friendly, on(unit())))), (it) => give(1, Shield, hostOf(it)));
const trainTheWeak = give(1, Experience, a(unit(having(power, atMost(2)))));
const youSmuggle = so(plays(you, card()), 'using Smuggle');
const postBounty = (discount: number) =>
  action([Exhaust], forPhase(a(unit()), Bounty(nextPlayed(unit(), costsLess(discount)))));
const cheap = costing(atMost(3));
const recallResource = using(reveal(a(resource(friendly))), (it) =>
  when(is(it, sharing(names, unit(friendly, unique))), and(returnToHand(it), putInResources(topCard))),
);
const playCheaperAndDamage = using(play(unit(inHand), costsLess(1)), (it) => deal(2, it));
const theyPickAUnit = select(a(unit(friendly)), -1);
const playWithAmbush = play(unit(inHand, costing(atMost(4))), gaining(Ambush));
const smuggleCheaply = [
  play(card(inResources), 'using Smuggle', costsLess(2)),
  defeat(a(resource(friendly, ownedBy(you)))),
];

export const leadersAndBases: Declarations<typeof facts> = {
  'gar-saxon-viceroy-of-mandalore': leader({
    leaderSide: [always(each(unit(friendly, upgraded)), gets(1, 0))],
    unitSide: [
      always(each(unit(friendly, upgraded)), gets(1, 0), whenDefeated(may(returnToHand(a(card(formerlyOn(self))))))),
    ],
  }),
  'qira-i-alone-survived': leader({
    leaderSide: [
      action(
        [pay(1), Exhaust],
        using(deal(2, a(unit(friendly))), (it) => give(1, Shield, it)),
      ),
    ],
    unitSide: [
      Grit,
      whenDeployed(
        heal('all', each(unit())),
        forEachOf(each(unit()), (it) => deal(dividedBy(2, its(remainingHp, it)), it)),
      ),
    ],
  }),
  'finn-this-is-a-rescue': leader({
    leaderSide: [action([Exhaust], tradeUpgradeForShield)],
    unitSide: [onAttack(may(tradeUpgradeForShield))],
  }),
  'rey-more-than-a-scavenger': leader({
    leaderSide: [action([pay(1), Exhaust], trainTheWeak)],
    unitSide: [Restore(3), onAttack(may(trainTheWeak))],
  }),
  'hondo-ohnaka-thats-good-business': leader({
    leaderSide: [whenever(youSmuggle, ifYouDo(may(exhaust(self)), give(1, Experience, a(unit()))))],
    unitSide: [Raid(1), whenever(youSmuggle, may(give(1, Experience, a(unit()))))],
  }),
  'jabba-the-hutt-his-high-exaltedness': leader({
    leaderSide: [postBounty(1)],
    unitSide: [whenDeployed(captures(a(unit(another, friendly)), a(unit(enemy, nonLeader)))), postBounty(2)],
  }),
  'moff-gideon-formidable-commander': leader({
    leaderSide: [
      action(
        [Exhaust],
        attackWith(a(unit(cheap)), when(isAttacking(attacker, unit()), forAttack(attacker, gets(1, 0)))),
      ),
    ],
    unitSide: [Overwhelm, always(each(unit(friendly, cheap, attackingA(unit(enemy)))), gets(1, 0), Overwhelm)],
  }),
  'boba-fett-daimyo': leader({
    leaderSide: [
      whenever(plays(you, unit(withKeyword())), ifYouDo(may(exhaust(self)), forPhase(a(unit(friendly)), gets(1, 0)))),
    ],
    unitSide: [always(each(unit(another, friendly, withKeyword())), gets(1, 0))],
  }),
  'hunter-outcast-sergeant': leader({
    leaderSide: [action([pay(1), Exhaust], recallResource)],
    unitSide: [Overwhelm, onAttack(may(recallResource))],
  }),
  'bossk-hunting-his-prey': leader({
    leaderSide: [
      action(
        [Exhaust],
        using(deal(1, a(unit(withKeyword('Bounty')))), (it) => may(forPhase(it, gets(1, 0)))),
      ),
    ],
    unitSide: [onceEachRound(whenever(usesAbility(you, 'Bounty'), may(useAgain)))],
  }),
  'kylo-ren-rash-and-deadly': leader({
    leaderSide: [action([Exhaust, discardFromHand()], forPhase(a(unit()), gets(2, 0)))],
    unitSide: [always(self, gets(times(-1, count(card(inHand))), 0))],
  }),
  'bo-katan-kryze-princess-in-exile': leader({
    leaderSide: [action([Exhaust], when(happened(attacksWith(you, unit('Mandalorian'))), deal(1, a(unit()))))],
    unitSide: [
      onAttack(
        may(deal(1, a(unit()))),
        when(happened(attacksWith(you, unit(another, 'Mandalorian'))), may(deal(1, a(unit())))),
      ),
    ],
  }),
  'han-solo-worth-the-risk': leader({
    leaderSide: [action([Exhaust], playCheaperAndDamage)],
    unitSide: [action([], playCheaperAndDamage)],
  }),
  'cad-bane-he-who-needs-no-introduction': leader({
    leaderSide: [
      whenever(
        plays(you, card('Underworld')),
        ifYouDo(
          may(exhaust(self)),
          using(by(anOpponent, theyPickAUnit), (it) => deal(1, it)),
        ),
      ),
    ],
    unitSide: [
      Raid(2),
      onceEachRound(
        whenever(
          plays(you, card('Underworld')),
          ifYouDo(may(choosePlayer(anOpponent)), (chosen) =>
            using(by(chosen.player, theyPickAUnit), (it) => deal(2, it)),
          ),
        ),
      ),
    ],
  }),
  'doctor-aphra-rapacious-archaeologist': leader({
    leaderSide: [whenever(regroupStarts, discard(topCard))],
    unitSide: [
      asLongAs(compare(different(costs, card(inDiscard)), atLeast(5)), self, gets(3, 0)),
      whenDeployed(
        ifYouDo(select(exactly(3, card(inDiscard), allDifferent(names)), 1), (three) =>
          returnToHand(atRandom(card(among(three)))),
        ),
      ),
    ],
  }),
  'fennec-shand-honoring-the-deal': leader({
    leaderSide: [action([pay(1), Exhaust], playWithAmbush)],
    unitSide: [Saboteur, action([], playWithAmbush)],
  }),
  'lando-calrissian-with-impeccable-taste': leader({
    leaderSide: [action([Exhaust], ...smuggleCheaply)],
    unitSide: [onceEachRound(action([], ...smuggleCheaply))],
  }),
  'the-mandalorian-sworn-to-the-creed': leader({
    leaderSide: [
      whenever(
        plays(you, upgrade()),
        ifYouDo(may(exhaust(self)), exhaust(a(unit(enemy, having(remainingHp, atMost(4)))))),
      ),
    ],
    unitSide: [whenever(plays(you, upgrade()), may(exhaust(a(unit(enemy, having(remainingHp, atMost(6)))))))],
  }),
};
