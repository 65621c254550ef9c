// biome-ignore format: the names fill their lines
import {
  Attack, a, action, allowPlaying, always, and, another, asLongAs, aspects, atLeast, atMost, attached, attachedTo,
  attachesTo, attachTo, Bounty, base, by, capturedBy, card, choose, controlledBy, controllerOf, costing, costsLess,
  count, damage, deal, defeat, defender, defenderFell, depending, discard, does, draw, Exhaust, Experience, each,
  eligibleFor, enemy, exhaust, exhausted, forFree, forPhase, friendly, Grit, gainsTrait, gets, give, happened, having,
  heal, healAmong, hostOf, ifYouDo, ignoringPenalty, inDiscard, inHand, is, isDefeated, isDefending, its,
  losesAbilities, may, moved, named, nonLeader, not, ofKind, on, onAttack, onDefense, onlyAsAUnit, ownerOf, Played,
  play, plays, power, Restore, reattach, remainingHp, repeat, rescue, returnToHand, reveal, Sentinel, Shield, Shielded,
  Smuggle, self, sharing, survivesAttack, takeControl, thereIs, thisCardIf, token, topCard, unique, unit, unitOrBase,
  upgrade, upgraded, upTo, using, when, whenDefeated, whenever, whenPlayed, worksFrom, you, youControl, yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

export const vigilance: Declarations<typeof facts> = {
  'hylobon-enforcer': [Grit, Bounty(draw())],
  'doctor-pershing-experimenting-with-life': [action([Exhaust, deal(1, a(unit(friendly)))], draw())],
  'pyke-sentinel': [Sentinel],
  'the-client-dictated-by-discretion': [Shielded, action([Exhaust], forPhase(a(unit()), Bounty(heal(5, a(base())))))],
  'lom-pyke-dealer-in-truths': [
    onAttack(ifYouDo(may(give(1, Shield, a(unit(enemy)))), give(1, Shield, a(unit(friendly))))),
    Smuggle(5, 'Vigilance', 'Villainy'),
  ],
  'synara-san-loyal-to-kragan': [Grit, asLongAs(is(self, exhausted), self, Bounty(deal(5, a(base()))))],
  'supercommando-squad': [Shielded, asLongAs(is(self, upgraded), self, Sentinel)],
  'clan-saxon-gauntlet': [Sentinel, onDefense(may(give(1, Experience, a(unit()))))],
  'first-light-headquarters-of-the-crimson-dawn': [
    Grit,
    always(each(unit(another, friendly, nonLeader)), Grit),
    Smuggle(7, 'Vigilance', 'Villainy', deal(4, a(unit(friendly)))),
  ],
  'supreme-leader-snoke-shadow-ruler': [always(each(unit(enemy, nonLeader)), gets(-2, -2))],
  'brutal-traditions': [worksFrom('discard', action([], when(happened(isDefeated(unit(enemy))), play(self))))],
  'calculated-lethality': [
    does(
      using(defeat(a(unit(nonLeader, costing(atMost(3))))), (it) =>
        repeat(count(upgrade(attachedTo(it))), give(1, Experience, a(unit(friendly)))),
      ),
    ),
  ],
  'clan-wren-rescuer': [whenPlayed(give(1, Experience, a(unit())))],
  'kuiil-i-have-spoken': [
    Restore(1),
    onAttack(using(discard(topCard), (it) => when(is(it, sharing(aspects, yourBase)), returnToHand(it)))),
  ],
  'concord-dawn-interceptors': [Sentinel, asLongAs(isDefending(self), self, gets(2, 0))],
  'village-protectors': [Sentinel, Shielded],
  'razor-crest-reliable-gunship': [Restore(2), whenPlayed(may(returnToHand(a(upgrade(inDiscard)))))],
  'rose-tico-dedicated-to-the-cause': [
    Shielded,
    onAttack(
      ifYouDo(may(defeat(a(token(ofKind(Shield), on(unit(friendly)))))), (it) => give(2, Experience, hostOf(it))),
    ),
  ],
  'rey-keeping-the-past': [
    thisCardIf(youControl(card(named('Kylo Ren'))), ignoringPenalty('Heroism')),
    onAttack(may(choose(a(unit()), (it) => [heal(2, it), when(is(it, unit(not('Heroism'))), give(1, Shield, it))]))),
  ],
  'the-armorer-survival-is-strength': [whenPlayed(give(1, Shield, upTo(3, unit('Mandalorian'))))],
  'gentle-giant': [Grit, onAttack(may(heal(its(damage, self), a(unit(another)))))],
  'the-mandalorian-wherever-i-go-he-goes': [
    Sentinel,
    whenPlayed(may(choose(a(unit(costing(atMost(2)))), (it) => and(heal('all', it), give(2, Shield, it))))),
  ],
  'chewbacca-pykesbane': [
    Grit,
    whenPlayed(may(defeat(a(unit(having(remainingHp, atMost(5))))))),
    Smuggle(9, 'Aggression', 'Heroism'),
  ],
  'mystic-reflection': [
    does(
      when(youControl(unit('Force')), forPhase(a(unit(enemy)), gets(-2, -2)), forPhase(a(unit(enemy)), gets(-2, 0))),
    ),
  ],
  'sugi-hired-guardian': [asLongAs(thereIs(unit(enemy, upgraded)), self, Sentinel), Smuggle(6, 'Vigilance')],
  'second-chance': [
    attachesTo(unit(nonLeader)),
    always(attached, whenDefeated(by(ownerOf(self), allowPlaying(moved(self), forFree, onlyAsAUnit)))),
  ],
  'midnight-repairs': [does(healAmong(8, unit()))],
  'moisture-farmer': [Restore(2)],
  'follower-of-the-way': [asLongAs(is(self, upgraded), self, gets(1, 1))],
  'rickety-quadjumper': [
    onAttack(using(may(reveal(topCard)), (it) => when(is(it, not(unit())), give(1, Experience, a(unit(another)))))),
  ],
  'val-loyal-to-the-end': [Bounty(deal(3, a(unit()))), whenDefeated(give(2, Experience, a(unit(friendly))))],
  'embo-stoic-and-resolute': [whenever(survivesAttack(self), when(defenderFell, heal(upTo(2), a(unit()))))],
  'wroshyr-tree-tender': [Grit],
  'niima-outpost-constables': [Sentinel],
  'survivors-gauntlet': [
    whenever(
      [Played, Attack],
      may(choose(a(upgrade(on(unit()))), (it) => reattach(it, controlledBy(controllerOf(hostOf(it)))))),
    ),
  ],
  'vigilant-pursuit-craft': [Sentinel, Smuggle(7, 'Vigilance')],
  'fenn-rau-protector-of-concord-dawn': [
    whenPlayed(may(play(upgrade(inHand), costsLess(2)))),
    whenever(plays(you, upgrade(on(self))), forPhase(a(unit(enemy)), gets(-2, -2))),
  ],
  'public-enemy': [always(attached, Bounty(give(1, Shield, a(unit()))))],
  foundling: [always(attached, gainsTrait('Mandalorian'))],
  'top-target': [always(attached, Bounty(heal(depending(is(self, unique), 6, 4), a(unitOrBase()))))],
  imprisoned: [attachesTo(unit(nonLeader)), always(attached, losesAbilities())],
  'mandalorian-armor': [
    attachesTo(unit(not('Vehicle'))),
    whenPlayed(when(is(attached, unit('Mandalorian')), give(1, Shield, attached))),
  ],
  'vambrace-grappleshot': [attachesTo(unit(not('Vehicle'))), always(attached, onAttack(exhaust(defender)))],
  'covert-strength': [does(using(heal(2, a(unit())), (it) => give(1, Experience, it))), Smuggle(3, 'Vigilance')],
  'unexpected-escape': [does(using(exhaust(a(unit())), (it) => may(rescue(a(card(capturedBy(it)))))))],
  'evidence-of-the-crime': [
    does(
      using(takeControl(a(upgrade(costing(atMost(3))))), (it) =>
        choose(a(unit(eligibleFor(it))), (host) => attachTo(it, host)),
      ),
    ),
  ],
  'fell-the-dragon': [does(defeat(a(unit(nonLeader, having(power, atLeast(5))))))],
  'rivals-fall': [does(defeat(a(unit())))],
};
