/** The tokens other than Shield and Experience, which the keywords need, and the terms for the Force. */
import type { Card } from '../rules/card.ts';
import { createTokens } from '../rules/entering-play.ts';
import { EventKind } from '../rules/events.ts';
import { Facet } from '../rules/facets.ts';
import { Flag } from '../rules/flags.ts';
import { defeatBy } from '../rules/leaving-play.ts';
import type { Scope } from '../rules/scope.ts';
import { sideOf } from '../rules/state.ts';
import { whenever } from './abilities.ts';
import { defeat } from './board-effects.ts';
import { condition } from './conditions.ts';
import { always } from './constants.ts';
import { effect } from './effect.ts';
import { ifYouDo, may } from './flow.ts';
import { happening } from './happenings.ts';
import { Raid, Shielded } from './keywords.ts';
import { flagging } from './modifiers.ts';
import type { Effect } from './shapes.ts';
import { self } from './targets.ts';
import { defineToken } from './tokens.ts';
import { term } from './tree.ts';

export const BattleDroid = defineToken('battle-droid');
export const CloneTrooper = defineToken('clone-trooper');
export const TieFighter = defineToken('tie-fighter');
export const XWing = defineToken('x-wing');
export const Beast = defineToken('beast');
export const Spy = defineToken('spy', term('Raid', Raid)(2));
export const Mandalorian = defineToken('mandalorian', Shielded);
export const Weakness = defineToken('weakness');

const hostFought = happening(
  EventKind.attackEnds,
  () => "attached unit's attack or defense ends",
  ({ card, others }, { self: { host } }) => host !== undefined && (card === host || others.includes(host)),
);

export const Advantage = defineToken('advantage', term('lastsOneCombat', whenever(hostFought, defeat(self))));
export const Credit = defineToken(
  'credit',
  term(
    'paysByDefeat',
    always(self, flagging(Flag.paysByDefeat, 'may be defeated while you pay resources, to pay 1 less')),
  ),
);
export const TheForce = defineToken('the-force');

const forceOf = ({ game, seat }: Scope): Card[] =>
  sideOf(game, seat).markers.filter((marker) => marker.definition === TheForce);
const hasForce = (scope: Scope): boolean => forceOf(scope).length > 0;

export const forceIsWithYou = condition('the Force is with you', hasForce);

export const gainTheForce = effect({
  intent: 1,
  say: () => 'gain the Force',
  can: (scope) => !hasForce(scope),
  act(scope) {
    if (hasForce(scope)) return false;
    createTokens(scope, TheForce, [[undefined, 1]]);
    // A player has at most one, however many an effect would make (8.37).
    sideOf(scope.game, scope.seat).markers = sideOf(scope.game, scope.seat).markers.filter(
      (marker) => !forceOf(scope).slice(1).includes(marker),
    );
    scope.game.changed |= Facet.cards;
    return true;
  },
});

export const useTheForce = effect({
  say: () => 'use the Force',
  can: hasForce,
  act: (scope) => defeatBy(scope, forceOf(scope)).length > 0,
});

/** "You may use the Force. If you do, ..." */
export const withTheForce = (then: Effect): Effect => ifYouDo(may(useTheForce), then);

export const youUseTheForce = happening(
  EventKind.defeated,
  (_, tense) => `you ${tense === 'past' ? 'used' : 'use'} the Force`,
  ({ card }, { seat }) => card.definition === TheForce && card.controller === seat,
);
