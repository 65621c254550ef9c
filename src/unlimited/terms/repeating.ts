/** Doing an effect several times: for each card, for each player, or one time after another. */
import { bind, NOTHING, relaxed, type Scope } from '../rules/scope.ts';
import { inOwnWindow } from '../rules/triggers.ts';
import { type AmountLike, toAmount } from './amounts.ts';
import { type Effects, inOrder, prepared, runPrepared } from './flow.ts';
import { type Most, sayCount, sayUpTo } from './quantities.ts';
import { lambda, lambdaOver, type Open } from './references.ts';
import type { Effect, Player, Target } from './shapes.ts';

/** Something for each of a target's cards: all the decisions first, then all the effects at once (8.34.1). */
export function forEachOf(target: Target, each: Open<Effects>): Effect {
  const over = lambdaOver(each, target);
  const body = inOrder(over.body);
  const whole: Effect = {
    form: 'effect',
    intent: body.intent,
    about: body.about && { noun: body.about.noun, plural: true },
    can: (scope) => target.all(scope).some((card) => body.can(over.on(scope, card))),
    say: (voice) =>
      `for ${`each of ${target.say(voice)}`.replace('each of each', 'each')}, ${over.saying(voice, () => body.say(voice))}`.replace(
        /^for (each [^,]*), it /,
        '$1 ',
      ),
    run: (scope) =>
      runPrepared(
        scope,
        target.pick(scope, { term: whole, intent: body.intent }).map((card) => prepared(body, over.on(scope, card))),
      ),
  };
  return whole;
}

/** You do something about each of those players in turn. */
export function forEachPlayer(who: Player, each: (them: Player) => Effects): Effect {
  const over = lambda((it) => inOrder(each(it.player)));
  const about = (scope: Scope, seat: number): Scope => bind(scope, over.it.slot, { ...NOTHING, seat });
  return {
    form: 'effect',
    intent: over.body.intent,
    about: over.body.about && { noun: over.body.about.noun, plural: true },
    can: (scope) => who.all(scope).some((seat) => over.body.can(about(scope, seat))),
    say: (voice) => `for ${who.say(voice)}, ${over.body.say(voice)}`,
    run: (scope) =>
      runPrepared(
        scope,
        who.all(scope).map((seat) => prepared(over.body, about(scope, seat))),
      ),
  };
}

/** The effect that many times, each with picks of its own, and all at once (8.34.1). */
export function repeat(written: AmountLike, effects: Effects): Effect {
  const [amount, body] = [toAmount(written), inOrder(effects)];
  return {
    form: 'effect',
    intent: body.intent,
    about: body.about && { noun: body.about.noun, plural: true },
    can: (scope) => amount.value(scope) > 0 && body.can(scope),
    say: (voice) =>
      amount.forEach && amount.factor === 1
        ? `${amount.forEach(voice)}, ${body.say(voice)}`
        : `do this ${sayCount(amount, voice)} times: ${body.say(voice)}`,
    run: (scope) =>
      runPrepared(
        scope,
        Array.from({ length: amount.value(scope) }, () => prepared(body, scope)),
      ),
  };
}

/** Plays or attacks one after another, each with its triggers, until one is not made or `most` have been. */
export function oneAtATime(most: Most, action: Effect): Effect {
  const limit = most === 'any number of' ? Number.POSITIVE_INFINITY : most;
  return {
    form: 'effect',
    intent: action.intent,
    about: { noun: action.about?.noun ?? 'card', plural: true },
    can: action.can,
    say: (voice) => `do this ${sayUpTo(most)} times, one after another: ${action.say(voice)}`,
    run(scope) {
      const cards = [];
      for (let made = 0; made < limit && !scope.game.result; made++) {
        const outcome = inOwnWindow(scope.game, () => action.run(relaxed(scope)));
        if (!outcome.done) break;
        cards.push(...outcome.cards);
      }
      return { done: cards.length > 0, cards, amount: cards.length };
    },
  };
}
