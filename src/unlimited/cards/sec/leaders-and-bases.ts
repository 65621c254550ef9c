// biome-ignore format: the names fill their lines
import {
  Ambush, a, action, always, among, another, asLongAs, aspects, atLeast, atMost, attackWith, base, by,
  cantBe, cantBeAttacked, captures, card, cardsPlayed, choose, compare, controllerOf, cost, costing, costsLess, count,
  create, damage, damageDealt, damaged, deal, deals, defendingPlayer, deploy, deploying, discard, discardFromHand,
  discards, discloseAnyOf, draw, Exhaust, Experience, each, enemy, entersPlayReady, exhaust, exhausted, friendly,
  gaining, gets, give, handOf, happened, having, heal, hostOf, ifYouDo, ignoringPenalty, inDiscard, inHand, inHandOf,
  is, isDefeated, isDefeatedAttacking, isReady, isToken, its, leader, lessThan, lookAt, may, moreThan, nextPlayed, not,
  Overwhelm, on, onAttack, onceEachRound, oneOrMore, otherThan, pay, play, plays, putInResources, Raid, Restore, ready,
  resource, returnToHand, reveals, Saboteur, Spy, searchAndDraw, select, self, sharing, so, 
  someOpponent,survivesAttack,
  survivesWithoutHp, thatCard, thatMuch, thereIs, topCard, topCards, unit, unitOrBase, upgrade, upTo, using, when,
  whenDeployed, whenever, which, withKeyword, you, youControl, youHaveInitiative, youHaveResources, yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

const inspireAnOutsider = ifYouDo(discloseAnyOf(1, 'Vigilance', 'Command', 'Aggression', 'Cunning', 'Heroism'), (it) =>
  give(1, Experience, a(unit(not(sharing(aspects, it))))),
);
const onYourOwn = on(unit(friendly, not('Vehicle')));
const youShowYourHand = [reveals, discards].map((shows) => oneOrMore(so(shows(you, card()), 'from hand')));

export const leadersAndBases: Declarations<typeof facts> = {
  'chancellor-palpatine-how-liberty-dies': leader({
    leaderSide: [action([pay(1), Exhaust], searchAndDraw(5, a(card(withKeyword('Plot')))))],
    unitSide: [whenDeployed(nextPlayed(card(), 'using Plot', costsLess(3)))],
  }),
  'jabba-the-hutt-wonderful-human-being': leader({
    leaderSide: [
      action(
        [pay(1), Exhaust],
        choose(a(unit(friendly, damaged)), (it) =>
          when(is(it, having(damage, atLeast(3))), deals(it, 2, a(unit(enemy))), deals(it, 1, a(unit(enemy)))),
        ),
      ),
    ],
    unitSide: [
      onceEachRound(
        whenever(
          damageDealt({ to: unit(another, friendly), survives: true }),
          may(deal(thatMuch, a(unit(enemy)), { from: thatCard })),
        ),
      ),
    ],
  }),
  'lama-su-we-modified-their-genetics': leader({
    leaderSide: [
      action(
        [Exhaust],
        ifYouDo(play(upgrade(inHand, onYourOwn), costsLess(1)), (it) => deal(1, hostOf(it))),
      ),
    ],
    unitSide: [whenever(survivesAttack(self), may(play(upgrade(inDiscard, onYourOwn), costsLess(1))))],
  }),
  'leia-organa-of-a-secret-bloodline': leader({
    leaderSide: [action([pay(1), Exhaust], inspireAnOutsider)],
    unitSide: [onAttack(may(inspireAnOutsider))],
  }),
  'satine-kryze-standing-on-principles': leader({
    leaderSide: [
      action(
        [Exhaust],
        ifYouDo(heal(upTo(2), a(unit())), (healed) => deal(healed.amount, yourBase)),
      ),
    ],
    unitSide: [Restore(4)],
  }),
  'colonel-yularen-this-is-why-we-plan': leader({
    leaderSide: [
      action(
        [Exhaust],
        using(attackWith(a(unit())), (it) => may(attackWith(a(unit(otherThan(it), costing(lessThan(its(cost, it)))))))),
      ),
    ],
    unitSide: [whenever(survivesAttack(self), may(attackWith(a(unit(another, costing(atMost(4)))))))],
  }),
  'dryden-vos-i-never-ask-twice': leader({
    leaderSide: [
      action(
        [Exhaust, discard(a(card(inHand, costing(atLeast(6)))))],
        play(unit(inHand, costing(atMost(5))), gaining(Ambush)),
      ),
    ],
    unitSide: [Overwhelm, action([discardFromHand()], play(unit(inHand), gaining(Ambush)))],
  }),
  'bail-organa-doing-everything-he-can': leader({
    leaderSide: [
      action(
        [pay(1), Exhaust],
        when(
          happened(isDefeated(unit(friendly))),
          ifYouDo(returnToHand(a(resource(friendly))), putInResources(topCard)),
        ),
      ),
    ],
    deploysBy: [deploying(action([Exhaust, discardFromHand(2)], when(youHaveResources(4), deploy)))],
    unitSide: [whenever(so(plays(you, card()), 'from the resources'), heal(1, yourBase))],
  }),
  'mon-mothma-forming-a-coalition': leader({
    bothSides: [cardsPlayed(you, unit(not('Villainy'), 'Official'), ignoringPenalty())],
    unitSide: [always(each(unit(another, friendly, 'Official')), gets(0, 1))],
  }),
  'dedra-meero-not-wasting-time': leader({
    leaderSide: [
      action(
        [pay(1), Exhaust],
        choose(a(unit(enemy)), (it) => ifYouDo(by(controllerOf(it), may(deal(2, it))), [], draw())),
      ),
    ],
    unitSide: [
      asLongAs(
        someOpponent((them) => compare(count(card(inHand)), moreThan(count(card(inHandOf(them)))))),
        self,
        Raid(2),
      ),
    ],
  }),
  'governor-pryce-tyrant-of-lothal': leader({
    leaderSide: [action([pay(1), Exhaust], ready(a(unit(isToken))))],
    unitSide: [always(self, gets(count(unit(friendly, isReady, isToken)), 0)), onAttack(create(1, Spy))],
  }),
  'cassian-andor-climb': leader({
    leaderSide: [
      always(
        each(
          unit(
            friendly,
            which((it) => damageDealt({ by: it, to: base(enemy) })),
          ),
        ),
        cantBeAttacked,
      ),
    ],
    unitSide: [Overwhelm, asLongAs(youHaveInitiative, self, survivesWithoutHp, cantBe('defeated'))],
  }),
  'luthen-rael-dont-you-want-to-fight-for-real': leader({
    leaderSide: [whenever(isDefeatedAttacking(unit(friendly)), ifYouDo(may(exhaust(self)), deal(1, a(unitOrBase()))))],
    unitSide: [whenever(isDefeatedAttacking(unit(friendly)), may(deal(2, a(unitOrBase()))))],
  }),
  'sly-moore-cipher-in-the-dark': leader({
    leaderSide: [action([pay(1), Exhaust], when(thereIs(unit(exhausted), atLeast(4)), create(1, Spy)))],
    unitSide: [onAttack(may(deal(2, a(unit(exhausted)))))],
  }),
  'c-3po-human-cyborg-relations': leader({
    leaderSide: [action([pay(1), Exhaust], when(youControl(unit(exhausted)), exhaust(a(unit()))))],
    unitSide: [onAttack(when(youControl(unit(another, exhausted)), may(exhaust(a(unit())))))],
  }),
  'padme-amidala-what-do-you-have-to-hide': leader({
    leaderSide: [whenever(youShowYourHand, ifYouDo(may(exhaust(self)), deal(1, a(unit()))))],
    unitSide: [whenever(youShowYourHand, may(deal(1, a(unit()))))],
  }),
  'sabe-queens-shadow': leader({
    leaderSide: [
      whenever(
        damageDealt({ by: unit(friendly), kind: 'combat', to: base() }),
        ifYouDo(
          may(exhaust(self)),
          using(lookAt(topCards(2, defendingPlayer)), (seen) => discard(a(card(among(seen))))),
        ),
      ),
    ],
    unitSide: [
      Raid(1),
      whenever(
        damageDealt({ by: self, kind: 'combat', to: base() }),
        using(lookAt(handOf(defendingPlayer)), (hand) =>
          ifYouDo(may(discard(a(card(among(hand))))), by(defendingPlayer, draw())),
        ),
      ),
    ],
  }),
  'dj-need-a-lift': leader({
    leaderSide: [
      action(
        [Exhaust],
        ifYouDo(select(a(unit(friendly)), 1), (guard) =>
          using(play(unit(inHand), costsLess(1)), (it) => captures(guard, it)),
        ),
      ),
    ],
    unitSide: [Saboteur, entersPlayReady(unit(friendly), 'by being rescued')],
  }),
};
