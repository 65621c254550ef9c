// biome-ignore format: the names fill their lines
import {
  Ambush, Attack, a, always, and, anOpponent, another, asLongAs, atMost, attacker, attacks, attackWith, card,
  choose, chooseANumber, controllerOf, cost, costing, costsLess, deal, deals, defeat, does, draw, drawThese, Experience,
  each, enemy, equalTo, exhaust, forAttack, forFree, friendly, fromOnePlayer, gets, give, ground, handOf, having,inAnyDiscard,inHand, is, its, lookAt, may, not, Overwhelm, onAttack, onlyIf, otherThan, Played, play, power, putOn,
  Raid, Restore, ready, remainingHp, reveal, Saboteur, Sentinel, self, thisCardIf, topCard, unit, unlessRefusedBy,
  upgrade, upTo, using, when, whenDefeated, whenever, whenPlayed, which, youControl, yourBase, 
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

/** Cards with only Heroism or Villainy, or with no aspect. */

export const neutral: Declarations<typeof facts> = {
  'admiral-motti-brazen-and-scornful': [whenDefeated(may(ready(a(unit('Villainy')))))],
  'snowtrooper-lieutenant': [
    whenPlayed(may(attackWith(a(unit()), when(is(attacker, unit('Imperial')), forAttack(attacker, gets(2, 0)))))),
  ],
  'viper-probe-droid': [whenPlayed(lookAt(handOf(anOpponent)))],
  'cell-block-guard': [Sentinel],
  'general-veers-blizzard-force-commander': [always(each(unit(another, friendly, 'Imperial')), gets(1, 1))],
  'tie-advanced': [whenPlayed(give(2, Experience, a(unit(another, friendly, 'Imperial'))))],
  'at-st': [Overwhelm],
  'i-am-your-father': [does(choose(a(unit(enemy)), (it) => unlessRefusedBy(controllerOf(it), deal(7, it), draw(3))))],
  'maximum-firepower': [
    does(
      choose(a(unit(friendly, 'Imperial')), (first) =>
        using(deals(first, power, a(unit())), (target) =>
          deals(a(unit(friendly, 'Imperial', otherThan(first))), power, target),
        ),
      ),
    ),
  ],
  'galactic-ambition': [
    does(using(play(unit(not('Heroism'), inHand), forFree), (it) => deal(its(cost, it), yourBase))),
  ],
  'r2-d2-ignoring-protocol': [
    whenever(
      [Played, Attack],
      using(lookAt(topCard), (it) => may(putOn('bottom', it))),
    ),
  ],
  'c-3po-protocol-droid': [
    whenever(
      [Played, Attack],
      using(chooseANumber, (number) =>
        using(lookAt(topCard), (it) =>
          when(is(it, costing(equalTo(number.amount))), may(and(reveal(it), drawThese(it)))),
        ),
      ),
    ),
  ],
  'rebel-pathfinder': [Saboteur],
  'fleet-lieutenant': [
    whenPlayed(may(attackWith(a(unit()), when(is(attacker, unit('Rebel')), forAttack(attacker, gets(2, 0)))))),
  ],
  'wing-leader': [whenPlayed(give(2, Experience, a(unit(another, friendly, 'Rebel'))))],
  'general-dodonna-massassi-group-commander': [always(each(unit(another, friendly, 'Rebel')), gets(1, 1))],
  'regional-sympathizers': [Restore(2)],
  snowspeeder: [Ambush, onAttack(exhaust(a(unit(enemy, 'Vehicle', ground))))],
  'medal-ceremony': [does(give(1, Experience, upTo(3, unit('Rebel', which(attacks)))))],
  'youre-my-only-hope': [
    does(
      using(lookAt(topCard), (it) =>
        may(play(it, costsLess(5), onlyIf(is(yourBase, having(remainingHp, atMost(5))), forFree))),
      ),
    ),
  ],
  'volunteer-soldier': [Raid(1), thisCardIf(youControl(unit('Trooper')), costsLess(1))],
  'frontier-at-rt': [asLongAs(youControl(unit(another, 'Vehicle')), self, Ambush)],
  'corellian-freighter': [Sentinel],
  confiscate: [does(defeat(a(upgrade())))],
  restock: [does(putOn('bottom', upTo(4, card(inAnyDiscard), fromOnePlayer), 'random'))],
};
