/** Numbers that are worked out when they are needed, and ways to compare them. */

import type { Card } from '../rules/card.ts';
import type { Scope } from '../rules/scope.ts';
import { sideOf } from '../rules/state.ts';
import type { Voice } from '../rules/voice.ts';
import { stating, toEach, withArticle } from './english.ts';
import type { Amount, Condition, Description, Player, Target } from './shapes.ts';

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

/** An amount of things that can be counted one by one. `phrase` gives their name, singular or plural. */
export function tally(phrase: (voice: Voice, plural: boolean) => string, value: (scope: Scope) => number): Amount {
  return {
    form: 'amount',
    value,
    factor: 1,
    forEach: (voice) => `for each ${phrase(voice, false).replace(/^card among (them|those cards)/, 'of those cards')}`,
    say: (voice) => `the number of ${phrase(voice, true)}`,
    stated: (voice, howMany) =>
      howMany === 'exactly 1'
        ? `there is ${howMany} ${phrase(voice, false)}`
        : `there are ${howMany} ${phrase(voice, true)}`,
  };
}

export const count = (kind: Description): Amount => tally(kind.phrase, (scope) => kind.all(scope).length);

export function resourcesOf(who: Player, state?: 'ready' | 'exhausted'): Amount {
  const noun = state ? `${state} resource` : 'resource';
  const control = (voice: Voice): string => stating(who.say(voice), 'control');
  const amount = tally(
    (voice, plural) => `${noun}${plural ? 's' : ''} ${control(voice)}`,
    (scope) => {
      let total = 0;
      for (const seat of who.all(scope)) {
        const { resources, ready } = sideOf(scope.game, seat);
        total = Math.max(total, state === 'ready' ? ready : resources.length - (state ? ready : 0));
      }
      return total;
    },
  );
  return { ...amount, stated: (voice, howMany) => `${control(voice)} ${howMany} ${noun}s` };
}

/** The damage, healing or payment that triggered the ability. */
export const thatMuch: Amount = { form: 'amount', value: ({ event }) => event?.amount ?? 0, say: () => 'that number' };

export const baseDamageThisAttack: Amount = {
  form: 'amount',
  value: ({ game, event }) => (event?.attack ?? game.attack)?.baseDamage ?? 0,
  say: () => 'the combat damage dealt to a base in this attack',
  stated: (_, howMuch) => `this attack dealt ${howMuch === '1 or more' ? '' : `${howMuch} `}combat damage to a base`,
};

export function times(factor: number, { stated: _, ...amount }: Amount): Amount {
  const say = (voice: Voice): string =>
    `${Math.abs(factor) === 2 ? 'twice' : `${Math.abs(factor)} times`} ${amount.say(voice)}`;
  return {
    ...amount,
    factor: factor * (amount.factor ?? 1),
    value: (scope) => factor * amount.value(scope),
    say: Math.abs(factor) === 1 ? amount.say : say,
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
  const { forEach } = amount;
  return {
    form: 'amount',
    value: (scope) => (round === 'up' ? Math.ceil : Math.floor)(amount.value(scope) / divisor),
    say: (voice) =>
      `${divisor === 2 ? `half ${amount.say(voice)}` : `${amount.say(voice)} divided by ${divisor}`} (rounded ${round})`,
    ...(forEach &&
      round === 'down' && {
        factor: 1,
        forEach: (voice: Voice) =>
          `for every ${divisor} ${amount.say(voice).replace(/^the (number of |amount of )?/, '')}`,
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

/** "2 damage", "a Shield token", "that much damage", or "damage equal to its power". */
export function quantity(amount: Amount, voice: Voice, noun: string): string {
  const mass = noun.endsWith('damage');
  const plural = mass ? noun : `${noun}s`;
  if (amount.fixed === 1 && !mass) return withArticle(noun);
  const said = amount.say(voice);
  if (/^(up to|any number)/.test(said)) return `${said} ${plural}`;
  if (said === 'that number') return `that ${mass ? 'much' : 'many'} ${plural}`;
  return /^\d+( \(|$)/.test(said) ? said.replace(/(?<=^|\()\d+/g, `$& ${plural}`) : `${plural} equal to ${said}`;
}

/** "3 units", "that many units", or "as many units as there are cards in your hand". */
export function numberOf(amount: Amount, voice: Voice, things: string): string {
  const said = amount.say(voice).replace('that number', 'that many');
  return /^\d+$|that many$/.test(said)
    ? `${said} ${things}`
    : `as many ${things} as ${said.replace(/^the number of /, 'there are ')}`;
}

/** Wraps a sentence around a quantity, moving "for each ..." to its end where the amount has one. */
export function withQuantity(amount: Amount, voice: Voice, noun: string, around: (quantity: string) => string): string {
  const { forEach, factor = 1 } = amount;
  return forEach
    ? `${around(quantity(toAmount(factor), voice, noun))} ${forEach(voice)}`
    : around(quantity(amount, voice, noun));
}

/** "Deal 2 damage to a unit". A pick is said first where "to a unit for each ..." could be read as a pick for each. */
export function sayHandedTo(target: Target, amount: Amount, voice: Voice, verb: string, noun: string): string {
  const pick = amount.forEach && target.from && !target.plural ? `choose ${target.say(voice)} and ` : '';
  return (
    pick +
    withQuantity(amount, voice, noun, (things) => `${verb} ${things} to ${pick ? 'it' : toEach(target.say(voice))}`)
  );
}

export interface Comparison {
  test(value: number, scope: Scope): boolean;
  /** "3 or less", "less than its power". `many` says "fewer" for things that are counted. */
  say(voice: Voice, many?: boolean): string;
  readonly fixed: boolean;
}

function comparing(
  test: (value: number, limit: number) => boolean,
  say: (limit: string, fixed: boolean, less: string) => string,
): (limit: AmountLike) => Comparison {
  return (written) => {
    const limit = toAmount(written);
    const number = limit.fixed;
    const fixed = number !== undefined;
    return {
      fixed,
      test: (value, scope) => test(value, number ?? limit.value(scope)),
      say: (voice, many) => say(limit.say(voice), fixed, many ? 'fewer' : 'less'),
    };
  };
}

export const atMost = comparing(
  (value, limit) => value <= limit,
  (limit, fixed, less) => (fixed ? `${limit} or ${less}` : `no more than ${limit}`),
);
export const atLeast = comparing(
  (value, limit) => value >= limit,
  (limit, fixed) => (fixed ? `${limit} or more` : `at least ${limit}`),
);
export const equalTo = comparing(
  (value, limit) => value === limit,
  (limit, fixed) => (fixed ? `exactly ${limit}` : `the same as ${limit}`),
);
export const lessThan = comparing(
  (value, limit) => value < limit,
  (limit, _, less) => `${less} than ${limit}`,
);
export const moreThan = comparing(
  (value, limit) => value > limit,
  (limit) => `more than ${limit}`,
);
export const odd: Comparison = { fixed: false, test: (value) => value % 2 === 1, say: () => 'an odd number' };

export function sum(cards: readonly Card[], of: (card: Card) => number): number {
  let total = 0;
  for (const card of cards) total += of(card);
  return total;
}
