/** The numbers on a card, and the terms that read and compare them. */

import { type Card, costOf, remainingHp as hpLeft } from '../rules/card.ts';
import type { Scope } from '../rules/scope.ts';
import type { Voice } from '../rules/voice.ts';
import { type Comparison, counting, odd, sum } from './amounts.ts';
import { plurally, possessiveOf } from './english.ts';
import { possessing } from './filters.ts';
import type { Amount, Description, Filter, Subject, Target } from './shapes.ts';

export interface Measure {
  readonly form: 'measure';
  readonly name: string;
  of(card: Card, scope: Scope): number;
}

/** Always the printed cost (1.8.6). */
export const cost: Measure = { form: 'measure', name: 'cost', of: costOf };
export const damage: Measure = { form: 'measure', name: 'damage', of: (card) => card.damage };
export const power: Measure = { form: 'measure', name: 'power', of: (card) => card.power };
export const remainingHp: Measure = { form: 'measure', name: 'remaining HP', of: hpLeft };
export const raidValue: Measure = { form: 'measure', name: 'Raid', of: (card) => card.now.raid };

/** "Its power"; for several cards, their total. */
export function its(measure: Measure, subject: Subject): Amount {
  const one = subject.form === 'target' && !subject.plural;
  return {
    form: 'amount',
    value: (scope) => sum(subject.all(scope), (card) => measure.of(card, scope)),
    say(voice) {
      if (measure === damage) return `the damage on ${plurally(subject, voice)}`;
      const cards = plurally(subject, voice);
      if (one) return `${possessiveOf(cards)} ${measure.name}`;
      return cards === 'them' ? `their combined ${measure.name}` : `the combined ${measure.name} of ${cards}`;
    },
    measured: one ? { name: measure.name, of: subject } : undefined,
    ...(measure === damage && counting((voice) => `damage on ${plurally(subject, voice)}`)),
  };
}

/** The card that a number is compared with, if it is the same number of that card. */
const rivalIn = ({ limit }: Comparison, { name }: Measure): Subject | undefined =>
  limit?.measured?.name === name ? limit.measured.of : undefined;

/** "3 or less power", "less power than this unit". */
function sayMeasured(measure: Measure, comparison: Comparison, voice: Voice): string {
  const { fixed, relation = '', limit = comparison } = comparison;
  if (fixed) return `${comparison.say(voice).replace('exactly 0', '0')} ${measure.name}`;
  if (relation.endsWith(' than'))
    return `${relation.slice(0, -'than'.length)}${measure.name} than ${(rivalIn(comparison, measure) ?? limit).say(voice)}`;
  return `${measure.name} ${relation === 'the same as' ? `equal to ${limit.say(voice)}` : comparison.say(voice)}`;
}

export function having(measure: Measure, comparison: Comparison): Filter {
  return possessing(
    (voice) => sayMeasured(measure, comparison, voice),
    (card, scope) => comparison.test(measure.of(card, scope), scope),
  );
}

export function costing(comparison: Comparison): Filter {
  const test: Filter['test'] = (card, scope) => comparison.test(costOf(card), scope);
  if (comparison === odd) return possessing('an odd cost', test);
  const rival = rivalIn(comparison, cost);
  const verb: Filter['verb'] = (voice) => {
    if (rival && rival === voice.doer && comparison.relation === 'no more than') return 'cost the same or less';
    const other = rival?.say(voice);
    return `cost ${other ? `${comparison.relation} ${other === 'it' ? 'it does' : other}` : comparison.say(voice)}`;
  };
  return { form: 'filter', verb, test };
}

/** Any of those tied qualifies (1.10.6). */
export function withThe(extreme: 'most' | 'least', measure: Measure, field: Description): Filter {
  const sign = extreme === 'most' ? 1 : -1;
  return possessing(
    (voice) =>
      `the ${measure === cost ? (sign > 0 ? 'highest' : 'lowest') : extreme} ${measure.name} among ${field.phrase(voice, true)}`,
    (card, scope) =>
      field.includes(card, scope) &&
      field.all(scope).every((other) => sign * measure.of(card, scope) >= sign * measure.of(other, scope)),
  );
}

/** The gap between the highest and the lowest among a target's cards. */
export function spread(measure: Measure, target: Target): Amount {
  return {
    form: 'amount',
    say: (voice) => `the difference in ${measure.name} between ${target.say(voice)}`,
    value(scope) {
      const values = target.all(scope).map((card) => measure.of(card, scope));
      return values.length > 1 ? Math.max(...values) - Math.min(...values) : 0;
    },
  };
}

export function greatest(measure: Measure, field: Description): Amount {
  return {
    form: 'amount',
    say: (voice) => `the greatest ${measure.name} among ${field.phrase(voice, true)}`,
    value: (scope) => Math.max(0, ...field.all(scope).map((card) => measure.of(card, scope))),
  };
}
