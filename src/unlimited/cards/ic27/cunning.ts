// biome-ignore format: the names fill their lines
import {
  Ambush, Attack, a, allOrNothing, allSharing, always, among, and, anOpponent, another, arenas, asLongAs, atMost,
  atRandom, attackWith, by, card, chooseOne, combined, cost, costing, costsLess, Defeated, damaged, deal, defender,
  discard, discardFromHand, does, draw, each, enemy, event, exactly, exhaust, exhausted, forAttack, forFree, forPhase,
  friendly, gets, give, ground, handOf, ifYouDo, inDiscard, inHand, is, isUnit, lookAt, may, moved, nextPlayed,
  nonLeader, not, onAttack, ownerOf, Played, pay, play, putInResources, putOn, Raid, readyResources, resource,
  returnToHand, reveal, Saboteur, Sentinel, Shield, Shielded, search, searchAndDraw, self, strikesLast, topCard, unit,
  upTo, using, wasDefeated, when, whenAttackEnds, whenDefeated, whenever, whenPlayed,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';
import { limitsEnemyReadying, losesWhenDefeated, replacesAttacker } from './own-terms.ts';

export const cunning: Declarations<typeof facts> = {
  'banshee-scream-machine': [
    onAttack(may(using(search(5, a(card(not(isUnit)))), (it) => and(reveal(it), putOn('top', it))))),
  ],
  'greedo-big-timer': [Ambush, always(self, strikesLast)],
  'wat-tambor-warped-warbling': [Sentinel, whenPlayed(may(attackWith(a(unit()))))],
  'jango-fett-straight-shooter': [
    Ambush,
    whenDefeated(ifYouDo(may(discardFromHand()), returnToHand(a(event(inDiscard))))),
  ],
  'poggle-the-lesser-secret-designs': [
    onAttack(ifYouDo(may(allOrNothing(pay(1), discardFromHand())), nextPlayed(card(), costsLess(3)))),
  ],
  'boba-fett-compensated-if-he-dies': [whenAttackEnds(when(is(defender, wasDefeated), may(readyResources(2))))],
  'asajj-ventress-death-from-above': [replacesAttacker(unit(friendly, nonLeader, ground), 5, 'Cunning', 'Villainy')],
  'count-dooku-silver-tongued': [...limitsEnemyReadying, whenPlayed(may(exhaust(a(unit()))))],
  'the-invisible-hand-confederate-might': [whenever([Played, Defeated], nextPlayed(card(), costsLess(9)))],
  'r2-d2-the-first-protagonist': [
    onAttack(
      chooseOne(
        readyResources(),
        deal(1, a(unit(ground))),
        using(lookAt(topCard), (it) => may(discard(it))),
      ),
    ),
  ],
  'greef-karga-i-celebrate-your-success': [Raid(3)],
  'han-solo-gamblin-man': [Saboteur, whenPlayed(searchAndDraw(10, a(card())), discard(atRandom(card(inHand))))],
  'the-mandalorian-from-the-shadows': [
    Shielded,
    onAttack(when(is(defender, exhausted), forAttack(defender, gets(-4, 0)))),
  ],
  'millennium-falcon-ya-hoo': [
    whenAttackEnds(
      ifYouDo(
        may(pay(1)),
        using(returnToHand(a(unit(friendly, costing(atMost(3))))), (it) =>
          when(is(moved(it), inHand), may(play(moved(it), 'as a unit', forFree))),
        ),
      ),
    ),
  ],
  'princess-leia-calculated-distraction': [
    whenever([Played, Attack], exhaust(upTo(2, unit(), allSharing(arenas), combined(cost, 4)))),
  ],
  'tantive-iv-for-alderaan': [always(each(unit(another, friendly, 'Rebel')), Raid(2), Saboteur)],
  'chewbacca-cool-backpack': [Sentinel, asLongAs(is(self, damaged), self, gets(4, 0))],
  'bo-katan-kryze-right-place-right-time': [Shielded, whenPlayed(forPhase(each(unit(enemy)), gets(-7, 0)))],
  'luke-skywalker-overplaying-his-hand': [
    whenPlayed(ifYouDo(may(putOn('bottom', a(unit(enemy, nonLeader)))), (it) => by(ownerOf(it), draw(2)))),
  ],
  'ive-got-a-bad-feeling': [does(returnToHand(a(unit(nonLeader)))), does(give(1, Shield, a(unit(friendly))))],
  'lando-calrissian-check-this-out': [
    whenPlayed(returnToHand(exactly(3, resource(friendly))), may(putInResources(upTo(3, card(inHand))))),
  ],
  'cunning-ploy': [
    does(
      using(lookAt(handOf(anOpponent)), (hand) =>
        ifYouDo(may(discard(a(card(among(hand))))), (it) => by(ownerOf(it), draw())),
      ),
    ),
    does(exhaust(a(unit(enemy)))),
    does(may(attackWith(a(unit()), gets(3, 0)))),
  ],
  'razor-crest-stay-off-the-ice': [always(each(unit()), losesWhenDefeated)],
};
