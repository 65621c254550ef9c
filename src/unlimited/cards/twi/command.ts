// biome-ignore format: the names fill their lines
import {
  Ambush, a, action, always, another, anyAmount, anyNumberOf, asItEnters, asLongAs, atLeast, atMost, attached,
  attachesTo, attackWith, BattleDroid, base, by, CloneTrooper, Coordinate, captures, choose, chooseOne, costing,
  costsLess, count, create, damageDealt, deal, defeat, does, draw, Exhaust, Exploit, each, eachOpponent, enemy, exhaust,
  forFree, forPhase, friendly, gets, ground, heal, ifYouDo, inArenaOf, inDiscard, inForce, inHand, instead, is,
  isDefeated, isToken, its, may, nextPlayed, nonLeader, not, Overwhelm, onAttack, onceEachRound, onDefense, otherThan,
  paidFor, pay, play, plays, power, prevent, putOn, Raid, Restore, returnToHand, Sentinel, searchAndDraw, self,
  thisCard, unit, upTo, using, when, whenDefeated, whenever, whenPlayed, which, whileInPlay, you, youControl,
  youHaveInitiative,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';
import { enterAsCopyOf, largestEnemyForce } from './own-terms.ts';

export const command: Declarations<typeof facts> = {
  'confederate-courier': [whenDefeated(create(1, BattleDroid))],
  'poggle-the-lesser-archduke-of-the-stalgasin-hive': [
    whenever(plays(you, unit(another)), ifYouDo(may(exhaust(self)), create(1, BattleDroid))),
  ],
  'droid-commando': [asLongAs(youControl(unit(another, 'Separatist')), self, Ambush)],
  'magnaguard-wing-leader': [
    onceEachRound(
      action(
        [],
        using(attackWith(a(unit('Droid'))), (it) => attackWith(a(unit('Droid', otherThan(it))))),
      ),
    ),
  ],
  'generals-guardian': [onDefense(create(1, BattleDroid))],
  'kraken-confederate-tactician': [
    whenPlayed(create(2, BattleDroid)),
    onAttack(forPhase(each(unit(friendly, isToken)), gets(1, 1))),
  ],
  'kalani-analytical-general': [
    onAttack(
      when(
        youHaveInitiative,
        forPhase(upTo(2, unit(another)), gets(2, 2)),
        may(forPhase(a(unit(another)), gets(2, 2))),
      ),
    ),
  ],
  'admiral-trench-holding-the-line': [
    Exploit(1),
    whenPlayed(returnToHand(upTo(3, unit(inDiscard, which(isDefeated))))),
  ],
  'separatist-super-tank': [Exploit(3)],
  reprocess: [
    does(using(putOn('bottom', upTo(4, unit(inDiscard)), 'random'), (cards) => create(cards.amount, BattleDroid))),
  ],
  'consolidation-of-power': [
    does(
      choose(anyNumberOf(unit(friendly)), (chosen) => [
        may(play(unit(inHand, costing(atMost(its(power, chosen)))), forFree)),
        defeat(chosen),
      ]),
    ),
  ],
  'echo-valiant-arc-trooper': [Coordinate(gets(2, 2))],
  'republic-tactical-officer': [whenPlayed(may(attackWith(a(unit('Republic')), gets(2, 0))))],
  'admiral-yularen-advising-caution': [Restore(1), always(each(unit(another, friendly, 'Heroism')), gets(0, 1))],
  'advanced-recon-commando': [Overwhelm],
  'shaak-ti-unity-wins-wars': [always(each(unit(friendly, isToken)), gets(1, 0)), onAttack(create(1, CloneTrooper))],
  'pelta-supply-frigate': [Coordinate(whenPlayed(create(1, CloneTrooper)))],
  'aayla-secura-master-of-the-blade': [
    Coordinate(onAttack(inForce('attack', instead(damageDealt({ to: self, kind: 'combat' }), prevent())))),
  ],
  'captain-rex-lead-by-example': [whenPlayed(create(2, CloneTrooper))],
  'republic-defense-carrier': [thisCard(costsLess(largestEnemyForce)), Sentinel],
  'synchronized-strike': [does(choose(a(unit(enemy)), (it) => deal(count(unit(friendly, inArenaOf(it))), it)))],
  'petition-the-senate': [does(when(youControl(unit('Official'), atLeast(3)), draw(3)))],
  'mas-amedda-vice-chair': [
    whenever(plays(you, unit(another)), ifYouDo(may(exhaust(self)), searchAndDraw(4, a(unit())))),
  ],
  'manufactured-soldiers': [does(chooseOne(create(2, CloneTrooper), create(3, BattleDroid)))],
  'pyrrhic-assault': [does(forPhase(each(unit(friendly)), whenDefeated(deal(2, a(unit(enemy))))))],
  'obedient-vanguard': [Raid(1), whenDefeated(may(forPhase(a(unit('Trooper')), gets(2, 2))))],
  'steadfast-senator': [action([pay(2), Exhaust], attackWith(a(unit()), gets(2, 0)))],
  'coruscant-guard': [Coordinate(Ambush)],
  'ryloth-militia': [Raid(1)],
  '501st-liberator': [whenPlayed(when(youControl(unit(another, 'Republic')), may(heal(3, a(base())))))],
  'huyang-enduring-instructor': [whenPlayed(whileInPlay(a(unit(another, friendly)), gets(2, 2)))],
  'subjugating-starfighter': [Ambush, whenPlayed(when(youHaveInitiative, create(1, BattleDroid)))],
  'b2-legionnaires': [Sentinel, Overwhelm],
  'clone-commander-cody-commanding-the-212th': [
    Overwhelm,
    Coordinate(always(each(unit(another, friendly)), gets(1, 1), Overwhelm)),
  ],
  'osi-sobeck-warden-of-the-citadel': [
    Exploit(3),
    whenPlayed(captures(self, a(unit(enemy, nonLeader, ground, costing(atMost(paidFor(self))))))),
  ],
  clone: [asItEnters(may(enterAsCopyOf(a(unit(another, nonLeader, not('Vehicle'))))))],
  'baktoid-spider-droid': [Exploit(2), Ambush],
  'gor-grievouss-pet': [Exploit(3), Sentinel, Ambush, Overwhelm],
  'nameless-valor': [attachesTo(unit(isToken)), always(attached, Overwhelm)],
  'strategic-acumen': [always(attached, action([Exhaust], play(unit(inHand), costsLess(1))))],
  'generals-blade': [
    attachesTo(unit(not('Vehicle'))),
    asLongAs(is(attached, unit('Jedi')), attached, onAttack(nextPlayed(unit(), costsLess(2)))),
  ],
  'squad-support': [
    attachesTo(unit(nonLeader)),
    always(attached, always(self, gets(count(unit(friendly, 'Trooper')), count(unit(friendly, 'Trooper'))))),
  ],
  'the-clone-wars': [
    does(
      using(pay(anyAmount), (paid) => [
        create(paid.amount, CloneTrooper),
        by(eachOpponent, create(paid.amount, BattleDroid)),
      ]),
    ),
  ],
  'encouraging-leadership': [does(forPhase(each(unit(friendly)), gets(1, 1)))],
  'in-defense-of-kamino': [
    does(forPhase(each(unit(friendly, 'Republic')), Restore(2), whenDefeated(create(1, CloneTrooper)))),
  ],
};
