/**
 * Sending cards to a hand, a deck, a discard pile or the resources, from wherever they are. An outcome holds the
 * cards as they were if they left play, and otherwise as they now are.
 */
import { does } from '../../core/text.ts';
import { type Card, isPresent, without } from '../rules/card.ts';
import * as flow from '../rules/card-flow.ts';
import { EventKind } from '../rules/events.ts';
import { sendFromPlay } from '../rules/leaving-play.ts';
import { askCard, askWord, type Word } from '../rules/questions.ts';
import type { Scope } from '../rules/scope.ts';
import { sideOf } from '../rules/state.ts';
import type { Voice } from '../rules/voice.ts';
import { buryAtRandom, move, moveToBottom } from '../rules/zones.ts';
import { type AmountLike, toAmount } from './amounts.ts';
import { card } from './descriptions.ts';
import { effect, onCards } from './effect.ts';
import { a, exactly } from './picks.ts';
import { inHand } from './places.ts';
import { withQuantity } from './quantities.ts';
import type { Effect, Target } from './shapes.ts';

/** A card is "in your hand" when it is counted, and "from your hand" when it is taken. */
export const taken = (said: string): string =>
  said
    .replace(/ (?:in|among) ((?:\S+ ){1,3}?(?:hand|discard pile|resources))\b/g, ' from $1')
    .replace(/ among (them|those|the rest)\b/, ' from$&');

const outOfPlay = (cards: readonly Card[]): Card[] => cards.filter((one) => isPresent(one) && one.zone !== 'play');

export function draw(written: AmountLike = 1): Effect {
  const amount = toAmount(written);
  return effect({
    intent: 1,
    about: { noun: 'card', plural: amount.fixed !== 1 },
    say: (voice) => withQuantity(amount, voice, 'card', (cards) => `draw ${cards}`),
    act(scope) {
      const count = amount.value(scope);
      const cards = count > 0 ? flow.draw(scope.game, scope.seat, count) : [];
      // Damage in place of a missing card is a replacement, which counts as done (8.6.1, 8.9.2).
      return { done: count > 0, cards, amount: cards.length };
    },
  });
}

/** Particular cards of a deck. */
export function drawThese(target: Target): Effect {
  return onCards(target, {
    intent: 1,
    works: isPresent,
    say: (voice) => `draw ${taken(target.say(voice))}`,
    act: (cards, { game, seat }) => flow.drawCards(game, seat, outOfPlay(cards)),
  });
}

/** From a hand or a deck: `discard(topCards(2))`, `discard(atRandom(card(inHand)))`. */
export function discard(target: Target): Effect {
  return onCards(target, {
    intent: -1,
    works: isPresent,
    say: (voice) => `discard ${taken(target.say(voice))}`,
    act: (cards, { game }) => flow.discard(game, cards),
  });
}

export const discardFromHand = (count = 1): Effect =>
  discard(count === 1 ? a(card(inHand)) : exactly(count, card(inHand)));

export function returnToHand(target: Target): Effect {
  return onCards(target, {
    intent: -1,
    works: isPresent,
    say(voice) {
      const said = taken(target.say(voice));
      const theirs = target.plural && !said.startsWith('each') ? "their owners' hands" : "its owner's hand";
      const fromOwnDeck = target.noun === 'card' && voice.deck === `${voice.your} deck`;
      const own = fromOwnDeck || said.includes(`from ${voice.your} discard`);
      return `return ${said} to ${own ? `${voice.your} hand` : theirs}`;
    },
    act(cards, scope) {
      const toHand = (one: Card): Card => move(scope.game, one, 'hand');
      const fetched = outOfPlay(cards).map(toHand);
      flow.logCards(scope.game, fetched, (names) => `${does(scope.seat, 'return')} ${names} to hand.`);
      return [...fetched, ...sendFromPlay(scope, cards, EventKind.returned, toHand, "returns to its owner's hand")];
    },
  });
}

type End = 'top' | 'bottom';

const logPlacing = ({ game, seat }: Scope, cards: readonly Card[], end: End): void =>
  flow.logCards(game, cards, (names) => `${does(seat, 'put')} ${names} on the ${end} of the deck.`);

function putInDeck(scope: Scope, cards: readonly Card[], end: End): Card[] {
  const { game } = scope;
  const send = (one: Card): Card => (end === 'top' ? move(game, one, 'deck') : moveToBottom(game, one));
  const placed = outOfPlay(cards).map(send);
  logPlacing(scope, placed, end);
  return [...placed, ...sendFromPlay(scope, cards, EventKind.left, send, `goes to the ${end} of its owner's deck`)];
}

/** The player lays them one at a time, so the last one picked ends up outermost. */
function putInOrder(scope: Scope, cards: readonly Card[], end: End): Card[] {
  const order: Card[] = [];
  for (let rest = cards.filter(isPresent); rest.length > 0; ) {
    const next = askCard(
      scope,
      `choose the next card to put on the ${end} of the deck; the last one ends up at the very ${end}`,
      rest,
      0,
    );
    order.push(next);
    rest = without(rest, next);
  }
  return putInDeck(scope, order, end);
}

function deckOf(target: Target, said: string, voice: Voice): string {
  if (said.includes(` ${voice.your} `)) return `${voice.your} deck`;
  return voice.deck ?? (target.plural ? "their owner's deck" : "its owner's deck");
}

export function putOn(end: End, target: Target, order: 'any' | 'random' = 'any'): Effect {
  return onCards(target, {
    intent: end === 'top' ? 1 : -1,
    works: isPresent,
    say(voice) {
      const said = taken(target.say(voice));
      return `put ${said} on the ${end} of ${deckOf(target, said, voice)}${target.plural ? ` in ${order === 'any' ? 'any' : 'a random'} order` : ''}`;
    },
    act(cards, scope) {
      if (order === 'any') return putInOrder(scope, cards, end);
      logPlacing(scope, outOfPlay(cards), 'bottom');
      return buryAtRandom(scope.game, outOfPlay(cards));
    },
  });
}

const ENDS: readonly (Word & { key: End })[] = [
  { key: 'top', label: 'On top' },
  { key: 'bottom', label: 'On the bottom' },
];

export function putOnTopOrBottom(target: Target): Effect {
  return onCards(target, {
    intent: -1,
    works: isPresent,
    say(voice) {
      const said = taken(target.say(voice));
      return `put ${said} on the top or bottom of ${voice.you === 'they' ? 'their deck' : deckOf(target, said, voice)}`;
    },
    act: (cards, scope) => putInDeck(scope, cards, askWord(scope, 'option', 'where in the deck does it go?', ENDS).key),
  });
}

/** As your resource, exhausted unless `state` says otherwise (1.7.7). */
export function putInResources(target: Target, state?: 'ready'): Effect {
  return onCards(target, {
    intent: 1,
    works: isPresent,
    say: (voice) =>
      `put ${taken(target.say(voice))} into play as ${target.plural ? `${state ? 'ready ' : ''}resources` : `a ${state ? 'ready ' : ''}resource`}`,
    act(cards, scope) {
      const { game, seat } = scope;
      const send = (one: Card): void => {
        move(game, one, 'resources', seat);
        if (state) sideOf(game, seat).ready++;
      };
      const resourced = [
        ...flow.putInResources(game, seat, outOfPlay(cards), state === 'ready'),
        ...sendFromPlay(scope, cards, EventKind.left, send, 'becomes a resource'),
      ];
      flow.announceResourcing(game, seat, resourced.length);
      return resourced;
    },
  });
}
