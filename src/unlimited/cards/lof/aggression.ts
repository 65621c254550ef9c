// biome-ignore format: the names fill their lines
import {
  Attack, a, action, always, and, anOpponent, another, anyNumberOf, atLeast, atMost, attached, attachedTo, attachesTo,
  attackWith, base, baseOf, by, cantAttackBases, card, choose, controllerOf, Defeated, damage, damageDealt, deal,
  defeat, discard, discardFromHand, does, draw, draws, duringActionPhase, Exhaust, Experience, each, eachOpponent,
  eachPlayer, enemy, event, forAttack, forFree, forPhase, friendly, gainTheForce, gets, give, ground, Hidden, having,
  ifYouDo, inHand, is, isDefeated, isLeader, its, may, named, not, Overwhelm, ofKind, on, onAttack, or, otherThan,
  Played, play, plays, power, provided, Raid, ready, reveal, Saboteur, select, self, space, survivesAttack, thatCard,
  thatPlayer, times, together, token, unique, unit, upgrade, upgraded, upTo, useTheForce, using, when, whenDefeated,
  whenever, whenPlayed, withTheForce, worksFrom, you, youControl, youHaveInitiative, yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

export const aggression: Declarations<typeof facts> = {
  'acolyte-of-the-beyond': [whenever([Attack, Defeated], gainTheForce)],
  'hk-47-exclamation-die-meatbag': [whenever(isDefeated(unit(enemy)), deal(1, baseOf(controllerOf(thatCard))))],
  strikeship: [Raid(3), Overwhelm],
  'grand-inquisitor-youre-right-to-be-afraid': [
    Hidden,
    Raid(1),
    always(each(unit(another, friendly, 'Inquisitor')), Hidden),
  ],
  'purge-trooper': [whenPlayed(may(deal(2, a(unit('Force')))))],
  'heavy-missile-gunship': [action([Exhaust], deal(2, a(unit(ground))))],
  'scythe-intimidating-silhouette': [onAttack(may(forPhase(a(unit(another, friendly, 'Inquisitor')), gets(2, 0))))],
  'thralls-of-the-coven': [Raid(3)],
  'savage-opress-imbued-with-hate': [
    Overwhelm,
    whenever([Played, Defeated], ifYouDo(may(useTheForce), [], deal(9, yourBase))),
  ],
  'sith-holocron': [
    attachesTo(unit('Force')),
    always(attached, onAttack(ifYouDo(may(deal(2, a(unit(friendly)))), forAttack(self, gets(2, 0))))),
  ],
  'battle-fury': [always(attached, onAttack(discardFromHand()))],
  'darth-mauls-lightsaber': [
    attachesTo(unit(friendly, not('Vehicle'))),
    whenPlayed(when(is(attached, named('Darth Maul')), may(attackWith(attached, Overwhelm, cantAttackBases)))),
  ],
  'death-field': [does(deal(2, each(unit(enemy, not('Vehicle')))), when(youControl(unit('Force')), draw()))],
  'adi-gallia-stern-and-focused': [whenever(plays(anOpponent, event()), deal(1, baseOf(thatPlayer)))],
  'attuned-fyrnock': [Hidden],
  'jedi-starfighter': [onAttack(may(deal(1, a(unit(space)))))],
  'jedi-knight': [whenPlayed(when(youHaveInitiative, deal(2, a(unit(enemy, ground)))))],
  'ki-adi-mundi-we-must-push-on': [whenPlayed(withTheForce(draw(2)))],
  'kit-fistos-aethersprite-good-hunting': [
    Saboteur,
    whenPlayed(may(choose(a(unit(upgraded)), (it) => defeat(anyNumberOf(upgrade(attachedTo(it))))))),
  ],
  'rey-with-palpatines-power': [
    worksFrom(
      'hand',
      whenever(
        provided(draws(you, self), duringActionPhase),
        when(
          youControl(or(card('Aggression', isLeader), base('Aggression'))),
          ifYouDo(may(reveal(self)), together(deal(2, a(unit())), deal(2, a(base())))),
        ),
      ),
    ),
  ],
  'mace-windu-leaping-into-action': [Overwhelm, whenPlayed(withTheForce(deal(4, a(unit()))))],
  'cin-drallig-esteemed-blademaster': [
    whenPlayed(ifYouDo(may(play(upgrade('Lightsaber', inHand, on(self)), forFree)), ready(self))),
  ],
  'knights-saber': [attachesTo(unit('Jedi', not('Vehicle')))],
  'focus-determines-reality': [does(forPhase(each(unit(friendly, 'Force')), Raid(1), Saboteur))],
  'paz-vizsla-unyielding-warrior': [always(self, gets(times(2, its(damage, self)), 0))],
  'witch-of-the-mist': [Hidden],
  'drk-1-probe-droid': [whenPlayed(may(defeat(a(upgrade(not(unique))))))],
  'infused-brawler': [
    whenPlayed(withTheForce(give(2, Experience, self))),
    whenever(survivesAttack(self), defeat(a(token(ofKind(Experience), attachedTo(self))))),
  ],
  'cartel-interceptor': [Raid(2)],
  'hyena-bomber': [whenPlayed(when(youControl(unit(another, 'Aggression')), may(deal(2, a(unit(ground))))))],
  'jedi-in-hiding': [Hidden, whenDefeated(withTheForce(by(eachOpponent, discardFromHand())))],
  'merrin-alone-with-the-dead': [onAttack(ifYouDo(may(discardFromHand()), deal(2, a(unit()))))],
  tukata: [Hidden],
  'quinlan-vos-dark-disciple': [onAttack(when(is(self, having(power, atLeast(6))), may(deal(2, a(base(enemy))))))],
  'asajj-ventress-harden-your-heart': [
    whenever([Played, Attack], forPhase(a(unit(another, friendly, 'Force')), gets(2, 0))),
  ],
  'blockade-runner': [
    Saboteur,
    whenever(damageDealt({ by: self, kind: 'combat', to: base() }), may(give(1, Experience, self))),
  ],
  'saesee-tiin-courageous-warrior': [whenPlayed(when(youHaveInitiative, deal(1, upTo(3, unit()))))],
  'invasion-control-ship': [always(each(unit(friendly, 'Droid')), Raid(2))],
  'bendu-do-you-fear-the-storm': [onAttack(deal(3, each(unit(another))))],
  'heavy-blaster-cannon': [
    attachesTo(unit(not('Vehicle'))),
    whenPlayed(ifYouDo(may(deal(1, a(unit(ground)))), (it) => [deal(1, it), deal(1, it)])),
  ],
  'sorcerous-blast': [does(ifYouDo(useTheForce, deal(3, a(unit()))))],
  'unleash-rage': [does(ifYouDo(useTheForce, forPhase(a(unit(friendly)), gets(3, 0))))],
  'ataru-onslaught': [does(ready(a(unit('Force', having(power, atMost(4))))))],
  'do-or-do-not': [does(ifYouDo(may(useTheForce), draw(2), draw()))],
  'lightsaber-throw': [does(ifYouDo(discard(a(card('Lightsaber', inHand))), and(deal(4, a(unit(ground))), draw())))],
  'time-of-crisis': [
    does(using(by(eachPlayer, select(a(unit(friendly)), 1)), (spared) => deal(3, each(unit(otherThan(spared)))))),
  ],
};
