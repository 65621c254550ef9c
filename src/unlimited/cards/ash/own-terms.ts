import { Flag } from '../../rules/flags.ts';
import { keywordNames } from '../../rules/keywords.ts';
import { eligibleHosts } from '../../rules/upgrades.ts';
import { anyOf, card, event, flagging, friendly, given, inDiscard, possessing } from '../../terms/index.ts';
import type { Filter, Target } from '../../terms/shapes.ts';

export const providesAspects = flagging(Flag.providesAspects, 'provide its aspect icons while you pay costs');
export const dealsUnpreventably = flagging(Flag.damageUnpreventable, 'deal only unpreventable damage');

/** An event deals its damage from the discard pile. */
const underworld = anyOf(card(friendly, 'Underworld'), event('Underworld', inDiscard));
export const friendlyUnderworld = given('card', () => 'each friendly Underworld card', underworld.all, true);

export const withSeveralKeywords = possessing(
  () => '2 or more different keywords',
  (one, { game }) => {
    game.interdependent = true;
    return keywordNames(one.now.keywords).length >= 2;
  },
);

/** For an upgrade that is not in play yet. */
export const fitting = (host: Target): Filter => ({
  form: 'filter',
  verb: (voice) => `can attach to ${host.say(voice)}`,
  test: (one, scope) => eligibleHosts(scope.game, one, scope.seat).some((eligible) => host.includes(eligible, scope)),
});
