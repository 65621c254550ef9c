// biome-ignore format: the names fill their lines
import {
  Advantage, Attack, a, action, anOpponent, another, asLongAs, atMost, attached, base, chooseOne, costing, costsLess,
  create, damaged, deal, defeat, discardFromHand, does, draw, Exhaust, entersReady, forFree, friendly, gets, give,
  ground, Hidden, handOf, having, heal, ifYouDo, inDiscard, is, isAttacking, isLeader, isReady, its, lookAt,
  Mandalorian, may, moved, nextPlayed, nonLeader, Overwhelm, onAttack, Played, play, power, Raid, Restore, Saboteur,
  Sentinel, Shield, Shielded, Support, search, self, space, thisCardIf, unit, upgrade, upgraded, upTo, using, when,
  whenDefeated, whenever, whenPlayed, youControl, yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

export const neutral: Declarations<typeof facts> = {
  'mouse-droid': [Raid(1), whenPlayed(nextPlayed(unit('Imperial'), costsLess(1)))],
  'attendant-navigator': [whenPlayed(may(give(2, Advantage, a(unit(space)))))],
  'imperial-loyalist': [Sentinel],
  'mandalorian-super-commandos': [asLongAs(youControl(unit(isLeader)), self, gets(2, 0))],
  'marroks-fiend-fighter-formidable-pursuer': [
    Support,
    Overwhelm,
    asLongAs(isAttacking(self, unit(damaged)), self, gets(2, 0)),
  ],
  'darth-vader-meet-your-destiny': [Shielded, asLongAs(is(self, isReady), self, Sentinel)],
  'remnant-trooper-corps': [Hidden],
  'eye-of-sion-delivered-from-exile': [
    action(
      [Exhaust],
      using(search(8, a(unit(costing(atMost(its(power, self)))))), (it) => play(it, 'as a unit', forFree, entersReady)),
    ),
  ],
  'exploit-advantage': [does(ifYouDo(defeat(a(upgrade(friendly))), draw(2)))],
  'one-must-destroy-to-create': [
    does(
      using(defeat(a(unit(friendly, nonLeader))), (it) =>
        when(is(moved(it), inDiscard), may(play(moved(it), 'as a unit', forFree))),
      ),
    ),
  ],
  'neel-the-cutest-boy': [whenever([Played, Attack], nextPlayed(unit(having(power, atMost(1))), entersReady))],
  'covert-veteran': [Hidden],
  'imperial-defector': [whenPlayed(lookAt(handOf(anOpponent)))],
  'zealous-soldier': [whenPlayed(give(1, Advantage, self))],
  'n5-sentry-droid': [Sentinel],
  'yellow-aces-bomber': [Support, onAttack(when(is(self, upgraded), deal(2, a(base()))))],
  'gallofree-transport': [whenDefeated(give(2, Advantage, a(unit(friendly))))],
  'anakin-skywalker-you-were-right-about-me': [
    Hidden,
    Saboteur,
    whenPlayed(give(1, Shield, a(unit(another, friendly)))),
  ],
  'rebel-infiltrators': [Restore(1), Saboteur],
  'choose-your-path': [
    does(
      chooseOne(
        when(youControl(unit('Force')), heal(5, yourBase)),
        when(
          youControl(unit('Mandalorian')),
          using(create(1, Mandalorian), (it) => give(1, Advantage, it)),
        ),
      ),
    ),
  ],
  'lep-ratcatcher': [whenPlayed(may(deal(1, a(unit(ground)))))],
  'mos-espa-watermonger': [whenPlayed(ifYouDo(may(draw()), discardFromHand()))],
  'faith-in-the-empire': [thisCardIf(is(attached, 'Imperial'), costsLess(1))],
  'the-way-of-the-mandalor': [thisCardIf(is(attached, 'Mandalorian'), costsLess(1))],
  'a-new-order': [does(give(1, Advantage, upTo(2, unit())))],
};
