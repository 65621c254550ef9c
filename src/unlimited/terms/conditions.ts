/** What "if" and "while" ask about the present. For the past of this phase see history.ts. */

import { listed } from '../../core/text.ts';
import { EventKind, eventsThisPhase, type GameEvent } from '../rules/events.ts';
import type { Scope } from '../rules/scope.ts';
import { isOut } from '../rules/state.ts';
import type { Voice } from '../rules/voice.ts';
import { atLeast, baseDamageThisAttack, type Comparison, resourcesOf } from './amounts.ts';
import { type FilterLike, passesAll, toFilter } from './descriptions.ts';
import { agreeing, asSubject, sayAll, saying, stating, type Wording } from './english.ts';
import { eachOpponent, you } from './players.ts';
import type { Amount, Condition, Description, Player, Subject, Target } from './shapes.ts';
import { self } from './targets.ts';
import { isUnseen } from './unseen.ts';

export const condition = (
  wording: Wording,
  holds: Condition['holds'],
  { secret, denial }: Pick<Condition, 'secret' | 'denial'> = {},
): Condition => ({ form: 'condition', say: saying(wording), holds, secret, denial });

/** Some card of the target passes all the tests. */
export function is(target: Target, ...tests: (FilterLike | Description)[]): Condition {
  const filters = tests.map(toFilter);
  return condition(
    (voice) => {
      const said = target.say(voice);
      const { last } = voice;
      const subject = target.plural ? `one of ${said}` : asSubject(said);
      const verbs = filters.map((filter) => {
        const verb = agreeing(filter.verb(voice), false);
        const lastKnown = target === self && voice.isGone && !filter.pool;
        return lastKnown ? verb.replace(/^is(?=\b|n't)/, 'was').replace(/^has\b/, 'had') : verb;
      });
      return voice.mention(last, `${subject} ${listed(verbs)}`);
    },
    (scope) => {
      if (target === self) return passesAll(filters, scope.self, scope);
      for (const card of target.all(scope)) if (passesAll(filters, card, scope)) return true;
      return false;
    },
    { secret: (scope) => isUnseen(target.all(scope), scope.seat) },
  );
}

function howMany(kind: Description, number: Comparison | 'no' | undefined, voice: Voice): string {
  if (!number) return kind.say(voice);
  const said = number === 'no' ? number : number.say(voice, true);
  return `${said} ${kind.phrase(voice, said !== 'exactly 1')}`;
}

function fits(found: number, number: Comparison | 'no' | undefined, scope: Scope): boolean {
  return number === 'no' ? found === 0 : number ? number.test(found, scope) : found > 0;
}

export function thereIs(kind: Description, number?: Comparison | 'no'): Condition {
  return condition(
    (voice) =>
      `there ${number ? 'are' : 'is'} ${howMany(kind, number, voice)}`.replace('are exactly 1 ', 'is exactly 1 '),
    (scope) => fits(kind.all(scope).length, number, scope),
  );
}

export function controls(who: Player, kind: Description, number?: Comparison | 'no'): Condition {
  return condition(
    (voice) => `${stating(who.say(voice), 'control')} ${howMany(kind, number, voice)}`,
    (scope) => {
      const cards = kind.all(scope);
      for (const seat of who.all(scope)) {
        let found = 0;
        for (const card of cards) if (card.controller === seat) found++;
        if (fits(found, number, scope)) return true;
      }
      return false;
    },
  );
}

export const youControl = (kind: Description, number?: Comparison | 'no'): Condition => controls(you, kind, number);

function sayCompared(amount: Amount, comparison: Comparison, voice: Voice): string {
  const { fixed, relation = '', limit } = comparison;
  if (fixed && amount.stated) return amount.stated(voice, comparison.say(voice, true).replace('exactly 0', 'no'));
  const degree = { 'more than': 'more', 'less than': 'fewer', 'the same as': 'exactly as many' }[relation];
  if (!degree || !amount.things || !limit?.things) return `${amount.say(voice)} is ${comparison.say(voice)}`;
  // "There are more cards in your hand than in an opponent's hand".
  return `there are ${degree} ${amount.things(voice)} ${relation.split(' ').at(-1)} ${limit.things(voice)}`
    .replace(/^(there are \w+ cards in .* than) cards /, '$1 ')
    .replace(/^there are (\w+ .*) that (it has) (than .*)$/, '$2 $1 $3');
}

export const compare = (amount: Amount, comparison: Comparison): Condition =>
  condition(
    (voice) => sayCompared(amount, comparison, voice),
    (scope) => comparison.test(amount.value(scope), scope),
  );

/** "You control more units than an opponent": some such pair of players. More than `eachOpponent` is more than all. */
export function outnumbers(who: Player, kind: Description, other: Player): Condition {
  return condition(
    (voice) => `${stating(who.say(voice), 'control')} more ${kind.phrase(voice, true)} than ${other.say(voice)}`,
    (scope) => {
      const cards = kind.all(scope);
      const held = (seat: number): number => cards.filter((card) => card.controller === seat).length;
      const rivals = other.all(scope).map(held);
      const toBeat = other === eachOpponent ? Math.max(...rivals) : Math.min(...rivals);
      return who.all(scope).some((seat) => held(seat) > toBeat);
    },
  );
}

export const youHaveResources = (least: number): Condition => compare(resourcesOf(you), atLeast(least));

export const youHaveInitiative = condition(
  (voice) => `${voice.you} have the initiative`,
  ({ game, seat }) => game.initiative === seat,
);
const isTaking = ({ kind }: GameEvent): boolean => kind === EventKind.initiativeTaken;
/** It is available again once its taker is out, but it has still been taken. */
export const initiativeIsOpen = condition(
  'no player has taken the initiative this phase',
  ({ game }) => !game.initiativeTaken && !(isOut(game, game.initiative) && eventsThisPhase(game).some(isTaking)),
);
export const duringActionPhase = condition('it is the action phase', ({ game }) => game.phase === 'action');

export const isFirstRound = condition('it is the first round', ({ game }) => game.round === 1);

/** An attack is under way by such an attacker, on such a defender or base. */
export function isAttacking(attacker: Subject, defender?: Subject): Condition {
  return condition(
    (voice) => `${attacker.say(voice)} is attacking${defender ? ` ${defender.say(voice)}` : ''}`,
    (scope) => {
      for (let attack = scope.game.attack; attack; attack = attack.outer) {
        if (
          attacker.includes(attack.attacker, scope) &&
          (!defender || attack.defenders.some((card) => defender.includes(card, scope)))
        )
          return true;
      }
      return false;
    },
  );
}

export function isDefending(defender: Subject): Condition {
  return condition(
    (voice) => `${defender.say(voice)} is defending`,
    (scope) => scope.game.attack?.defenders.some((card) => defender.includes(card, scope)) === true,
  );
}

/** "You control a unit and an upgrade". */
const joined =
  (conditions: readonly Condition[], word: string) =>
  (voice: Voice): string =>
    sayAll(conditions, voice, word).replace(/^(you control .* (?:and|or)) you control /, '$1 ');

export const both = (...conditions: Condition[]): Condition =>
  condition(joined(conditions, 'and'), (scope) => conditions.every((one) => one.holds(scope)));

export const anyCondition = (conditions: readonly Condition[]): Condition =>
  condition(joined(conditions, 'or'), (scope) => conditions.some((one) => one.holds(scope)));

export function denied(inner: Condition): Condition {
  return condition(
    (voice) => {
      if (inner.denial) return inner.denial(voice);
      const said = inner.say(voice);
      const simple = /^(it|this \w+) (is|was) (?!.* (and|or) )/.test(said);
      return simple ? said.replace(/ (is|was) /, " $1n't ") : `it isn't the case that ${said}`;
    },
    (scope) => !inner.holds(scope),
  );
}

/** For When Attack Ends. */
export const hitABase = compare(baseDamageThisAttack, atLeast(1));
