/** Numbers that are worked out when they are needed, and ways to compare them. */

import type { Card } from '../rules/card.ts';
import type { Scope } from '../rules/scope.ts';
import { sideOf } from '../rules/state.ts';
import type { Voice } from '../rules/voice.ts';
import { stating } from './english.ts';
import type { Amount, Condition, Description, OnePlayer } from './shapes.ts';

export type AmountLike = Amount | number;

export function toAmount(amount: AmountLike): Amount {
  return typeof amount === 'number'
    ? { form: 'amount', fixed: amount, value: () => amount, say: () => `${amount}` }
    : amount;
}

/** A number that the player picks, from 0 to `most`: `upTo(2)`. Only some effects take one. */
export interface Allowance {
  readonly form: 'allowance';
  readonly most: number;
}

export const anyAmount: Allowance = { form: 'allowance', most: Number.POSITIVE_INFINITY };

export const isAllowance = (written: AmountLike | Allowance): written is Allowance =>
  typeof written !== 'number' && written.form === 'allowance';

/** The amount itself, or the most that an allowance allows. */
export function ceilingOf(written: AmountLike | Allowance): Amount {
  if (!isAllowance(written)) return toAmount(written);
  const { most } = written;
  return { form: 'amount', value: () => most, say: () => (written === anyAmount ? 'any number of' : `up to ${most}`) };
}

/** For what is counted but has no plural, as damage is. */
export const counting = (things: (voice: Voice) => string): Partial<Amount> => ({
  factor: 1,
  things,
  forEach: (voice) => `for each ${things(voice)}`,
});

/** An amount of things that can be counted one by one. `phrase` gives their name, singular or plural. */
export function tally(phrase: (voice: Voice, plural: boolean) => string, value: (scope: Scope) => number): Amount {
  return {
    form: 'amount',
    value,
    factor: 1,
    forEach: (voice) => `for each ${phrase(voice, false).replace(/^card among (them|those cards)/, 'of those cards')}`,
    say: (voice) => `the number of ${phrase(voice, true)}`,
    things: (voice) => phrase(voice, true),
    stated: (voice, howMany) =>
      howMany === 'exactly 1'
        ? `there is ${howMany} ${phrase(voice, false)}`
        : `there are ${howMany} ${phrase(voice, true)}`,
  };
}

export const count = (kind: Description): Amount => tally(kind.phrase, (scope) => kind.all(scope).length);

export function resourcesOf(who: OnePlayer, state?: 'ready' | 'exhausted'): Amount {
  const noun = state ? `${state} resource` : 'resource';
  const control = (voice: Voice): string => stating(who.say(voice), 'control');
  const amount = tally(
    (voice, plural) => `${noun}${plural ? 's' : ''} ${control(voice)}`,
    (scope) => {
      const [seat] = who.all(scope);
      if (seat === undefined) return 0;
      const { resources, ready } = sideOf(scope.game, seat);
      return state === 'ready' ? ready : resources.length - (state ? ready : 0);
    },
  );
  return { ...amount, stated: (voice, howMany) => `${control(voice)} ${howMany} ${noun}s` };
}

export const thatNumber = (value: Amount['value']): Amount => ({
  form: 'amount',
  value,
  say: () => 'that number',
  many: 'that many',
});

/** The damage, healing or payment that triggered the ability. */
export const thatMuch = thatNumber(({ event }) => event?.amount ?? 0);

export const baseDamageThisAttack: Amount = {
  form: 'amount',
  value: ({ game, event }) => (event?.attack ?? game.attack)?.baseDamage ?? 0,
  say: () => 'the combat damage dealt to a base in this attack',
  stated: (_, howMuch) => `this attack dealt ${howMuch === '1 or more' ? '' : `${howMuch} `}combat damage to a base`,
};

export function times(factor: number, amount: Amount): Amount {
  const multiple = ['', 'twice '][Math.abs(factor) - 1] ?? `${Math.abs(factor)} times `;
  return {
    form: 'amount',
    forEach: amount.forEach,
    many: amount.many && multiple + amount.many,
    factor: factor * (amount.factor ?? 1),
    value: (scope) => factor * amount.value(scope),
    say: (voice) => multiple + amount.say(voice),
  };
}

export function plus(first: Amount, written: AmountLike): Amount {
  const second = toAmount(written);
  const { fixed = 0 } = second;
  return {
    form: 'amount',
    value: (scope) => Math.max(0, first.value(scope) + second.value(scope)),
    say: (voice) => `${first.say(voice)} ${fixed < 0 ? `minus ${-fixed}` : `plus ${second.say(voice)}`}`,
  };
}

export function difference(first: Amount, second: Amount): Amount {
  return {
    form: 'amount',
    value: (scope) => Math.abs(first.value(scope) - second.value(scope)),
    say: (voice) => `the difference between ${first.say(voice)} and ${second.say(voice)}`,
  };
}

/** "For every 5 damage", "half its HP, rounded up". */
export function dividedBy(divisor: number, amount: Amount, round: 'down' | 'up' = 'down'): Amount {
  return {
    form: 'amount',
    value: (scope) => (round === 'up' ? Math.ceil : Math.floor)(amount.value(scope) / divisor),
    say: (voice) =>
      `${divisor === 2 ? `half ${amount.say(voice)}` : `${amount.say(voice)} divided by ${divisor}`} (rounded ${round})`,
    ...(amount.things &&
      round === 'down' && {
        factor: 1,
        forEach: (voice: Voice) => `for every ${divisor} ${amount.things?.(voice)}`,
      }),
  };
}

/** One of two numbers. For whole effects, `when` reads better. */
export function depending(condition: Condition, then: number, otherwise: number): Amount {
  return {
    form: 'amount',
    value: (scope) => (condition.holds(scope) ? then : otherwise),
    say: (voice) => `${otherwise} (${then} if ${condition.say(voice)})`,
  };
}

export interface Comparison {
  test(value: number, scope: Scope): boolean;
  /** "3 or less", "less than its power". `many` says "fewer" for things that are counted. */
  say(voice: Voice, many?: boolean): string;
  readonly fixed: boolean;
  /** Its two parts: "no more than", and with what. */
  readonly relation?: string;
  readonly limit?: Amount;
}

/** `ofNumber` is how it is said of a plain number N. */
function comparing(relation: string, ofNumber: string, test: (value: number, limit: number) => boolean) {
  return (written: AmountLike): Comparison => {
    const limit = toAmount(written);
    const { fixed } = limit;
    const say: Comparison['say'] = (voice, many) => {
      const words = (fixed === undefined ? `${relation} N` : ofNumber).split(' ');
      return words
        .map((word) => (word === 'N' ? limit.say(voice) : many && word === 'less' ? 'fewer' : word))
        .join(' ');
    };
    return {
      relation,
      limit,
      fixed: fixed !== undefined,
      test: (value, scope) => test(value, fixed ?? limit.value(scope)),
      say,
    };
  };
}

export const atMost = comparing('no more than', 'N or less', (value, limit) => value <= limit);
export const atLeast = comparing('at least', 'N or more', (value, limit) => value >= limit);
export const equalTo = comparing('the same as', 'exactly N', (value, limit) => value === limit);
export const lessThan = comparing('less than', 'less than N', (value, limit) => value < limit);
export const moreThan = comparing('more than', 'more than N', (value, limit) => value > limit);
export const odd: Comparison = { fixed: false, test: (value) => value % 2 === 1, say: () => 'an odd number' };

export function sum(cards: readonly Card[], of: (card: Card) => number): number {
  let total = 0;
  for (const card of cards) total += of(card);
  return total;
}
