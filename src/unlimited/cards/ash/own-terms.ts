import { Flag } from '../../rules/flags.ts';
import { keywordNames } from '../../rules/keywords.ts';
import { eligibleHosts } from '../../rules/upgrades.ts';
import { possessing } from '../../terms/filters.ts';
import { card, event, friendly, inDiscard, or } from '../../terms/index.ts';
import { flagging } from '../../terms/modifiers.ts';
import type { Filter, Target } from '../../terms/shapes.ts';
import { given } from '../../terms/targets.ts';
import { term } from '../../terms/tree.ts';

export const providesAspects = term(
  'providesAspects',
  flagging(Flag.providesAspects, 'provide its aspect icons while you pay costs'),
);
export const dealsUnpreventably = term(
  'dealsUnpreventably',
  flagging(Flag.damageUnpreventable, 'deal only unpreventable damage'),
);

/** An event deals its damage from the discard pile. */
const underworld = or(card(friendly, 'Underworld'), event('Underworld', inDiscard));
export const friendlyUnderworld = term(
  'friendlyUnderworld',
  given('card', 'each friendly Underworld card', underworld.all, true),
);

export const withSeveralKeywords = term(
  'withSeveralKeywords',
  possessing('2 or more different keywords', (one) => keywordNames(one.now.keywords).length >= 2),
);

/** For an upgrade that is not in play yet. */
export const fitting = term(
  'fitting',
  (host: Target): Filter => ({
    form: 'filter',
    verb: (voice) => `can attach to ${host.say(voice)}`,
    test: (one, scope) => eligibleHosts(scope.game, one, scope.seat).some((eligible) => host.includes(eligible, scope)),
  }),
);
