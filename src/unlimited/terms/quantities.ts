/** Saying an amount of things. */
import type { Voice } from '../rules/voice.ts';
import { toAmount } from './amounts.ts';
import { toEach, withArticle } from './english.ts';
import type { Amount, Target } from './shapes.ts';

export const sayCount = (amount: Amount, voice: Voice): string => amount.many ?? amount.say(voice);

/** "2 damage", "a Shield token", "that much damage", or "damage equal to its power". */
export function quantity(amount: Amount, voice: Voice, noun: string): string {
  const mass = noun.endsWith('damage');
  const plural = mass ? noun : `${noun}s`;
  if (amount.fixed === 1 && !mass) return withArticle(noun);
  const said = amount.say(voice);
  if (/^(up to|any number)/.test(said)) return `${said} ${plural}`;
  if (amount.many === 'that many') return `that ${mass ? 'much' : 'many'} ${plural}`;
  return /^\d+( \(|$)/.test(said) ? said.replace(/(?<=^|\()\d+/g, `$& ${plural}`) : `${plural} equal to ${said}`;
}

/** "3 units", "that many units", or "as many units as there are cards in your hand". */
export function numberOf(amount: Amount, voice: Voice, things: string): string {
  if (amount.many || amount.fixed !== undefined) return `${sayCount(amount, voice)} ${things}`;
  return `as many ${things} as ${amount.things ? `there are ${amount.things(voice)}` : amount.say(voice)}`;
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

export type Most = number | 'any number of';

export const sayUpTo = (most: Most): string => (typeof most === 'number' ? `up to ${most}` : most);
