/** Effects on the course of the game, and on other abilities. */

import { does } from '../../core/text.ts';
import type { Timing, Triggered } from '../rules/ability.ts';
import { type Card, without } from '../rules/card.ts';
import { eliminate } from '../rules/elimination.ts';
import { endGame } from '../rules/game-end.ts';
import { Keyword } from '../rules/keywords.ts';
import { ask } from '../rules/questions.ts';
import type { Scope } from '../rules/scope.ts';
import { isOut, opponentsOf } from '../rules/state.ts';
import { inOwnWindow, resolveTrigger, type Waiting } from '../rules/triggers.ts';
import { effect, onCards } from './effect.ts';
import type { Effect, Target } from './shapes.ts';

export const takeAnExtraAction = effect({
  intent: 1,
  say: () => 'take an extra action after this one',
  act({ game, seat }) {
    game.extraAction = true;
    game.log?.(`${does(seat, 'take')} an extra action.`);
    return true;
  },
});

function ending(text: string, end: (scope: Scope) => void): Effect {
  return effect({
    say: () => text,
    act(scope) {
      if (isOut(scope.game, scope.seat)) return false;
      end(scope);
      return true;
    },
  });
}

export const winTheGame = ending('you win the game', ({ game, seat }) => endGame(game, opponentsOf(game, seat)));
export const loseTheGame = ending('you lose the game', ({ game, seat }) => eliminate(game, [{ seat, by: seat }]));

/** After `usesAbility`. */
export const useAgain = effect({
  intent: 1,
  say: () => 'use that ability again',
  act: ({ game, event }) => event?.used !== undefined && resolveTrigger(game, event.used).done,
});

function triggersOf(card: Card, kind: Timing | 'Bounty'): Triggered[] {
  return card.now.triggers.filter((ability) =>
    kind === 'Bounty' ? ability.keyword === Keyword.Bounty : ability.timings.includes(kind),
  );
}

/** Uses triggered abilities without their condition, one at a time with their nested triggers (7.6.17). */
export function useAbilities(howMany: 'one' | 'all', kind: Timing | 'Bounty', target: Target): Effect {
  return onCards(target, {
    intent: 1,
    allows: (card) => triggersOf(card, kind).length > 0,
    say: (voice) =>
      kind === 'Bounty'
        ? `collect the Bounties on ${target.say(voice)}`
        : `use ${howMany === 'one' ? `a ${kind} ability` : `all the ${kind} abilities`} of ${target.say(voice)}`,
    act(cards, { game, seat, event }) {
      let options: Waiting[] = cards.flatMap((self) =>
        triggersOf(self, kind).map((ability) => ({
          ability,
          self,
          seat,
          event: event?.card === self ? event : undefined,
          bindings: undefined,
        })),
      );
      while (options.length > 0 && !game.result) {
        const next = ask(game, { kind: 'trigger', seat, options });
        inOwnWindow(game, () => resolveTrigger(game, next));
        options = howMany === 'one' ? [] : without(options, next);
      }
      return cards;
    },
  });
}
