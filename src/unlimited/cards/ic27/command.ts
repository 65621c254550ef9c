// biome-ignore format: the names fill their lines
import {
  Ambush, Attack, a, action, allowPlaying, always, another, asLongAs, atLeast, atMost, attacker, attackWith,
  cantAttackBases, card, cardsPlayed, choose, cost, costing, costsLess, count, Defeated, deal, does, draw, drawThese,
  Exhaust, each, enemy, entersPlay, evenIfExhausted, forFree, forPhase, friendly, gainsEach, gets, Hidden, having,
  ignoringPenalty, inDiscard, inForce, inHand, is, isAttacking, isDefending, isDiscarded, its, may, named, not,
  Overwhelm, onAttack, or, play, power, putInResources, Raid, Restore, resource, returnToHand, reveal, Sentinel, search,
  searchAndDraw, self, so, thatCard, topCard, unit, using, when, whenDefeated, whenever, whenPlayed, withThe, worksFrom,
  you,
} from '../../terms/index.ts';
import type { Declarations } from '../declarations.ts';
import type { facts } from './facts.ts';
import { youResourceACard } from './own-terms.ts';
import { train } from './phrases.ts';

export const command: Declarations<typeof facts> = {
  'allegiant-general-pryde-heartless-efficiency': [
    whenDefeated(train(a(unit(withThe('most', power, unit(friendly)))))),
  ],
  'director-krennic-architect-of-annihilation': [
    action([Exhaust], play(unit(inHand, costing(atLeast(7))), costsLess(2))),
  ],
  'general-veers-prepared': [Overwhelm],
  'jabba-the-hutt-bounties-left-and-right': [
    action(
      [Exhaust],
      choose(a(unit(enemy)), (it) => inForce('phase', asLongAs(isDefending(it), attacker, gets(4, 0)))),
    ),
  ],
  'admiral-motti-conan-in-command': [Hidden, onAttack(train(each(unit(another, friendly, 'Imperial'))))],
  'kylos-tie-silencer-follow-my-lead': [
    Restore(1),
    worksFrom('discard', whenever(so(isDiscarded(self), 'from hand'), allowPlaying(self))),
  ],
  'darth-maul-mindful-apprentice': [Sentinel, Overwhelm, Raid(3)],
  'mother-talzin-the-time-has-come': [
    whenPlayed(
      using(may(play(unit('Villainy', inDiscard, costing(atMost(4))), forFree)), (it) =>
        when(is(it, not(unit(or('Night', 'Undead')))), deal(its(cost, it), self)),
      ),
    ),
  ],
  'darth-vader-useless-to-resist': [Ambush, always(each(unit(another, friendly)), Ambush)],
  'devastator-lord-vaders-flagship': [
    Overwhelm,
    whenPlayed(using(search(5, a(unit('Villainy', costing(atMost(12))))), (it) => play(it, 'as a unit', forFree))),
  ],
  'c-3po-impulse-buy': [
    action(
      [Exhaust],
      using(train(a(unit(another))), (it) => when(is(it, having(power, atLeast(6))), draw())),
    ),
  ],
  'avar-kriss-for-light-and-life': [Raid(1), always(self, gainsEach(Raid, count(unit(another, friendly))))],
  'red-leader-wait-for-my-signal': [Sentinel, Restore(2)],
  'clone-commander-cody-loyal-to-the-republic': [
    whenever(entersPlay(unit(another, friendly, 'Republic')), train(thatCard)),
  ],
  'mon-mothma-truth-is-an-abyss': [
    whenPlayed(may(attackWith(a(unit(another)), evenIfExhausted, Overwhelm, cantAttackBases))),
  ],
  'anakin-skywalker-destined-for-darkness': [
    whenDefeated(searchAndDraw('deck', a(card(named('Darth Vader'))))),
    worksFrom('discard', cardsPlayed(you, card(named('Darth Vader')), ignoringPenalty())),
  ],
  'qui-gon-jinn-unwavering-belief': [Sentinel, whenPlayed(forPhase(a(unit(another, friendly)), gets(2, 2)))],
  'mace-windu-dropping-by': [Ambush, onAttack(train(self))],
  'padme-amidala-with-great-pleasure': [Sentinel, always(each(unit(another, friendly, 'Heroism')), gets(3, 3))],
  'negotiator-prepare-the-troops': [
    Sentinel,
    whenever([Attack, Defeated], putInResources(topCard), may(returnToHand(a(resource(friendly))))),
  ],
  'enfys-nest-no-more': [Ambush, asLongAs(isAttacking(self, unit(costing(atMost(3)))), self, gets(2, 0), Overwhelm)],
  'issue-a-command': [
    does(using(reveal(topCard), (it) => when(is(it, unit()), drawThese(it)))),
    does(train(a(unit(friendly)))),
    does(putInResources(self)),
  ],
  'maz-kanata-it-calls-to-you': [Hidden, whenever(youResourceACard, train(self))],
};
