/** Constant abilities (7.3): changes that hold while their card is in play, and reach cards that arrive later. */

import type { Constant, Modifier } from '../rules/ability.ts';
import { type Card, isPresent } from '../rules/card.ts';
import type { Scope } from '../rules/scope.ts';
import type { Voice } from '../rules/voice.ts';
import { asSubject, sentence } from './english.ts';
import { type Change, sayModifiers, toModifiers } from './modifiers.ts';
import { readsOf } from './reads.ts';
import { type Lambda, lambdaOver, type Reference } from './references.ts';
import type { Condition, Target } from './shapes.ts';
import { self } from './targets.ts';

/** Changes, or one lambda that gives them for each card in turn. */
export type Changes = Change[] | [(it: Reference) => Change | Change[]];

export function changesFor(target: Target, changes: Changes): Lambda<Modifier[]> {
  const [first] = changes;
  return lambdaOver(
    typeof first === 'function' ? (it: Reference) => toModifiers([first(it)].flat()) : toModifiers(changes as Change[]),
    target,
  );
}

/** Whom the changes are made to, and what they are: "each friendly unit" and "gets +1/+0". */
export function sayChanges(target: Target, over: Lambda<Modifier[]>, voice: Voice): [string, string] {
  const subject = asSubject(target.say(voice));
  const plural = target.plural && !subject.startsWith('each ');
  const changes = over.saying(voice, () => sayModifiers(over.body, voice, plural));
  voice.last = target;
  return [subject, changes];
}

export const asStatement = ([subject, changes]: readonly [string, string]): string =>
  `${subject}${/^up to /.test(subject) ? ' each' : ''} ${changes}`.replace(
    /^each ([^."]*?) can't (?!.* and )/,
    'no $1 can ',
  );

function sayConstant(condition: Condition | undefined, target: Target, over: Lambda<Modifier[]>, voice: Voice): string {
  const test = condition?.say(voice);
  const statement = asStatement(sayChanges(target, over, voice));
  if (!test) return statement;
  if (test.endsWith(' this phase') && !test.includes(' and ')) return `if ${test}, ${statement}`;
  return `while ${test}, ${statement}`
    .replace(/^while ((?:this|attached) unit) is (attacking [^,]*), \1 /, 'while $2, $1 ')
    .replace(/^while it is the /, 'during the ');
}

function constant(condition: Condition | undefined, target: Target, changes: Changes): Constant {
  const over = changesFor(target, changes);
  const perCard = typeof changes[0] === 'function';
  const modifiers = over.body;
  function change(card: Card, scope: Scope): void {
    if (!isPresent(card)) return;
    const inner = perCard ? over.on(scope, card) : scope;
    for (let i = 0; i < modifiers.length; i++) (modifiers[i] as Modifier).apply(card, inner, undefined);
  }
  return {
    kind: 'constant',
    reads: readsOf(condition, target, ...modifiers),
    apply(scope) {
      if (condition && !condition.holds(scope)) return;
      if (target === self) change(scope.self, scope);
      else for (const card of target.all(scope)) change(card, scope);
    },
    say: (voice) => sentence(sayConstant(condition, target, over, voice)),
  };
}

/** `always(each(unit(friendly)), gets(1, 0))`, `always(attached, Sentinel)`. */
export const always = (target: Target, ...changes: Changes): Constant => constant(undefined, target, changes);

export const asLongAs = (condition: Condition, target: Target, ...changes: Changes): Constant =>
  constant(condition, target, changes);
