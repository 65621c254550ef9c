/** Targets that are picked from a description: one, several, all, or at random. */
import { at } from '../../core/at.ts';
import { type Card, EVERYONE, isPresent, without } from '../rules/card.ts';
import { ask, askSeat, orDone } from '../rules/questions.ts';
import type { Scope } from '../rules/scope.ts';
import type { Voice } from '../rules/voice.ts';
import { type Allowance, type AmountLike, atMost, sum, toAmount } from './amounts.ts';
import { withArticle } from './english.ts';
import type { Measure } from './measures.ts';
import { arenas, type Quality } from './qualities.ts';
import { numberOf, sayCount } from './quantities.ts';
import type { Description, Purpose, Target } from './shapes.ts';
import { isUnseen } from './unseen.ts';

/** A rule on the cards picked together. */
export interface Constraint {
  allows(cards: readonly Card[], scope: Scope): boolean;
  say(voice: Voice): string;
}

export function combined(measure: Measure, most: AmountLike): Constraint {
  const limit = toAmount(most);
  return {
    allows: (cards, scope) => sum(cards, (card) => measure.of(card, scope)) <= limit.value(scope),
    say: (voice) => `with a combined ${measure.name} of ${atMost(limit).say(voice)}`,
  };
}

export function allSharing(kind: Quality): Constraint {
  return {
    allows: (cards, scope) =>
      cards.length < 2 ||
      kind.of(at(cards, 0), scope).some((word) => cards.every((card) => kind.of(card, scope).includes(word))),
    say: () => (kind === arenas ? 'in the same arena' : `that share ${withArticle(kind.noun)}`),
  };
}

export function allDifferent(kind: Quality): Constraint {
  return {
    allows: (cards, scope) => new Set(cards.map((card) => kind.of(card, scope).join())).size === cards.length,
    say: () => `with different ${kind.noun}s`,
  };
}

export const fromOnePlayer: Constraint = {
  allows: (cards) => cards.every((card) => card.controller === cards[0]?.controller),
  say: () => '(all from one player)',
};

function pickCards(
  kind: Description,
  scope: Scope,
  purpose: Purpose,
  least: number,
  most: number,
  constraints: readonly Constraint[],
): Card[] {
  const { game, seat, self: source } = scope;
  const { term, intent, only, optional } = purpose;
  const pool = purpose.among ?? kind.pool(scope);
  const hidden = (purpose.among !== undefined || kind.selective) && isUnseen(pool, seat);
  const mayFail = hidden && !scope.insist;
  // A hand that one opponent has been shown is still a secret from the others, so they must see the same pauses.
  const pauses = hidden || (game.sides.length > 2 && kind.selective && pool.some(({ known }) => known !== EVERYONE));
  let open: Card[] = [];
  for (const card of purpose.among ?? kind.all(scope))
    if (isPresent(card) && (!purpose.among || kind.matches(card, scope)) && (!only || only(card))) open.push(card);
  if (!optional && !pauses && constraints.length === 0 && open.length <= least) return open;
  const picked: Card[] = [];
  while (picked.length < most) {
    if (picked.length + constraints.length > 0)
      open = open.filter(
        (card) => !picked.includes(card) && constraints.every((rule) => rule.allows([...picked, card], scope)),
      );
    if (open.length === 0 && !(pauses && picked.length < pool.length)) break;
    const mayStop = mayFail || picked.length >= least || open.length === 0 || (optional && picked.length === 0);
    const options: readonly (Card | 'done')[] = mayStop ? orDone(open) : open;
    const card = ask(
      game,
      { kind: 'card', seat, source, term, intent, options, picked, left: Math.min(most - picked.length, pool.length) },
      pauses,
    );
    if (card === 'done') break;
    picked.push(card);
  }
  return picked;
}

function picking(kind: Description, parts: Pick<Target, 'pick' | 'say'> & Partial<Target>): Target {
  const target: Target = {
    form: 'target',
    noun: kind.noun,
    plural: true,
    all: kind.all,
    includes: kind.includes,
    needs: () => 1,
    ...parts,
    say(voice) {
      const text = parts
        .say(voice)
        .replace(/^a card among (them|those cards|the rest)$/, 'one of $1')
        .replace('one of the rest', 'one of the others')
        .replace(/^(any number|(?:up to )?\d+)(?: of)? cards among (them|those cards|the rest)$/, '$1 of $2');
      return voice.mention(target, text);
    },
  };
  return target;
}

const constrained = (text: string, constraints: readonly Constraint[], voice: Voice): string =>
  [text, ...constraints.map((rule) => rule.say(voice))].join(' ');

export function a(kind: Description): Target {
  return picking(kind, {
    from: kind,
    plural: false,
    say: kind.say,
    pick: (scope, purpose) => pickCards(kind, scope, purpose, 1, 1, []),
  });
}

export function each(kind: Description): Target {
  return picking(kind, {
    say: (voice) => `each ${kind.phrase(voice, false)}`,
    pick: (scope, { only }) => (only ? kind.all(scope).filter(only) : kind.all(scope)),
  });
}

/** That many, or as many as there are. */
export function exactly(written: AmountLike, kind: Description, ...constraints: Constraint[]): Target {
  const amount = toAmount(written);
  return picking(kind, {
    from: kind,
    needs: amount.value,
    say: (voice) => constrained(numberOf(amount, voice, kind.phrase(voice, true)), constraints, voice),
    pick: (scope, purpose) => pickCards(kind, scope, purpose, amount.value(scope), amount.value(scope), constraints),
  });
}

/** So many cards or fewer; without a description, a number for an effect that takes one: `heal(upTo(2), self)`. */
export function upTo(most: number): Allowance;
export function upTo(most: AmountLike, kind: Description, ...constraints: Constraint[]): Target;
export function upTo(written: AmountLike, kind?: Description, ...constraints: Constraint[]): Allowance | Target {
  if (!kind) return { form: 'allowance', most: Number(written) };
  const amount = toAmount(written);
  return picking(kind, {
    from: kind,
    plural: amount.fixed !== 1,
    say: (voice) =>
      constrained(`up to ${sayCount(amount, voice)} ${kind.phrase(voice, amount.fixed !== 1)}`, constraints, voice),
    pick: (scope, purpose) => pickCards(kind, scope, purpose, 0, amount.value(scope), constraints),
  });
}

export function anyNumberOf(kind: Description, ...constraints: Constraint[]): Target {
  return picking(kind, {
    from: kind,
    say: (voice) => constrained(`any number of ${kind.phrase(voice, true)}`, constraints, voice),
    pick: (scope, purpose) => pickCards(kind, scope, purpose, 0, Number.POSITIVE_INFINITY, constraints),
  });
}

/** Resources are taken at random only because they lie face down, so the picker still says whose. */
function drawLot(scope: Scope, cards: readonly Card[], { term, intent }: Purpose): Card {
  const seats = [...new Set(cards.map(({ controller }) => controller))];
  const seat = cards.every(({ zone }) => zone === 'resources') ? askSeat(scope, term, seats, intent) : undefined;
  const lots = seat === undefined ? cards : cards.filter(({ controller }) => controller === seat);
  return at(lots, scope.game.host.chance.below(lots.length));
}

export function atRandom(kind: Description, number = 1): Target {
  return picking(kind, {
    plural: number > 1,
    say: (voice) =>
      number > 1 ? `${number} random ${kind.phrase(voice, true)}` : `a random ${kind.phrase(voice, false)}`,
    pick(scope, purpose) {
      let rest = [...kind.all(scope)];
      if (rest.length <= number) return rest;
      return Array.from({ length: number }, () => {
        const card = drawLot(scope, rest, purpose);
        rest = without(rest, card);
        return card;
      });
    },
  });
}

/** The player picks those that go, until only `kept` are left. */
export function allBut(kept: number, kind: Description): Target {
  const surplus = (scope: Scope): number => Math.max(0, kind.all(scope).length - kept);
  return picking(kind, {
    from: kind,
    needs: surplus,
    say: (voice) => `all but ${kept} ${kind.phrase(voice, true)}`,
    pick: (scope, purpose) => pickCards(kind, scope, purpose, surplus(scope), surplus(scope), []),
  });
}
