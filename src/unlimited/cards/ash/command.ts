// biome-ignore format: the names fill their lines
import {
  Advantage, Ambush, Attack, a, action, always, and, another, anyNumberOf, asLongAs, atLeast, atMost, atThePriceOf,
  attached, attachesTo, attacksEitherArena, attackWith, cantAttackBases, cantBeAttacked, captures, card, choose,
  combined, cost, costing, costs, costsLess, count, create, createsTokens, Defeated, damageDealt, deal, deals, defeat,
  defenderFell, divide, does, double, draw, Exhaust, each, eachOpponent, enemy, excessGoesTo, exhausted, forFree,
  forPhase, friendly, gainsTrait, gets, give, ground, Hidden, happened, having, heal, ifYouDo, inArenaOf, inDiscard,
  inHand, instead, is, isALeader, isAttacked, isDefeated, isLeader, its, lessThan, Mandalorian, may, moved, named,
  nonLeader, not, Overwhelm, onAttack, onceEachRound, onlyIf, or, otherThan, outnumbers, Played, pay, play, playEach,
  playSeveral, plays, power, putInResources, putOn, Raid, Restore, ready, returnToHand, reveal, Saboteur, Sentinel,
  Support, search, searchAndDraw, select, self, sharing, space, thatCard, thisCardIf, times, topCard, traits, unique,
  unit, using, when, whenAttackEnds, whenDefeated, whenever, whenPlayed, which, you, youControl, youHaveInitiative,
  yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

import { providesAspects, withSeveralKeywords } from './own-terms.ts';
import { leavesAMandalorian, onlyNonVehicles } from './phrases.ts';

export const command: Declarations<typeof facts> = {
  'grand-admiral-thrawn-orchestrating-his-return': [Support, whenAttackEnds(when(defenderFell, ready(self)))],
  'wicket-yub-nub': [Saboteur, always(self, cantAttackBases)],
  'tatooine-repulsor-train': [
    asLongAs(youControl(unit(exhausted), atLeast(2)), self, cantBeAttacked),
    onAttack(deal(times(2, count(unit(friendly, exhausted))), a(unit(ground)))),
  ],
  'rukh-from-the-shadows': [Support, whenAttackEnds(when(defenderFell, may(give(3, Advantage, a(unit())))))],
  'red-leader-strike-the-reactor': [Support, always(self, attacksEitherArena)],
  'purrgil-ultra': [
    whenever(
      [Played, Defeated],
      ifYouDo(may(returnToHand(a(unit(another, friendly, nonLeader)))), (it) => deal(its(cost, it), a(unit()))),
    ),
  ],
  'captain-pellaeon-plotting-from-the-shadows': [asLongAs(happened(isDefeated(unit(isLeader))), self, Raid(3))],
  'moff-jerjerrod-we-shall-redouble-our-efforts': [
    instead(createsTokens(you), atThePriceOf(may(defeat(self)), double)),
  ],
  'remnant-interceptor': [Support, Restore(1)],
  'forest-patroller': [Overwhelm, Restore(1)],
  'moff-gideon-remnant-commander': [
    Sentinel,
    whenDefeated(may(returnToHand(a(unit(not(unique), 'Imperial', inDiscard))))),
  ],
  'at-st-raider': [asLongAs(youControl(unit(another, not(unique))), self, Ambush)],
  'gozanti-assault-carrier': [Support, onAttack(forPhase(self, Sentinel))],
  'gallius-rax-counselor-to-the-empire': [always(each(unit(another, friendly, withSeveralKeywords)), gets(2, 2))],
  'the-great-mothers-with-strange-magicks': [
    Support,
    whenAttackEnds(
      defeat(
        each(
          unit(
            nonLeader,
            which((it) => damageDealt({ by: self, kind: 'combat', to: it }), 'attack'),
          ),
        ),
      ),
    ),
  ],
  'ravager-final-imperial-command': [
    Restore(2),
    whenever(plays(you, unit()), may(deals(thatCard, power, a(unit(inArenaOf(thatCard)))))),
  ],
  'long-live-the-empire': [does(ifYouDo(defeat(a(unit(friendly, 'Imperial'))), putInResources(topCard)))],
  'dathomiri-magicks': [
    thisCardIf(youControl(unit('Force')), costsLess(1)),
    does(playSeveral(3, unit(not('Vehicle'), inDiscard, costing(atMost(2))), forFree)),
  ],
  'bo-katan-kryze-for-all-of-mandalore': [asLongAs(youControl(unit(another, 'Mandalorian')), self, Raid(2))],
  'pathfinder-sergeant': [Ambush, Restore(1)],
  'clan-wren-loyalist': [whenPlayed(searchAndDraw(5, a(card(sharing(traits, unit(friendly))))))],
  'crix-madine-strike-team-strategist': [
    whenPlayed(
      may(
        play(
          unit('Heroism', inHand),
          ...[ground, space].map((arena) => onlyIf(outnumbers(you, unit(arena), eachOpponent), costsLess(2))),
        ),
      ),
    ),
  ],
  't-6-shuttle-1974-with-a-mentors-dedication': [
    Sentinel,
    action(
      [Exhaust],
      using(forPhase(a(unit(another)), gets(2, 2)), (it) => may(attackWith(it))),
    ),
  ],
  'admiral-ackbar-assume-attack-coordinates': [
    whenPlayed(
      ifYouDo(
        may(defeat(self)),
        using(search(10, anyNumberOf(unit(space), combined(cost, 5))), (found) =>
          playEach(found, 'as a unit', forFree),
        ),
      ),
    ),
  ],
  'children-of-the-watch': [whenPlayed(create(2, Mandalorian))],
  'luke-skywalker-answering-the-call': [
    Restore(1),
    whenPlayed(when(youControl(unit(), atLeast(4)), deal(3, each(unit(enemy))))),
  ],
  'mandalorian-flagship-captured-from-the-empire': [
    asLongAs(youControl(unit(isLeader)), self, Ambush),
    always(self, gets(count(unit(another, friendly, 'Mandalorian')), 0)),
  ],
  'sabines-lightsaber-not-alone': [
    onlyNonVehicles,
    asLongAs(or(is(attached, named('Sabine Wren')), is(attached, unit('Force'))), attached, Restore(2)),
  ],
  'the-student-guides-the-master': [
    does(
      forPhase(a(unit(friendly)), (it) =>
        gets(count(unit(friendly, otherThan(it), having(power, lessThan(its(power, it))))), 0),
      ),
    ),
  ],
  'ant-droid': [whenDefeated(draw())],
  'outland-protector': [Sentinel],
  '8d8-daimyos-majordomo': [
    Hidden,
    action([Exhaust], ifYouDo(deal(1, a(unit(another, friendly))), searchAndDraw(5, a(unit())))),
  ],
  'greef-karga-introductions-are-in-order': [
    action([pay(1), Exhaust], when(happened(isAttacked(yourBase)), create(1, Mandalorian))),
  ],
  'warrior-of-clan-kryze': [asLongAs(youControl(unit(another, exhausted)), self, Sentinel)],
  blurrg: [Support, Overwhelm],
  'lang-arrogant-mercenary': [action([Exhaust], deals(self, power, a(unit(ground))))],
  'protectorate-fighter': [whenPlayed(when(youControl(unit(unique)), create(1, Mandalorian)))],
  'stolen-eta-shuttle': [Hidden, asLongAs(youHaveInitiative, self, gets(2, 0))],
  'survivors-langskib': [Sentinel],
  'the-twins-we-dont-want-war': [
    whenever([Played, Attack], may(forPhase(a(unit(another, friendly)), Sentinel))),
    whenever(isDefeated(unit(another, friendly)), heal(1, yourBase)),
  ],
  'bothan-5-new-republic-prison-ship': [
    onceEachRound(
      whenever(
        isDefeated(unit(another, friendly, not('Vehicle'))),
        when(is(moved(thatCard), inDiscard), may(captures(self, moved(thatCard)))),
      ),
    ),
  ],
  'defenders-of-the-forest': [Ambush, Overwhelm],
  'fang-fighter-squadron': [Support],
  'queen-soruna-willing-to-fight': [
    whenever(
      [Played, Attack],
      ifYouDo(may(reveal(a(unit(inHand)))), (it) => deal(3, a(unit(sharing(costs, it))))),
    ),
  ],
  'trask-walker': [
    whenever(
      [Played, Attack],
      ifYouDo(select(a(unit(inDiscard, costing(atMost(7)))), 1), (it) =>
        or(and(putOn('bottom', it), heal(3, yourBase)), returnToHand(it)),
      ),
    ),
  ],
  'warriors-legacy': [always(attached, leavesAMandalorian)],
  'the-darksaber-icon-of-leadership': [
    attachesTo(unit(unique, not('Vehicle'))),
    always(attached, isALeader, gainsTrait('Mandalorian')),
    always(attached, always(self, providesAspects)),
  ],
  'display-of-strength': [does(forPhase(a(unit()), gets(3, 3)))],
  'wipe-them-out': [does(attackWith(a(unit()), excessGoesTo('another unit')))],
  'turning-the-tide': [does(deal(count(unit(friendly)), a(unit())))],
  'hold-them-off': [
    does(choose(a(unit(friendly)), (it) => divide(its(power, it), unit(inArenaOf(it)), { from: it, anyNumber: true }))),
  ],
  'stronger-together': [does(create(2, Mandalorian))],
};
