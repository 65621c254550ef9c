// biome-ignore format: the names fill their lines
import {
  Ambush, Attack, a, action, allowPlaying, always, and, anOpponent, another, anyNumberOf, asLongAs, atLeast, attached,
  attachesTo, attacksAndDefeats, attackWith, base, cantAttackBases, cantReady, combined, controls, cost, costsLess,
  count, Defeated, damageDealt, deal, deals, defeat, discard, does, draw, Exhaust, Experience, each, enemy,
  evenIfExhausted, exactly, firstPlayed, forFree, forPhase, friendly, gainsKeywordsOf, gainTheForce, gets, give, Hidden,
  having, heal, ifYouDo, inDiscard, inHand, instead, is, isAttacking, its, may, moved, moveTo, not, Overwhelm, ofKind,
  on, onArrival, onAttack, Played, play, plays, power, prevent, putInResources, putOn, Raid, Restore, remainingHp,
  reveal, Sentinel, search, searchAndDraw, self, space, thatCard, times, token, unique, unit, upTo, useTheForce, using,
  when, whenDefeated, whenever, whenPlayed, withKeyword, withTheForce, you, youControl, youUseTheForce,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

export const command: Declarations<typeof facts> = {
  'exegol-patroller': [Overwhelm],
  'sith-legionnaire': [asLongAs(youControl(unit(another, 'Villainy')), self, gets(2, 0))],
  'vanee-i-live-to-serve': [
    whenever(
      [Played, Attack],
      ifYouDo(may(defeat(a(token(ofKind(Experience), on(unit(friendly)))))), give(1, Experience, a(unit(friendly)))),
    ),
  ],
  'captain-enoch-captain-of-the-guard': [always(self, gets(count(unit('Trooper', inDiscard)), 0))],
  'praetorian-guard': [asLongAs(youControl(unit(having(power, atLeast(4)))), self, Sentinel)],
  'drengir-spawn': [Overwhelm, whenever(attacksAndDefeats(self, unit()), give(its(cost, thatCard), Experience, self))],
  'eighth-brother-hunt-together': [
    Ambush,
    whenever(plays(you, unit(another)), withTheForce(forPhase(a(unit()), gets(2, 2)))),
  ],
  'eye-of-sion-to-peridea': [Hidden, Ambush, Overwhelm, Restore(1)],
  'supremacy-of-unimaginable-size': [Ambush, always(each(unit(another, friendly, 'Vehicle')), gets(6, 6))],
  'inquisitors-lightsaber': [
    attachesTo(unit(not('Vehicle'))),
    always(attached, asLongAs(isAttacking(self, unit('Force')), self, gets(2, 0))),
  ],
  'craving-power': [attachesTo(unit(friendly)), whenPlayed(deal(its(power, attached), a(unit(enemy))))],
  'point-rain-reclaimer': [whenPlayed(when(youControl(unit('Jedi')), may(give(1, Experience, self))))],
  'jedi-consular': [action([Exhaust, useTheForce], play(unit(inHand), costsLess(2)))],
  'lor-san-tekka-secret-keeper': [whenDefeated(may(give(1, Experience, a(unit(unique)))))],
  'obi-wan-kenobi-protective-padawan': [whenever(plays(you, unit('Force')), forPhase(self, Sentinel))],
  'eeth-koth-spiritual-warrior': [whenDefeated(withTheForce(putInResources(moved(self))))],
  'leia-organa-extraordinary': [
    asLongAs(
      is(self, space),
      self,
      cantReady,
      action([useTheForce], and(moveTo('ground', self), forPhase(each(unit(friendly, 'Heroism')), gets(2, 2)))),
    ),
  ],
  'paladin-training-corvette': [whenPlayed(may(give(1, Experience, upTo(3, unit('Force')))))],
  'kelleran-beq-the-sabered-hand': [
    whenPlayed(using(search(7, a(unit())), (it) => and(reveal(it), play(it, 'as a unit', costsLess(3))))),
  ],
  'yoda-my-ally-is-the-force': [
    whenPlayed(withTheForce(heal(5, a(base())))),
    whenever(youUseTheForce, may(deal(times(2, count(unit(friendly))), a(unit())))),
  ],
  'yodas-lightsaber': [attachesTo(unit(not('Vehicle'))), whenPlayed(withTheForce(heal(3, a(base()))))],
  'following-the-path': [
    does(using(search(8, upTo(2, unit('Force'))), (found) => and(reveal(found), putOn('top', found)))),
  ],
  'luminous-beings': [
    does(
      using(putOn('bottom', upTo(3, unit('Force', inDiscard)), 'random'), (cards) =>
        forPhase(exactly(cards.amount, unit()), gets(4, 4)),
      ),
    ),
  ],
  'oppo-rancisis-ancient-councilor': [
    always(
      self,
      gainsKeywordsOf(
        unit(another, friendly),
        'Ambush',
        'Grit',
        'Hidden',
        'Overwhelm',
        'Saboteur',
        'Sentinel',
        'Shielded',
      ),
    ),
    asLongAs(youControl(unit(another, withKeyword('Raid'))), self, Raid(2)),
    asLongAs(youControl(unit(another, withKeyword('Restore'))), self, Restore(2)),
  ],
  'acclamator-assault-ship': [onAttack(may(forPhase(a(unit(another)), gets(5, 5))))],
  'village-tender': [Hidden, Restore(1)],
  'malakili-loving-rancor-keeper': [
    firstPlayed('phase', you, unit('Creature'), costsLess(1)),
    instead(damageDealt({ by: unit(friendly, 'Creature'), to: unit(friendly) }), prevent()),
  ],
  mynock: [Overwhelm],
  'hive-defense-wing': [Restore(1)],
  'maz-kanata-the-light-guides': [whenPlayed(may(attackWith(a(unit('Force')), gets(2, 0))))],
  'jedi-temple-guards': [Ambush, Restore(2)],
  kaadu: [whenPlayed(may(forPhase(a(unit(another, friendly)), Overwhelm)))],
  'dagoyan-master': [whenever([Played, Defeated], withTheForce(searchAndDraw(5, a(unit('Force')))))],
  'relic-scavenger': [Restore(2)],
  'sifo-dyas-commissioning-an-army': [
    whenDefeated(
      using(search(8, anyNumberOf(unit('Clone'), combined(cost, 4))), (found) =>
        using(discard(found), (cards) => allowPlaying(cards, forFree)),
      ),
    ),
  ],
  terentatek: [asLongAs(controls(anOpponent, unit('Force')), self, Ambush)],
  'trident-assault-ship': [Overwhelm],
  'the-purrgil-king-leading-the-journey': [
    Restore(4),
    whenPlayed(draw(count(unit(friendly, having(remainingHp, atLeast(7)))))),
  ],
  'pillio-star-compass': [attachesTo(unit(not('Vehicle'))), whenPlayed(searchAndDraw(3, a(unit())))],
  'directed-by-the-force': [does(gainTheForce, may(play(unit(inHand))))],
  'niman-strike': [does(attackWith(a(unit('Force')), evenIfExhausted, gets(1, 0), cantAttackBases))],
  'the-burden-of-masters': [
    does(
      ifYouDo(
        putOn('bottom', a(unit('Force', inDiscard))),
        play(
          unit(inHand),
          onArrival((it) => give(2, Experience, it)),
        ),
      ),
    ),
  ],
  overpower: [does(forPhase(a(unit()), gets(3, 3), Overwhelm))],
  rampage: [does(forPhase(each(unit(friendly, 'Creature')), gets(2, 2)))],
  'protect-the-pod': [does(deals(a(unit(friendly, not('Vehicle'))), remainingHp, a(unit(enemy))))],
};
