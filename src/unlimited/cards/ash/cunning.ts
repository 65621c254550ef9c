// biome-ignore format: the names fill their lines
import {
  Advantage, Ambush, Attack, a, action, allOf, always, ambushing, among, anOpponent, another, anyNumberOf, aPlayer,
  arenas, asLongAs, atMost, attached, attachedTo, attaches, attachesTo, attacker, attackWith, by, card, choose, chooseA,
  chooseANumber, controlledBy, controls, costing, count, Defeated, damageDealt, deal, defeat, defenderFell,
  defendingPlayer, discard, discardFromHand, distribute, does, draw, Exhaust, each, enemy, entersPlayReady, equalTo,
  event, exhaust, exhausted, exhaustResources, firstPlayed, forAttack, forFree, forPhase, friendly, gainsAbilitiesOf,
  gets, give, giveBack, ground, Hidden, handOf, happened, having, heal, ifYouDo, ignoringPenalty, inArenaOf, inHand, is,
  isAttacking, isLeader, isUnit, itHappened, its, later, leavesPlay, lookAt, may, moved, nonLeader, not, on, onAttack,
  onceEachRound, onDefense, oneOrMore, ownerOf, Played, pay, play, power, Restore, readyResources, regroupStarts,
  returnToHand, Saboteur, Sentinel, Shield, Shielded, Support, search, searchAndDraw, self, so, space, strikesFirst,
  takeControl, times, topCard, unit, upgrade, upgraded, upTo, using, when, whenAttackEnds, whenDefeated, whenever,
  whenPlayed, withChosen, withKeyword, you, youControl, yourBase,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';

import { dealsUnpreventably, friendlyUnderworld } from './own-terms.ts';
import { onlyNonVehicles } from './phrases.ts';

export const cunning: Declarations<typeof facts> = {
  'jabba-the-hutt-eminence-of-tatooine': [
    Restore(2),
    whenPlayed(
      using(may(returnToHand(a(upgrade()))), (it) => when(is(moved(it), inHand), may(play(moved(it), forFree)))),
    ),
  ],
  'corona-four-justice-for-alderaan': [
    onAttack(may(forPhase(a(unit()), gets(-2, 0)))),
    whenDefeated(may(defeat(a(unit(nonLeader, having(power, equalTo(0))))))),
  ],
  'barriss-offee-redeeming-herself': [
    whenPlayed(using(heal(upTo(2), a(unit())), (it) => give(it.amount, Advantage, it))),
  ],
  'emperors-messenger': [Support, onAttack(readyResources(1, aPlayer))],
  'shin-hatis-fiend-fighter-compact-and-agile': [
    whenDefeated(
      when(
        itHappened(so(Defeated, 'by combat damage')),
        may(give(2, Advantage, a(unit()))),
        may(give(3, Advantage, a(unit()))),
      ),
    ),
  ],
  'fennec-shand-the-galaxy-is-dangerous': [Ambush, Saboteur],
  'emperors-champion': [Shielded, Saboteur],
  'snub-fighter-squadron': [Ambush, whenPlayed(deal(1, a(unit(space))))],
  'helgait-dooku-was-a-visionary': [whenDefeated(may(distribute(its(power, self), Advantage, unit(friendly))))],
  'gorian-shards-corsair-pirate-warship': [
    always(friendlyUnderworld, dealsUnpreventably),
    whenever([Played, Attack], may(deal(2, a(unit())))),
  ],
  'executor-final-destruction-of-the-alliance': [
    always(self, gets(count(upgrade(on(unit(another, friendly)))), 0)),
    whenPlayed(give(1, Advantage, each(unit(another, friendly)))),
  ],
  'nowhere-to-hide': [always(attached, Sentinel)],
  'there-is-no-conflict': [whenPlayed(returnToHand(anyNumberOf(upgrade(another, attachedTo(attached)))))],
  rehabilitation: [
    does(
      choose(a(unit(nonLeader)), (it) => [
        forPhase(it, gets(-3, 0)),
        takeControl(it),
        later(regroupStarts, giveBack(it)),
      ]),
    ),
  ],
  'carson-teva-theres-something-going-on': [Support, asLongAs(isAttacking(self), self, strikesFirst)],
  'mandos-n-1-starfighter-faster-than-a-fathier': [
    Support,
    onAttack(ifYouDo(may(exhaust(a(card(friendly, isLeader, not(on(unit())))))), forAttack(self, gets(2, 0)))),
  ],
  'blade-three-bane-of-the-devastator': [whenever(damageDealt({ to: yourBase }), give(1, Advantage, self))],
  'inspiring-veteran': [whenPlayed(give(1, Advantage, upTo(3, unit(exhausted))))],
  'kelleran-beq-where-are-the-others': [Ambush, always(self, gets(count(unit(another, having(power, equalTo(0)))), 0))],
  'heroic-purrgil': [Ambush, asLongAs(is(self, ambushing), self, gets(2, 0))],
  'sabine-wren-i-learned-the-hard-way': [
    Shielded,
    whenever(oneOrMore(attaches(upgrade(), self)), may(exhaust(a(unit(ground))))),
  ],
  'ezra-bridger-the-force-is-all-i-need': [
    Support,
    onAttack(when(is(self, upgraded), may(forPhase(a(unit()), gets(-3, 0))))),
  ],
  'ddc-defender': [
    onlyNonVehicles,
    always(attached, onDefense(may(using(deal(1, a(unit(inArenaOf(self)))), exhaust)))),
  ],
  'fateful-goodbye': [
    does(
      when(
        happened(leavesPlay(unit(friendly, isLeader))),
        distribute(5, Advantage, unit(friendly)),
        when(happened(leavesPlay(unit(friendly))), distribute(3, Advantage, unit(friendly))),
      ),
    ),
  ],
  'peli-motto-you-bring-the-cash': [Shielded, firstPlayed('phase', you, card(not(isUnit)), ignoringPenalty())],
  'womp-rat': [Hidden],
  'amnesty-officer': [whenPlayed(may(exhaust(a(unit(withKeyword())))))],
  'flanking-tie-interceptor': [Support],
  'mandalorian-scout': [whenDefeated(exhaustResources(1, you))],
  'mayors-majordomo-no-problem-groveling': [action([Exhaust, discardFromHand()], exhaust(a(unit())))],
  'ferry-droid': [whenPlayed(give(4, Advantage, self))],
  'jod-na-nawood-keeping-secrets': [
    Sentinel,
    whenPlayed(
      ifYouDo(
        may(pay(4)),
        using(chooseA(arenas), (arena) => exhaust(each(unit(withChosen(arenas, arena))))),
      ),
    ),
  ],
  'remnant-lookouts': [
    whenPlayed(
      using(lookAt(handOf(anOpponent)), (hand) =>
        ifYouDo(may(discard(a(card(among(hand))))), (it) => by(ownerOf(it), draw())),
      ),
    ),
  ],
  'helix-starfighter': [
    whenPlayed(when(controls(anOpponent, unit(space)), give(1, Shield, self), give(2, Advantage, self))),
  ],
  'unsanctioned-patrol': [Support, Saboteur],
  'halo-not-according-to-plan': [Support, whenAttackEnds(when(defenderFell, give(1, Shield, self)))],
  'elzar-mann-haunted-by-a-vision': [
    entersPlayReady(self, youControl(card('Force', isLeader))),
    whenPlayed(
      using(distribute(upTo(5), Advantage, unit(another, friendly)), ({ amount }) =>
        by(anOpponent, searchAndDraw(times(2, amount), a(event()))),
      ),
    ),
  ],
  'tatooine-sand-beast': [Hidden],
  'qira-master-of-teras-kasi': [
    always(self, gets(times(-1, count(card(inHand))), 0)),
    whenPlayed(ifYouDo(may(discardFromHand()), deal(3, a(unit())))),
  ],
  'heightened-awareness': [always(attached, whenever(regroupStarts, give(1, Advantage, self)))],
  preparation: [whenPlayed(exhaust(attached))],
  camtono: [
    always(
      attached,
      whenAttackEnds(using(lookAt(topCard), (it) => may(play(card(among(it), costing(atMost(2))), forFree)))),
    ),
  ],
  'improvised-identity': [
    attachesTo(unit(ground)),
    always(
      attached,
      onceEachRound(
        action(
          [],
          using(search(3, a(unit(ground))), (it) => [discard(it), may(attackWith(self, gainsAbilitiesOf(it)))]),
        ),
      ),
    ),
  ],
  'diplomatic-pageantry': [
    does(choose(a(unit(friendly)), (it) => ifYouDo(exhaust(allOf(it, a(unit(enemy)))), give(2, Advantage, it)))),
  ],
  'full-of-surprises': [does(returnToHand(a(upgrade(costing(atMost(2)))))), does(give(1, Shield, a(unit())))],
  'keep-them-talking': [does(exhaust(upTo(2, unit(costing(atMost(3))))))],
  masterstroke: [
    does(
      attackWith(
        a(unit()),
        forAttack(attacker, gets(count(unit(inArenaOf(attacker), controlledBy(defendingPlayer))), 0)),
      ),
    ),
  ],
  'sense-through-the-force': [
    does(
      using(chooseANumber, ({ amount }) =>
        using(searchAndDraw(5, a(card()), true), (it) =>
          when(is(it, costing(equalTo(amount))), may(give(3, Advantage, a(unit('Force'))))),
        ),
      ),
    ),
  ],
  'far-far-away': [does(ifYouDo(returnToHand(a(unit(friendly, nonLeader))), returnToHand(a(unit(enemy, nonLeader)))))],
};
