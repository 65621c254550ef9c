/**
 * A lambda in a declaration runs once, at load, on a symbolic reference. The reference stands for the outcome of
 * an earlier effect, and says itself as "it", "that unit" or "the second unit".
 */
import type { Card } from '../rules/card.ts';
import { affected, bind, bound, type Scope } from '../rules/scope.ts';
import type { Voice } from '../rules/voice.ts';
import { thatNumber } from './amounts.ts';
import { ordinal } from './english.ts';
import type { Amount, OnePlayer, Subject, Target } from './shapes.ts';
import { nodeOf, noted } from './tree.ts';

export interface Reference extends Target {
  readonly slot: number;
  /** How much was dealt, healed, paid or chosen; otherwise how many cards. */
  readonly amount: Amount;
  /** The player who was chosen, or who acted. */
  readonly player: OnePlayer;
}

type Origin = Pick<Subject, 'noun' | 'plural' | 'isHand'>;
const SOME_CARD: Origin = { noun: 'card', plural: false };

let depth = 0;

function reference(slot: number, origin: Origin): Reference {
  const cards = (scope: Scope): readonly Card[] => bound(scope, slot).cards;
  const self: Reference = {
    form: 'target',
    slot,
    noun: origin.noun,
    plural: origin.plural,
    isHand: origin.isHand,
    all: cards,
    pick: (scope, { only }) => (only ? cards(scope).filter(only) : cards(scope)),
    needs: () => 1,
    includes: (card, scope) => cards(scope).includes(card),
    say(voice) {
      const justSaid = voice.last === self || voice.last === origin;
      voice.last = self;
      if (justSaid) return origin.plural ? 'them' : 'it';
      const alike = voice.references.filter(({ noun }) => noun === origin.noun);
      const noun = origin.plural ? `${origin.noun}s` : origin.noun;
      if (alike.length > 1) return `the ${ordinal(alike.indexOf(self) + 1)} ${noun}`;
      return `${origin.plural ? 'those' : 'that'} ${noun}`;
    },
    amount: thatNumber((scope) => bound(scope, slot).amount),
    player: {
      form: 'player',
      isOne: true,
      all(scope) {
        const { seat } = bound(scope, slot);
        return seat === undefined ? [] : [seat];
      },
      say: () => 'that player',
    },
  };
  noted(self.amount, 'amountOf', [nodeOf(noted(self, 'it', [slot]))]);
  noted(self.player, 'playerOf', [nodeOf(self)]);
  return self;
}

export interface Lambda<T> {
  readonly it: Reference;
  readonly body: T;
  /** Says the body with the reference in force. */
  saying(voice: Voice, say: () => string): string;
  /** The scope in which the reference is one card. */
  on(scope: Scope, card: Card): Scope;
}

export type Open<T> = T | ((it: Reference) => T);

export function lambda<T extends object>(write: Open<T>, origin: Origin = SOME_CARD): Lambda<T> {
  const it = reference(depth++, origin);
  const body = typeof write === 'function' ? write(it) : write;
  depth--;
  return {
    it,
    body,
    on: (scope, card) => bind(scope, it.slot, affected([card])),
    saying(voice, say) {
      if (typeof write !== 'function') return say();
      voice.references.push(it);
      const text = say();
      voice.references.pop();
      return text;
    },
  };
}

/** A lambda about each of a subject's cards in turn, which is said straight after that subject. */
export function lambdaOver<T extends object>(write: Open<T>, { noun }: Origin): Lambda<T> {
  const inner = lambda(write, { noun, plural: false });
  return {
    ...inner,
    saying(voice, say) {
      if (typeof write === 'function') voice.last = inner.it;
      return inner.saying(voice, say);
    },
  };
}
