/** The two builders that nearly every effect is made with. Both run the game-state checks after acting. */
import type { Intent } from '../rules/ability.ts';
import type { Card } from '../rules/card.ts';
import { settle } from '../rules/maintenance.ts';
import { DONE, isHalted, NOTHING, type Outcome, type Scope, SKIPPED, withDone } from '../rules/scope.ts';
import type { Sayable, Voice } from '../rules/voice.ts';
import type { Effect, Purpose, Target } from './shapes.ts';
import { isUnseen } from './unseen.ts';

interface Plain {
  readonly intent?: Intent;
  readonly about?: Effect['about'];
  say(voice: Voice): string;
  can?(scope: Scope): boolean;
  /** Returning a boolean says whether it was done. `whole` is the effect itself, for its prompts. */
  act(scope: Scope, whole: Effect): Outcome | boolean;
}

export function effect({ intent = 0, about, say, can = () => true, act }: Plain): Effect {
  const whole: Effect = {
    form: 'effect',
    intent,
    about,
    say,
    can,
    run(scope) {
      if (isHalted(scope)) return NOTHING;
      const outcome = act(scope, whole);
      settle(scope.game, scope.controller);
      return outcome === true ? DONE : outcome || NOTHING;
    },
  };
  return whole;
}

interface OnCards {
  readonly intent: Intent;
  say(voice: Voice): string;
  /** Whether it would do anything to the card. Others may still be picked (1.5.4e), except to pay a cost. */
  works?(card: Card, scope: Scope): boolean;
  /** Whether the card may be picked at all. */
  allows?(card: Card, scope: Scope): boolean;
  /** A number that is fixed once the cards are picked, so that simultaneous effects do not change each other's. */
  measure?(scope: Scope): number;
  /** Returns the cards that it really affected, or a whole outcome. */
  act(cards: readonly Card[], scope: Scope, measured: number): readonly Card[] | Outcome;
}

const isCards = (result: readonly Card[] | Outcome): result is readonly Card[] => Array.isArray(result);

/** An effect that picks its target and then acts on all those cards at once. */
export function onCards(target: Target, { intent, say, works, allows, measure, act }: OnCards): Effect {
  const usable = (card: Card, scope: Scope): boolean =>
    works?.(card, scope) !== false && allows?.(card, scope) !== false;
  const purposeIn = (scope: Scope, term: Sayable = whole, optional = false): Purpose => {
    const test = scope.insist ? usable : allows;
    return { term, intent, optional, only: test && ((card) => test(card, scope)) };
  };
  const finish = (cards: readonly Card[], scope: Scope, measured = measure?.(scope) ?? 0): Outcome => {
    if (isHalted(scope)) return NOTHING;
    const needed = target.needs(scope);
    if (cards.length === 0) return needed === 0 ? DONE : NOTHING;
    const result = act(cards, scope, measured);
    settle(scope.game, scope.controller);
    // One chosen card is still "it" afterwards, even if nothing came of choosing it.
    if (isCards(result))
      return {
        done: result.length >= needed,
        cards: result.length > 0 || target.plural ? result : cards,
        amount: result.length,
      };
    return cards.length >= needed ? result : withDone(result, false);
  };
  const { from } = target;
  const whole: Effect = {
    form: 'effect',
    intent,
    about: target,
    say,
    can(scope) {
      const needed = scope.insist ? target.needs(scope) : Math.min(1, target.needs(scope));
      let found = 0;
      for (const card of target.all(scope)) if (usable(card, scope) && ++found >= needed) break;
      return found >= needed;
    },
    secret: (scope) => from?.selective === true && isUnseen(from.pool(scope), scope.seat),
    run: (scope) => finish(target.pick(scope, purposeIn(scope)), scope),
    prepare(scope) {
      const cards = target.pick(scope, purposeIn(scope));
      const measured = measure?.(scope);
      return () => finish(cards, scope, measured);
    },
  };
  if (from) {
    whole.offer = (scope, term) => {
      const cards = target.pick(scope, purposeIn(scope, term, true));
      return cards.length > 0 ? finish(cards, scope) : SKIPPED;
    };
  }
  return whole;
}
