// biome-ignore format: the names fill their lines
import {
  Ambush, a, action, allowPlaying, always, among, and, anOpponent, another, aPlayer, arenas, asLongAs, atMost, atRandom,
  attached, attachesTo, attacksAndDefeats, attackWith, base, by, capturedBy, captures, card, chooseA, choosePlayer,
  controlledBy, costing, count, create, Defeated, damageDealt, defender, defending, defendingPlayer, discard,
  discardFromHand, disclose, discloseAnyOf, does, draw, drawThese, Exhaust, each, eachOpponent, enemy, exactly, exhaust,
  exhausted, exhaustResources, forAttack, forPhase, friendly, gaining, gets, ground, Hidden, handOf, ifYouDo,
  ignoringPenalty, inArenaOf, inHand, is, isPlayed, isUnit, later, leaderCard, lookAt, loses, may, moved, named, names,
  nonLeader, not, onAttack, onDefense, otherThan, ownerOf, Played, Plot, pay, play, putOn, Raid, ready, readyResources,
  regroupStarts, rescue, returnToHand, reveal, Saboteur, Sentinel, Spy, searchAndDraw, select, self, sharing,
  takeControlWhileInPlay, topCard, topCards, traits, unit, upgrade, using, when, whenDefeated, whenever, whenPlayed,
  which, withChosen, you, youControl, yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

import { yourBaseWasJustAttacked } from './own-terms.ts';

export const cunning: Declarations<typeof facts> = {
  'screeching-tie-fighter': [onAttack(may(forPhase(a(unit(ground)), loses())))],
  'garindan-information-broker': [
    whenPlayed(
      using(chooseA(names), (name) =>
        using(lookAt(handOf(anOpponent)), (hand) => discard(a(card(among(hand), withChosen(names, name))))),
      ),
    ),
    Plot,
  ],
  'general-grievous-scuttling-to-safety': [Hidden, onDefense(returnToHand(self))],
  'darth-traya-lord-of-betrayal': [onAttack(may(ready(a(leaderCard(not(isUnit))))))],
  'lurking-snub-fighter': [whenPlayed(may(exhaust(a(unit())))), Plot],
  'soulless-one-swift-and-agile': [
    onAttack(ifYouDo(may(disclose('Cunning', 'Cunning', 'Villainy')), readyResources(2))),
  ],
  'trade-federation-delegates': [whenPlayed(create(2, Spy))],
  'grand-moff-tarkin-taking-krennics-achievement': [
    whenPlayed(takeControlWhileInPlay(a(unit(enemy, nonLeader, 'Vehicle')))),
  ],
  'grand-admiral-thrawn-grand-schemer': [
    whenPlayed(
      ifYouDo(by(anOpponent, may(select(a(unit(friendly, nonLeader)), -1))), (it) => captures(self, it), ready(self)),
    ),
    whenDefeated(captures(a(unit(friendly)), (it) => a(unit(enemy, nonLeader, inArenaOf(it))))),
  ],
  'fully-armed-and-operational': [does(when(yourBaseWasJustAttacked, play(unit(inHand), gaining(Ambush)))), Plot],
  arrest: [
    does(
      using(captures(yourBase, a(unit(enemy, nonLeader))), (it) =>
        later(regroupStarts, by(ownerOf(it), rescue(moved(it)))),
      ),
    ),
  ],
  'no-one-ever-knew': [does(exhaust(exactly(count(unit(friendly, 'Official')), unit(enemy))))],
  'furtive-handmaiden': [onAttack(ifYouDo(may(discardFromHand()), draw()))],
  'bail-organa-responding-to-catastrophe': [onAttack(ifYouDo(may(discardFromHand()), create(1, Spy)))],
  'bravo-squadron-fighter': [Saboteur],
  'junior-senator': [whenPlayed(may(returnToHand(a(upgrade(costing(atMost(3)))))))],
  'anakin-skywalker-secret-husband': [Hidden, asLongAs(youControl(card(named('Padmé Amidala'))), self, Raid(2))],
  'rebel-propagandist': [whenever([Played, Defeated], forPhase(a(unit(another, friendly)), gets(1, 0), Saboteur))],
  'tala-durith-i-can-get-you-inside': [always(each(unit(another, friendly)), Hidden), Plot],
  'blue-ace-colorful-racer': [Ambush, onAttack(ready(a(unit(enemy, exhausted))))],
  'obi-wan-kenobi-finding-what-doesnt-exist': [
    whenever(
      damageDealt({ by: self, kind: 'combat', to: base() }),
      using(discard(topCards(1, defendingPlayer)), (it) => allowPlaying(it, ignoringPenalty())),
    ),
  ],
  'emissaries-from-ryloth': [whenPlayed(may(forPhase(a(unit()), gets(-3, 0))))],
  'lightmaker-i-have-an-idea': [
    Raid(4),
    whenDefeated(using(chooseA(arenas), (arena) => exhaust(each(unit(enemy, withChosen(arenas, arena)))))),
  ],
  'hunter-extraordinary-tracker': [Saboteur, onAttack(when(is(defender, exhausted), forAttack(defender, gets(-4, 0))))],
  'the-mandalorian-cleaning-up-nevarro': [
    Ambush,
    whenever(attacksAndDefeats(self, unit()), may(captures(self, a(unit(enemy, nonLeader))))),
  ],
  'stolen-starpath-unit': [
    always(
      attached,
      onAttack(
        using(chooseA(names), (name) =>
          using(by(defendingPlayer, reveal(handOf(you))), (hand) =>
            create(count(card(among(hand), withChosen(names, name))), Spy),
          ),
        ),
      ),
    ),
  ],
  'faith-in-your-friends': [
    does(
      searchAndDraw(3, a(card())),
      ifYouDo(may(disclose('Cunning', 'Cunning', 'Cunning', 'Heroism', 'Heroism')), create(2, Spy)),
    ),
  ],
  'libertine-under-new-ownership': [
    always(self, gets(count(card(capturedBy(self))), 0)),
    whenPlayed(captures(a(unit(enemy)), a(unit(friendly, nonLeader)))),
  ],
  'a-wing': [Raid(1)],
  'emissarys-sheathipede': [whenDefeated(by(eachOpponent, may(readyResources())))],
  'regulations-bureaucrat': [action([Exhaust], exhaustResources(1, aPlayer))],
  'zenuas-shadow-fighter': [Hidden],
  'cikatro-vizago-business-is-what-matters': [
    onAttack(using(reveal(topCard), (it) => ifYouDo(by(anOpponent, may(pay(1))), [], drawThese(it)))),
  ],
  'ebon-hawk-cause-and-effect': [
    onAttack(
      using(may(discloseAnyOf(2, 'Heroism', 'Villainy')), (shown) => [
        when(is(shown, 'Heroism'), forAttack(self, gets(2, 0))),
        when(is(shown, 'Villainy'), forAttack(defender, gets(-4, 0))),
      ]),
    ),
  ],
  'hired-slicer': [
    onAttack(
      ifYouDo(reveal(topCards(2, aPlayer)), (shown) => [
        may(exhaust(a(unit(sharing(traits, shown))))),
        putOn('bottom', shown, 'random'),
      ]),
    ),
  ],
  'unruly-astromech': [Hidden, whenDefeated(exhaust(a(unit(enemy))))],
  'loan-shark': [Ambush, Raid(1)],
  'duchesss-investigators': [
    whenPlayed(ifYouDo(may(disclose('Cunning')), by(eachOpponent, discard(atRandom(card(inHand)))))),
  ],
  'vel-sartha-one-path-one-choice': [Raid(2), always(each(unit(enemy, exhausted, defending)), gets(-2, 0))],
  'synara-san-harboring-a-secret': [Hidden, onAttack(readyResources(count(unit(friendly))))],
  'sneaking-suspicion': [Plot],
  'special-modifications': [
    attachesTo(unit('Vehicle')),
    whenPlayed(when(is(attached, unit('Transport')), may(create(1, Spy)))),
  ],
  'accelerate-our-plans': [
    does(ifYouDo(exhaust(a(unit(friendly))), (it) => attackWith(a(unit(otherThan(it))), gets(3, 0)))),
  ],
  'catch-unawares': [does(attackWith(a(unit()), forAttack(defender, gets(-4, 0))))],
  'charged-with-espionage': [
    does(
      ifYouDo(
        may(disclose('Cunning', 'Cunning')),
        using(lookAt(handOf(anOpponent)), (hand) => discard(a(unit(among(hand))))),
      ),
    ),
  ],
  implicate: [does(forPhase(a(unit()), Sentinel, onDefense(create(1, Spy))))],
  'kreias-whispers': [does(draw(3), and(putOn('top', a(card(inHand))), putOn('bottom', a(card(another, inHand)))))],
  beguile: [
    does(
      using(choosePlayer(anOpponent), ({ player }) => [
        lookAt(handOf(player)),
        returnToHand(a(unit(nonLeader, costing(atMost(6)), controlledBy(player)))),
      ]),
    ),
  ],
  'bog-down-in-procedure': [
    does(using(exhaust(a(unit())), (it) => ifYouDo(may(disclose('Cunning')), exhaust(a(unit(otherThan(it))))))),
  ],
  'the-wrong-ride': [does(exhaustResources(2, anOpponent)), Plot],
  'undercover-operation': [
    does(using(ready(a(unit(which(isPlayed)))), (it) => when(is(it, costing(atMost(3))), create(1, Spy)))),
  ],
};
