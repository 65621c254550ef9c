// biome-ignore format: the names fill their lines
import {
  a, allOf, always, and, anOpponent, another, asLongAs, atLeast, atMost, attached, attachedTo, attachesTo, attacker,
  attacksAndDefeats, base, by, cantAttack, cantBe, card, carrying, chooseModes, chooseOne, costing, costsLess, count,
  damaged, deal, defeat, does, draw, Experience, each, enemy, exactly, exhaust, forAttack, forceIsWithYou, forFree,
  forPhase, friendly, Grit, gainsTrait, gainTheForce, gets, give, having, heal, ifYouDo, inDiscard, inHand, is,
  isDefending, isLeader, its, lessThan, losesTrait, may, moved, named, nonLeader, not, ofKind, onArrival, onAttack,
  onDefense, or, otherThan, play, power, printedAs, Restore, regroupStarts, remainingHp, Sentinel, Shield, Shielded,
  searchAndDraw, select, self, space, survivesAttack, survivesWithoutHp, thereIs, thisCardIf, token, undamaged, unique,
  unit, upgrade, upgraded, upTo, useTheForce, using, when, whenDefeated, whenever, whenPlayed, withTheForce, youControl,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

export const vigilance: Declarations<typeof facts> = {
  'karis-we-dont-like-strangers': [whenDefeated(withTheForce(forPhase(a(unit()), gets(-2, -2))))],
  'magistrates-scout': [Restore(2)],
  'nameless-terror': [
    whenPlayed(may(exhaust(a(unit('Force'))))),
    onAttack(forPhase(each(unit(enemy)), losesTrait('Force'))),
  ],
  'supremacy-tiesf': [Sentinel],
  'talzins-assassin': [whenPlayed(withTheForce(forPhase(a(unit()), gets(-3, -3))))],
  'old-daka-oldest-and-wisest': [
    whenPlayed(
      using(may(defeat(a(unit(friendly, 'Night', not(named('Old Daka')))))), (it) =>
        when(is(moved(it), inDiscard), may(play(moved(it), 'as a unit', forFree))),
      ),
    ),
  ],
  'darth-vader-twilight-of-the-apprentice': [
    whenPlayed(give(1, Shield, allOf(a(unit(friendly)), a(unit(enemy))))),
    onAttack(defeat(a(unit(enemy, carrying(token(ofKind(Shield))))))),
  ],
  'pong-krell-its-treason-then': [
    Grit,
    whenever(survivesAttack(self), may(defeat(a(unit(having(remainingHp, lessThan(its(power, self)))))))),
  ],
  'darth-sidious-the-phantom-menace': [
    Restore(2),
    whenPlayed(withTheForce(defeat(each(unit(not('Sith'), having(remainingHp, atMost(3))))))),
  ],
  'kylo-rens-lightsaber': [
    attachesTo(unit(not('Vehicle'))),
    asLongAs(is(attached, unit('Force')), attached, always(self, cantBe('exhausted'))),
  ],
  'drain-essence': [does(deal(2, a(unit())), gainTheForce)],
  'always-two': [
    does(
      ifYouDo(
        select(exactly(2, unit(friendly, unique, 'Sith')), 1),
        (pair) => [
          and(give(2, Shield, pair), give(2, Experience, pair)),
          defeat(each(unit(friendly, otherThan(pair)))),
        ],
        defeat(each(unit(friendly))),
      ),
    ),
  ],
  'the-tragedy-of-plagueis': [
    does(forPhase(a(unit(friendly)), survivesWithoutHp), using(by(anOpponent, select(a(unit(friendly)), -1)), defeat)),
  ],
  'loth-wolf': [Sentinel, always(self, cantAttack)],
  'yaddle-a-chance-to-make-things-right': [
    Restore(1),
    onAttack(forPhase(each(unit(another, friendly, 'Jedi')), Restore(1))),
  ],
  'ezra-bridger-attuned-with-life': [onAttack(may(give(1, Experience, a(unit(another, or('Creature', 'Spectre'))))))],
  't-6-shuttle-1974-stay-close': [onDefense(may(give(1, Experience, self)))],
  'itinerant-warrior': [Shielded, whenPlayed(withTheForce(heal(3, a(base()))))],
  'jedi-guardian': [asLongAs(isDefending(self), self, gets(2, 0))],
  'plo-koon-i-dont-believe-in-chance': [asLongAs(forceIsWithYou, self, Grit)],
  'jedi-holocron': [attachesTo(unit('Force')), always(attached, onAttack(may(heal(3, a(unit(another))))))],
  'jedi-trials': [
    attachesTo(unit('Force')),
    always(attached, onAttack(give(1, Experience, self))),
    asLongAs(thereIs(upgrade(attachedTo(attached)), atLeast(4)), attached, gainsTrait('Jedi')),
  ],
  'heirloom-lightsaber': [
    attachesTo(unit(not('Vehicle'))),
    asLongAs(is(attached, unit('Force')), attached, Restore(1)),
  ],
  'calm-in-the-storm': [
    does(ifYouDo(exhaust(a(unit(friendly))), (it) => and(give(1, Shield, it), give(2, Experience, it)))),
  ],
  'dume-redeem-the-future': [
    whenever(regroupStarts, give(1, Experience, each(unit(another, friendly, not('Vehicle'))))),
  ],
  'size-matters-not': [
    thisCardIf(youControl(unit('Force')), costsLess(1)),
    always(attached, printedAs({ power: 5, hp: 5 })),
  ],
  'owen-lars-devoted-uncle': [Restore(2), whenDefeated(searchAndDraw(5, a(unit('Force'))))],
  'nightsister-warrior': [whenDefeated(draw())],
  'secretive-sage': [Shielded],
  'axe-woves-accomplished-warrior': [
    Shielded,
    always(self, gets(count(upgrade(attachedTo(self))), count(upgrade(attachedTo(self))))),
  ],
  'oggdo-bogdo-bogano-brute': [
    asLongAs(is(self, undamaged), self, cantAttack),
    whenever(attacksAndDefeats(self, unit()), heal(2, self)),
  ],
  tauntaun: [whenDefeated(may(give(1, Shield, a(unit(damaged, not('Vehicle'))))))],
  'watto-no-money-no-parts-no-deal': [
    onAttack(chooseModes({ chooser: anOpponent }, give(1, Experience, a(unit(friendly))), draw())),
  ],
  'chirrut-imwe-blind-but-not-deaf': [Sentinel, onDefense(withTheForce(forAttack(attacker, gets(-2, 0))))],
  'luthen-rael-masquerading-antiquarian': [onAttack(searchAndDraw(5, a(upgrade('Item'))))],
  'graceful-purrgil': [Sentinel],
  'anakin-skywalker-champion-of-mortis': [
    whenPlayed(when(thereIs(card('Heroism', inDiscard)), may(forPhase(a(unit()), gets(-3, -3))))),
    whenPlayed(when(thereIs(card('Villainy', inDiscard)), may(forPhase(a(unit()), gets(-3, -3))))),
  ],
  'grappling-guardian': [whenPlayed(may(defeat(a(unit(space, having(remainingHp, atMost(6)))))))],
  'priestesses-of-the-force-eternal': [whenPlayed(withTheForce(give(1, Shield, upTo(5, unit()))))],
  'mythosaur-folklore-awakened': [
    Shielded,
    always(each(unit(friendly, upgraded)), cantBe('exhausted', 'returned to hand')),
    always(each(card(friendly, isLeader)), gainsTrait('Mandalorian')),
  ],
  'bolstered-endurance': [attachesTo(unit('Force'))],
  'cure-wounds': [does(ifYouDo(useTheForce, heal(6, a(unit()))))],
  'soresu-stance': [
    does(
      play(
        unit('Force', inHand),
        onArrival((it) => give(1, Shield, it)),
      ),
    ),
  ],
  'crushing-blow': [does(defeat(a(unit(nonLeader, costing(atMost(2))))))],
  'whirlwind-of-power': [
    does(when(youControl(unit('Force')), forPhase(a(unit()), gets(-3, -3)), forPhase(a(unit()), gets(-2, -2)))),
  ],
  shatterpoint: [
    does(
      chooseOne(
        defeat(a(unit(nonLeader, having(remainingHp, atMost(3))))),
        ifYouDo(useTheForce, defeat(a(unit(nonLeader)))),
      ),
    ),
  ],
};
