// biome-ignore format: the names fill their lines
import {
  Ambush, Attack, a, action, allOf, allowPlaying, always, among, and, anOpponent, another, asLongAs, aspects, atLeast,
  atMost, atRandom, attached, attachedTo, attackWith, BattleDroid, by, CloneTrooper, Coordinate, cantBe, cantBeAttacked,
  capturedBy, captures, card, choose, combined, compare, controlledBy, cost, costing, costsLess, create, Defeated, deal,
  defeat, defender, defendingPlayer, discard, discardFromHand, does, draw, drawThese, Exhaust, Exploit, each,
  eachOpponent, enemy, entersPlayReady, entersReady, equalTo, event, exactly, exchangeControl, exhaust, exhausted,
  exhaustResources, forAttack, forEachPlayer, forPhase, friendly, gets, giveBack, ground, handOf, happened, having,
  ifYouDo, inDiscard, inHand, is, isAttacking, isDefeated, isReady, isToken, isUnit, its, later, leavesPlay, lessThan,
  lookAt, may, named, names, nonLeader, not, onAttack, or, outnumbers, ownedBy, Played, paidFor, pay, play, plays,
  power, putOn, Raid, ready, readyResources, regroupStarts, remainingHp, rescue, resourcesOf, returnToHand, reworded,Saboteur,
  Sentinel, search, searchAndDraw, select, self, sharing, takeControl, thatCard, theRestOf, thisCardIf, timesHappened,
  topCard, topCards, traits, unique, unit, unitOrBase, upgrade, upTo, using, when, whenDefeated, whenever, whenPlayed,
  which, you, youControl, yourBase, 
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';
import { oneOfEachOpponent } from './own-terms.ts';

export const cunning: Declarations<typeof facts> = {
  'soulless-one-customized-for-grievous': [
    onAttack(
      ifYouDo(
        may(exhaust(a(or(unit(friendly, 'Droid'), card(friendly, named('General Grievous')))))),
        forAttack(self, gets(2, 0)),
      ),
    ),
  ],
  'separatist-commando': [asLongAs(youControl(unit(another, 'Separatist')), self, Raid(2))],
  'elite-p-38-starfighter': [whenever([Played, Defeated], may(deal(1, a(unit()))))],
  'infiltrating-demolisher': [Exploit(1), Saboteur],
  'rush-clovis-banking-clan-scion': [
    Raid(2),
    onAttack(when(compare(resourcesOf(defendingPlayer, 'ready'), equalTo(0)), create(1, BattleDroid))),
  ],
  'tactical-droid-commander': [
    Exploit(2),
    whenever(plays(you, unit(another, 'Separatist')), may(exhaust(a(unit(costing(atMost(its(cost, thatCard)))))))),
  ],
  'ziro-the-hutt-colorful-schemer': [
    whenPlayed(forEachPlayer(eachOpponent, (them) => may(exhaust(a(unit(controlledBy(them))))))),
    onAttack(forEachPlayer(eachOpponent, (them) => may(exhaustResources(1, them)))),
  ],
  'san-hill-chairman-of-the-banking-clan': [
    Exploit(3),
    onAttack(readyResources(timesHappened(isDefeated(unit(friendly))))),
  ],
  'cad-bane-hostage-taker': [
    whenPlayed(captures(self, upTo(3, unit(enemy, nonLeader), combined(remainingHp, 8)))),
    onAttack(ifYouDo(by(defendingPlayer, may(rescue(a(card(capturedBy(self), ownedBy(you)))))), draw(2))),
  ],
  'wartime-profiteering': [
    does(
      using(lookAt(topCards(timesHappened(isDefeated(unit())))), (seen) =>
        and(drawThese(a(card(among(seen)))), putOn('bottom', theRestOf(seen), 'random')),
      ),
    ),
  ],
  'unnatural-life': [
    does(
      ifYouDo(play(unit(inDiscard, which(isDefeated)), costsLess(2), entersReady), (it) =>
        later(regroupStarts, defeat(it)),
      ),
    ),
  ],
  'on-the-doorstep': [does(using(create(3, BattleDroid), ready))],
  'wolf-pack-escort': [whenPlayed(may(returnToHand(a(unit(friendly, nonLeader, not('Vehicle'))))))],
  'padme-amidala-pursuing-peace': [Coordinate(onAttack(forPhase(a(unit(enemy)), gets(-3, 0))))],
  'r2-d2-full-of-solutions': [whenPlayed(ifYouDo(may(discardFromHand()), searchAndDraw(3, a(card()))))],
  'ahsoka-tano-always-ready-for-trouble': [
    asLongAs(outnumbers(anOpponent, unit(), you), self, Ambush),
    action([pay(2)], returnToHand(allOf(self, each(upgrade(attachedTo(self)))))),
  ],
  'sabine-wren-you-can-count-on-me': [
    asLongAs(is(self, exhausted), self, cantBeAttacked),
    onAttack(
      using(may(discard(topCard)), (it) => when(is(it, not(sharing(aspects, yourBase))), deal(2, a(unit(ground))))),
    ),
  ],
  'plo-koon-koh-to-yah': [Ambush, Coordinate(Raid(3))],
  'republic-attack-pod': [thisCardIf(youControl(unit(), atLeast(3)), costsLess(1))],
  'enfys-nest-champion-of-justice': [
    Saboteur,
    whenever([Played, Attack], may(returnToHand(a(unit(enemy, nonLeader, having(power, lessThan(its(power, self)))))))),
  ],
  'clear-the-field': [
    does(
      choose(a(unit(nonLeader, costing(atMost(3)))), (it) =>
        returnToHand(allOf(it, each(unit(enemy, nonLeader, sharing(names, it))))),
      ),
    ),
  ],
  'creative-thinking': [does(exhaust(a(unit(not(unique)))), create(1, CloneTrooper))],
  'aid-from-the-innocent': [
    does(
      using(search(10, exactly(2, card('Heroism', not(isUnit)))), (found) =>
        using(discard(found), (cards) => allowPlaying(cards, costsLess(2))),
      ),
    ),
  ],
  'jar-jar-binks-foolish-gungan': [onAttack(deal(2, atRandom(unitOrBase())))],
  'chancellor-palpatine-wartime-chancellor': [
    entersPlayReady(unit(friendly, isToken)),
    onAttack(when(happened(leavesPlay(unit())), create(1, CloneTrooper))),
  ],
  'impropriety-among-thieves': [
    does(
      ifYouDo(select(a(unit(friendly, isReady, nonLeader)), -1), (mine) =>
        ifYouDo(select(oneOfEachOpponent(unit(enemy, isReady, nonLeader)), -1), (theirs) => [
          reworded(
            'each player takes control of the chosen unit of their right-hand neighbour',
            exchangeControl(mine, theirs),
          ),
          later(regroupStarts, giveBack(allOf(mine, theirs))),
        ]),
      ),
    ),
  ],
  'clone-dive-trooper': [Coordinate(asLongAs(isAttacking(self), defender, gets(-2, 0)))],
  'independent-senator': [action([pay(2), Exhaust], exhaust(a(unit(having(power, atMost(4))))))],
  'b1-security-team': [Sentinel],
  'favorable-delegate': [whenPlayed(draw()), whenDefeated(discardFromHand())],
  'lux-bonteri-renegade-separatist': [
    whenever(
      plays(anOpponent, card()),
      when(compare(paidFor(thatCard), lessThan(its(cost, thatCard))), or(ready(a(unit())), exhaust(a(unit())))),
    ),
  ],
  'sly-moore-secretive-advisor': [
    whenPlayed(using(takeControl(a(unit(enemy, isToken))), (it) => [ready(it), later(regroupStarts, giveBack(it))])),
  ],
  'freelance-assassin': [whenPlayed(ifYouDo(may(pay(2)), deal(2, a(unit()))))],
  'sanctioners-shuttle': [Coordinate(whenPlayed(captures(self, a(unit(enemy, nonLeader, costing(atMost(3)))))))],
  'hidden-sharpshooter': [Ambush],
  'geonosis-patrol-fighter': [Exploit(2), whenPlayed(may(returnToHand(a(unit(nonLeader, costing(atMost(3)))))))],
  'fives-in-search-of-truth': [
    Saboteur,
    whenever(plays(you, event()), ifYouDo(may(putOn('bottom', a(unit('Clone', inDiscard)))), draw())),
  ],
  'tri-droid-suppressor': [Exploit(2), whenPlayed(exhaust(a(unit(enemy, ground))))],
  'droid-cohort': [always(attached, whenDefeated(create(1, BattleDroid)))],
  'on-top-of-things': [whenPlayed(forPhase(attached, cantBeAttacked))],
  'shadowed-intentions': [always(attached, always(self, cantBe('captured', 'defeated', 'returned to hand')))],
  'in-pursuit': [does(ifYouDo(exhaust(a(unit(friendly))), exhaust(a(unit(enemy)))))],
  'political-pressure': [
    does(ifYouDo(by(anOpponent, may(discard(atRandom(card(inHand))))), [], create(2, BattleDroid))),
  ],
  'unmasking-the-conspiracy': [
    does(
      ifYouDo(
        discardFromHand(),
        using(lookAt(handOf(anOpponent)), (hand) => discard(a(card(among(hand))))),
      ),
    ),
  ],
  'breaking-in': [does(attackWith(a(unit()), gets(2, 0), Saboteur))],
  'now-there-are-two-of-them': [
    does(
      when(
        youControl(unit(), equalTo(1)),
        play(unit(not('Vehicle'), inHand, sharing(traits, unit(friendly))), costsLess(5)),
      ),
    ),
  ],
  'prisoner-of-war': [
    does(
      choose(a(unit(friendly)), (guard) =>
        using(captures(guard, a(unit(enemy, nonLeader, not('Vehicle')))), (it) =>
          when(is(it, costing(lessThan(its(cost, guard)))), create(2, BattleDroid)),
        ),
      ),
    ),
  ],
};
