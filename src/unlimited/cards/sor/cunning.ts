// biome-ignore format: the names fill their lines
import {
  Ambush, a, action, alternativeCost, always, among, and, anOpponent, another, arenas, asLongAs, atMost,
  atRandom, attached, attachedTo, attachesTo, attacksEitherArena, attackWith, by, cantReady, card, cardsAreReadied,
  cardsPlayed, choose, chooseA, chooseModes, compare, cost, costing, costsLess, deal, defeat, defender, defendingPlayer,
  discard, does, draw, Exhaust, Experience, each, eachOpponent, enemy, entersPlay, entersPlayReady, entersReady, event,
  exhaust, exhausted, exhaustResources, forPhase, forRound, friendly, gets, give, giveBack, ground, handOf, happened,
  having, ifYouDo, inAnyDiscard,inHand, is, isAttacking, isLeader, isUnit, its, later, lookAt, may, named, names,
  nonLeader, not, onAttack, onDefense, or, pay, play, plays, power, putOn, Raid, ready, readyResources, regroupStarts,
  resource, returnToHand, reveal, Saboteur, Sentinel, Shield, Shielded, searchAndDraw, select, self, strikesFirst,
  survivesAttack, takeControl, theRestOf, timesHappened, topCard, topCards, unique, unit, upgrade, upTo, using, when,
  whenDefeated, whenever, whenPlayed, which, withChosen, you, youControl, 
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';
import { revealUntilYouStop } from './own-terms.ts';

export const cunning: Declarations<typeof facts> = {
  'isb-agent': [whenPlayed(ifYouDo(may(reveal(a(event(inHand)))), deal(1, a(unit()))))],
  'bib-fortuna-jabbas-majordomo': [Shielded, action([Exhaust], play(event(inHand), costsLess(1)))],
  'cartel-spacer': [
    whenPlayed(when(youControl(unit(another, 'Cunning')), exhaust(a(unit(enemy, costing(atMost(4))))))),
  ],
  'boba-fett-disintegrator': [
    onAttack(when(isAttacking(self, unit(exhausted, not(which(entersPlay, 'round')))), deal(3, defender))),
  ],
  'seventh-fleet-defender': [Shielded],
  'jabba-the-hutt-cunning-daimyo': [
    cardsPlayed(you, event('Trick'), costsLess(1)),
    whenPlayed(searchAndDraw(8, a(event('Trick')))),
  ],
  'bossk-deadly-stalker': [Ambush, whenever(plays(you, event()), may(deal(2, a(unit()))))],
  'bounty-hunter-crew': [Ambush, whenPlayed(may(returnToHand(a(event(inAnyDiscard)))))],
  'fetts-firespray-pursuing-the-bounty': [
    whenPlayed(when(youControl(card(named('Boba Fett', 'Jango Fett'))), ready(self))),
    action([pay(2)], exhaust(a(unit(not(unique))))),
  ],
  'chimaera-flagship-of-the-seventh-fleet': [
    Shielded,
    onAttack(
      using(chooseA(names), (name) =>
        by(anOpponent, and(reveal(handOf(you)), discard(a(card(inHand, withChosen(names, name)))))),
      ),
    ),
  ],
  'no-good-to-me-dead': [does(using(exhaust(a(unit())), (it) => forRound(it, cantReady)))],
  'i-had-no-choice': [
    does(
      choose(upTo(2, unit(nonLeader)), (pair) =>
        using(by(anOpponent, select(a(unit(among(pair))))), (it) =>
          and(returnToHand(it), putOn('bottom', theRestOf(pair))),
        ),
      ),
    ),
  ],
  'chopper-metal-menace': [
    asLongAs(youControl(unit(another, 'Spectre')), self, Raid(1)),
    onAttack(
      using(discard(topCards(1, defendingPlayer)), (it) => when(is(it, event()), exhaustResources(1, defendingPlayer))),
    ),
  ],
  'leia-organa-defiant-princess': [whenPlayed(or(readyResources(), exhaust(a(unit()))))],
  'lothal-insurgent': [
    whenPlayed(when(happened(plays(you, card(another))), by(eachOpponent, [draw(), discard(atRandom(card(inHand)))]))),
  ],
  'vanguard-ace': [whenPlayed(give(timesHappened(plays(you, card(another))), Experience, self))],
  'ezra-bridger-resourceful-troublemaker': [
    whenever(
      survivesAttack(self),
      using(lookAt(topCard), (it) => ifYouDo(may(play(it)), [], may(discard(it)))),
    ),
  ],
  'millennium-falcon-piece-of-junk': [
    entersPlayReady(self),
    whenever(cardsAreReadied, ifYouDo(may(pay(1)), [], returnToHand(self))),
  ],
  'rogue-operative': [Saboteur, Raid(2)],
  'auzituck-liberator-gunship': [Ambush],
  'chewbacca-loyal-companion': [Sentinel, onDefense(ready(self))],
  'lando-calrissian-responsible-businessman': [Saboteur, whenPlayed(returnToHand(upTo(2, resource(friendly))))],
  'han-solo-reluctant-hero': [Ambush, asLongAs(isAttacking(self), self, strikesFirst)],
  bamboozle: [
    alternativeCost(discard(a(card(another, 'Cunning', inHand)))),
    does(using(exhaust(a(unit())), (it) => returnToHand(each(upgrade(attachedTo(it)))))),
  ],
  'spark-of-rebellion': [does(using(lookAt(handOf(anOpponent)), (hand) => discard(a(card(among(hand))))))],
  'bodhi-rook-imperial-defector': [
    whenPlayed(using(lookAt(handOf(anOpponent)), (hand) => discard(a(card(not(isUnit), among(hand)))))),
  ],
  'cantina-bouncer': [whenPlayed(may(returnToHand(a(unit(nonLeader)))))],
  cunning: [
    does(
      chooseModes(
        { count: 2 },
        returnToHand(a(unit(nonLeader, having(power, atMost(4))))),
        forPhase(a(unit()), gets(4, 0)),
        exhaust(upTo(2, unit())),
        by(anOpponent, discard(atRandom(card(inHand)))),
      ),
    ),
  ],
  'greedo-slow-on-the-draw': [
    whenDefeated(using(may(discard(topCard)), (it) => when(is(it, not(unit())), deal(2, a(unit(ground)))))),
  ],
  'jawa-scavenger': [Saboteur],
  'mining-guild-tie-fighter': [onAttack(ifYouDo(may(pay(2)), draw()))],
  'crafty-smuggler': [Shielded],
  'outer-rim-headhunter': [Raid(1), onAttack(when(youControl(unit(isLeader)), may(exhaust(a(unit(nonLeader))))))],
  'pirated-starfighter': [Raid(1), whenPlayed(returnToHand(a(unit(friendly, nonLeader))))],
  'gamorrean-guards': [asLongAs(youControl(unit(another, 'Cunning')), self, Sentinel)],
  'strafing-gunship': [
    always(self, attacksEitherArena),
    asLongAs(isAttacking(self, unit(ground)), defender, gets(-2, 0)),
  ],
  'syndicate-lackeys': [Ambush],
  'smuggling-compartment': [attachesTo(unit('Vehicle')), always(attached, onAttack(readyResources()))],
  'snapshot-reflexes': [whenPlayed(may(attackWith(attached)))],
  disarm: [does(forPhase(a(unit(enemy)), gets(-4, 0)))],
  'shoot-first': [does(attackWith(a(unit()), gets(1, 0), strikesFirst))],
  'asteroid-sanctuary': [does(exhaust(a(unit(enemy))), give(1, Shield, a(unit(friendly, costing(atMost(3))))))],
  'sneak-attack': [
    does(ifYouDo(play(unit(inHand), costsLess(3), entersReady), (it) => later(regroupStarts, defeat(it)))),
  ],
  'surprise-strike': [does(attackWith(a(unit()), gets(3, 0)))],
  outmaneuver: [does(using(chooseA(arenas), (arena) => exhaust(each(unit(withChosen(arenas, arena))))))],
  waylay: [does(returnToHand(a(unit(nonLeader))))],
  'dont-get-cocky': [
    does(
      choose(a(unit()), (it) =>
        using(revealUntilYouStop, (shown) => [
          when(compare(its(cost, shown), atMost(7)), deal(its(cost, shown), it)),
          putOn('bottom', shown, 'random'),
        ]),
      ),
    ),
  ],
  'change-of-heart': [does(using(takeControl(a(unit(nonLeader))), (it) => later(regroupStarts, giveBack(it))))],
};
