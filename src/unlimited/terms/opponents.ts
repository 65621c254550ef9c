/** Text that keeps to one opponent: "choose an opponent ... that opponent", "more cards in hand than an opponent". */
import type { Seat } from '../../core/rules.ts';
import { bind, NOTHING, type Scope } from '../rules/scope.ts';
import type { Voice } from '../rules/voice.ts';
import { condition } from './conditions.ts';
import { inSequence } from './english.ts';
import { type Effects, inOrder } from './flow.ts';
import { anOpponent, seatsOf } from './players.ts';
import { lambda } from './references.ts';
import type { Condition, Effect, OnePlayer, Player } from './shapes.ts';
import { noted } from './tree.ts';

const OPPONENT = { noun: 'opponent', plural: false };

function aboutOne<T extends object>(write: (them: OnePlayer) => T) {
  const { it, body, saying } = lambda((reference) => {
    const them: OnePlayer = {
      form: 'player',
      isOne: true,
      // A position may hold a lasting effect without saying whom it is for.
      all: (scope) => {
        const seats = reference.player.all(scope);
        return seats.length > 0 ? seats : anOpponent.all(scope);
      },
      say: (voice) => (voice.references.includes(reference) ? 'that opponent' : anOpponent.say(voice)),
    };
    // In the tree it is what the card calls it, which is also how stored positions name the effects that hold it.
    return write(noted(them, 'anOpponent'));
  }, OPPONENT);
  return { body, saying, about: (scope: Scope, seat: Seat): Scope => bind(scope, it.slot, { ...NOTHING, seat }) };
}

/** Names an opponent for the effects: `anOpponent` to choose one, or one that the event has settled. */
export function withOpponent(who: Player, write: (them: OnePlayer) => Effects): Effect {
  const { body, saying, about } = aboutOne((them) => inOrder(write(them)));
  const sayBody = (voice: Voice): string => saying(voice, () => body.say(voice));
  const whole: Effect = {
    form: 'effect',
    intent: body.intent,
    about: body.about,
    can: (scope) => who.all(scope).some((seat) => body.can(about(scope, seat))),
    say: (voice) => (who.chosen ? inSequence([`choose ${who.say(voice)}`, sayBody(voice)]) : sayBody(voice)),
    run(scope) {
      const [seat] = seatsOf(who, scope, whole, 0);
      return seat === undefined ? NOTHING : body.run(about(scope, seat));
    },
  };
  return whole;
}

/** It holds of at least one opponent, taken alone. */
export function someOpponent(write: (them: OnePlayer) => Condition): Condition {
  const { body, about } = aboutOne(write);
  return condition(body.say, (scope) => anOpponent.all(scope).some((seat) => body.holds(about(scope, seat))));
}
