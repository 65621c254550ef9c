/** Doing an effect several times: for each card, for each player, or one time after another. */

import type { Card } from '../rules/card.ts';
import { affected, bind, NOTHING, type Outcome, relaxed, type Scope } from '../rules/scope.ts';
import { inOwnWindow } from '../rules/triggers.ts';
import { type AmountLike, toAmount } from './amounts.ts';
import { type Effects, inOrder, runInEach } from './flow.ts';
import { type Most, sayCount, sayUpTo } from './quantities.ts';
import { lambda, lambdaOver, type Open } from './references.ts';
import type { Effect, OnePlayer, Player, Target } from './shapes.ts';

/** The body once in each scope: all the decisions first, then all the effects at once (8.34.1). */
function atOnce(body: Effect, scopes: (scope: Scope) => Scope[], say: Effect['say'], picked = scopes): Effect {
  const about = body.about && { noun: body.about.noun, plural: true };
  return {
    form: 'effect',
    intent: body.intent,
    about,
    can: (scope) => scopes(scope).some((one) => body.can(one)),
    say,
    run: (scope) => runInEach(scope, body, picked(scope)),
  };
}

/** Something for each of a target's cards. */
export function forEachOf(target: Target, each: Open<Effects>): Effect {
  const over = lambdaOver(each, target);
  const body = inOrder(over.body);
  const say: Effect['say'] = (voice) =>
    `for ${`each of ${target.say(voice)}`.replace('each of each', 'each')}, ${over.saying(voice, () => body.say(voice))}`.replace(
      /^for (each [^,]*), it /,
      '$1 ',
    );
  const on = (cards: readonly Card[], scope: Scope): Scope[] => cards.map((card) => over.on(scope, card));
  const picked = (scope: Scope): Scope[] => on(target.pick(scope, { term: whole, intent: body.intent }), scope);
  const whole = atOnce(body, (scope) => on(target.all(scope), scope), say, picked);
  return whole;
}

/** You do something about each of those players in turn. */
export function forEachPlayer(who: Player, each: (them: OnePlayer) => Effects): Effect {
  const { it, body } = lambda((them) => inOrder(each(them.player)));
  const scopes = (scope: Scope): Scope[] => who.all(scope).map((seat) => bind(scope, it.slot, { ...NOTHING, seat }));
  return atOnce(body, scopes, (voice) => `for ${who.say(voice)}, ${body.say(voice)}`);
}

/** The effect that many times, each with picks of its own. */
export function repeat(written: AmountLike, effects: Effects): Effect {
  const [amount, body] = [toAmount(written), inOrder(effects)];
  const say: Effect['say'] = (voice) =>
    amount.forEach && amount.factor === 1
      ? `${amount.forEach(voice)}, ${body.say(voice)}`
      : `do this ${sayCount(amount, voice)} times: ${body.say(voice)}`;
  return atOnce(body, (scope) => Array.from({ length: amount.value(scope) }, () => scope), say);
}

/** Plays or attacks one after another, each with its triggers, until one is not made or `most` have been. */
export function oneByOne(most: Most, { game }: Scope, make: (earlier: readonly Card[]) => Outcome): Outcome {
  let cards: readonly Card[] = [];
  for (let made = 0; made !== most && !game.result; made++) {
    const outcome = inOwnWindow(game, () => make(cards));
    if (!outcome.done) break;
    cards = cards.concat(outcome.cards);
  }
  return affected(cards);
}

export function oneAtATime(most: Most, action: Effect): Effect {
  return {
    form: 'effect',
    intent: action.intent,
    about: { noun: action.about?.noun ?? 'card', plural: true },
    can: action.can,
    say: (voice) => `do this ${sayUpTo(most)} times, one after another: ${action.say(voice)}`,
    run: (scope) => oneByOne(most, scope, () => action.run(relaxed(scope))),
  };
}
