// biome-ignore format: the names fill their lines
import {
  Attack, a, actionPhaseStarts, allOf, always, and, anOpponent, another, anyAmount, anywhere, asLongAs, atLeast, atMost,
  attached, attachedTo, attachesTo, attacker, attackingA, base, by, cantBe, cantBePlayed, cantReady, captures, card,
  chooseA, costsLess, Defeated, damageDealt, damaged, defeat, defendingPlayer, disclose, does, draw, Experience, each,
  eachOpponent, enemy, equalTo, exhaust, exhausted, firstPlayed, firstTimeEachPhase, forAttack, forPhase, friendly,
  Grit, gets, give, ground, hasOnly, having, heal, healAmong, ifYouDo, inArenaOf, increase, inForce, inHand, instead,
  is, isAttacking, isDefeated, isDefending, later, losesAbilities, losesTrait, may, moved, named, names, nonLeader, not,
  onAttack, onDefense, otherThan, ownedBy, Played, Plot, pay, power, prevent, Restore, remainingHp, resourcesOf,
  returnToHand, Sentinel, searchAndDraw, select, self, space, survivesAttack, thereIs, thisCardIf, timesHappened,
  undamaged, unit, upgrade, upgraded, using, when, whenDefeated, whenever, whenPlayed, which, whileInPlay, withChosen,
  withKeyword, you, youControl, yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

import { payOrExhaustEach } from './own-terms.ts';

export const vigilance: Declarations<typeof facts> = {
  'the-chancellors-shuttle-grim-harbinger': [
    Restore(1),
    whenDefeated(when(youControl(card(named('Chancellor Palpatine'))), may(give(1, Experience, a(unit()))))),
  ],
  'zam-wesell-inconspicuous-assassin': [asLongAs(is(self, upgraded), self, Grit)],
  'nute-gunray-escaping-justice': [
    Grit,
    whenever([Played, Attack], may(forPhase(a(unit(another, friendly, 'Official')), Sentinel))),
  ],
  'kylo-rens-command-shuttle-icon-of-authority': [
    always(each(unit(friendly, ground, withKeyword('Sentinel'))), gets(0, 2)),
  ],
  'sly-moore-witness-to-power': [
    whenPlayed(inForce('phase', always(each(unit(enemy, attackingA(base()))), gets(-2, 0)))),
    Plot,
  ],
  'cad-bane-impressed-now': [whenPlayed(may(defeat(a(unit(having(remainingHp, atMost(2))))))), Plot],
  'darth-sion-lord-of-pain': [
    whenPlayed(give(timesHappened(isDefeated(unit(enemy))), Experience, self)),
    whenDefeated(when(is(self, having(power, atLeast(7))), returnToHand(moved(self)))),
  ],
  'dogmatic-shock-squad': [Sentinel, Plot],
  'cantwell-arrestor-cruiser': [
    whenPlayed(
      ifYouDo(
        may(disclose('Vigilance', 'Vigilance', 'Villainy')),
        using(exhaust(a(unit(enemy))), (it) => whileInPlay(it, cantReady)),
      ),
    ),
  ],
  condemn: [
    asLongAs(
      isAttacking(attached),
      attached,
      hasOnly(
        onAttack(ifYouDo(by(defendingPlayer, may(disclose('Vigilance', 'Villainy'))), forAttack(self, gets(-6, 0)))),
      ),
    ),
  ],
  'creditors-claim': [always(attached, whenDefeated(may(defeat(a(unit(having(remainingHp, atMost(3))))))))],
  'emergency-powers': [
    does(
      ifYouDo(select(a(unit(nonLeader)), 1), (it) =>
        using(pay(anyAmount), (paid) => give(paid.amount, Experience, it)),
      ),
    ),
  ],
  'populist-advisor': [
    whenever(damageDealt({ by: unit(enemy), kind: 'combat', to: yourBase }), forPhase(self, Sentinel)),
  ],
  'cassian-andor-lay-low': [
    asLongAs(isDefending(self), attacker, gets(-2, 0)),
    instead(damageDealt({ by: 'enemy ability', to: self }), prevent(2)),
  ],
  'chandrilan-sponsor': [Restore(2)],
  'senator-chuchi-voice-for-the-voiceless': [
    Restore(1),
    onAttack(forPhase(a(unit(another, friendly, 'Official')), Restore(2))),
  ],
  'galen-erso-youll-never-win': [
    whenPlayed(
      using(chooseA(names), (name) =>
        inForce(
          'source',
          always(each(card(nonLeader, anywhere, withChosen(names, name), ownedBy(anOpponent))), losesAbilities()),
        ),
      ),
    ),
    Plot,
  ],
  'coronet-stately-vessel': [Restore(1), always(each(unit(another, friendly)), Restore(1))],
  'captain-rex-into-the-firefight': [
    whenever([Played, survivesAttack(self)], forPhase(allOf(self, a(unit(enemy))), Sentinel)),
  ],
  'jade-squadron-patrol': [Sentinel],
  'vigil-securing-the-future': [
    instead(damageDealt({ to: unit(another, friendly) }), prevent(1)),
    instead(damageDealt({ by: card(another), to: self }), increase(1)),
    Plot,
  ],
  'bo-katan-kryze-alone': [
    whenPlayed(forPhase(each(unit(enemy)), gets(-3, -3))),
    whenever(isDefeated(unit(enemy)), give(1, Experience, a(unit(friendly)))),
  ],
  'diplomatic-immunity': [
    always(
      attached,
      onDefense(
        ifYouDo(may(disclose('Vigilance', 'Vigilance', 'Heroism', 'Heroism')), forAttack(attacker, gets(-2, 0))),
      ),
    ),
  ],
  'one-in-a-million': [
    thisCardIf(is(self, inHand), cantBePlayed),
    does(
      defeat(a(unit(...[power, remainingHp].map((measure) => having(measure, equalTo(resourcesOf(you, 'ready'))))))),
    ),
    Plot,
  ],
  'exiled-from-the-force': [always(attached, losesTrait('Force'), hasOnly(Grit))],
  'dhani-pilgrim': [whenever([Played, Defeated], heal(1, yourBase))],
  'escape-pod': [whenPlayed(may(captures(self, a(unit(friendly, not('Vehicle'), nonLeader)))))],
  'lobot-cloud-city-coordinator': [Sentinel, Grit],
  'lost-jedi': [Grit],
  'senate-warden': [whenDefeated(ifYouDo(may(disclose('Vigilance')), give(1, Experience, a(unit()))))],
  'defense-fleet-x-wing': [Sentinel],
  'willrow-hood-on-the-run': [
    asLongAs(
      thereIs(upgrade(friendly, attachedTo(self)), equalTo(1)),
      each(upgrade(friendly, attachedTo(self))),
      cantBe('defeated', 'returned to hand'),
    ),
  ],
  'bardottan-ornithopter': [whenPlayed(ifYouDo(may(disclose('Vigilance')), draw()))],
  'rotunda-senate-guards': [asLongAs(is(self, undamaged), self, Sentinel)],
  'congress-of-malastare': [firstPlayed('phase', you, upgrade(), costsLess(1))],
  'nala-se-chief-medical-scientist': [
    onAttack(ifYouDo(may(disclose('Vigilance', 'Vigilance')), healAmong(4, unit(another)))),
  ],
  'alderaanian-envoys': [Restore(3)],
  'umbaran-mobile-cannon': [firstTimeEachPhase(damageDealt({ to: self }), prevent())],
  'lando-calrissian-trust-me': [
    Grit,
    whenPlayed(
      ifYouDo(may(select(a(unit(enemy)), 1)), (guard) =>
        ifYouDo(select(a(unit(another, friendly, nonLeader)), -1), (it) => and(heal(6, yourBase), captures(guard, it))),
      ),
    ),
  ],
  'nimble-prowess': [attachesTo(unit(friendly)), whenPlayed(may(exhaust(a(unit(inArenaOf(attached))))))],
  'armor-of-fortune': [Plot],
  'disciples-devotion': [asLongAs(is(attached, exhausted), attached, Sentinel)],
  'scour-the-archives': [does(searchAndDraw(8, a(upgrade())))],
  'the-eye-of-aldhani': [does(later(actionPhaseStarts, by(eachOpponent, payOrExhaustEach)))],
  'relief-request': [
    does(using(heal(3, a(unit())), (it) => ifYouDo(may(disclose('Vigilance')), heal(3, a(unit(otherThan(it))))))),
  ],
  'knowledge-and-defense': [does(forPhase(a(unit()), gets(-2, -2)), draw())],
  'charged-with-murder': [does(ifYouDo(may(disclose('Vigilance', 'Vigilance')), defeat(a(unit(damaged, nonLeader)))))],
  retaliation: [does(defeat(a(unit(which((it) => damageDealt({ by: it, to: base() }))))))],
  'hyperspace-disaster': [does(defeat(each(unit(space))))],
};
