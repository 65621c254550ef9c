/** Moving cards between a player's deck, hand and discard pile, and to the scrap heap. */
import { at } from '../../core/at.ts';
import { counted, does, listed, possessive } from '../../core/text.ts';
import type { Card } from '../card.ts';
import { named, outcome, type RealmsHost } from './context.ts';
import type { Player, State } from './state.ts';

/** Removes an item and keeps the order of the rest. `splice` would allocate an array for the one item. */
export function takeAt<T>(items: T[], index: number): T {
  const item = at(items, index);
  for (let i = index + 1; i < items.length; i++) items[i - 1] = items[i] as T;
  items.pop();
  return item;
}

/** Draws as many of `count` cards as there are, and returns how many that was. */
export function drawCards(host: RealmsHost, player: Player, count: number): number {
  const held = player.hand.length;
  for (let i = 0; i < count; i++) {
    if (player.deck.length === 0 && player.discard.length > 0) reshuffle(host, player);
    const card = player.deck.pop();
    if (!card) break;
    if (player.stacked.length > 0) player.stacked.pop();
    player.hand.push(card);
  }
  const drawn = player.hand.length - held;
  if (drawn === 0) return 0;
  host.commit();
  host.log?.({
    ...outcome(`${does(player.seat, 'draw')} ${counted(drawn, 'card')}`),
    secret: {
      seats: [player.seat],
      text: `${does(player.seat, 'draw')} ${listed(player.hand.slice(held).map(named))}.`,
    },
  });
  return drawn;
}

function reshuffle(host: RealmsHost, player: Player): void {
  const empty = player.deck;
  player.deck = player.discard;
  player.discard = empty;
  host.chance.shuffle(player.deck);
  host.log?.(outcome(`${possessive(player.seat)} discard pile is shuffled into a new deck`, 'reshuffling'));
}

/** Shuffles cards into a deck, after which nobody knows what is on top. */
export function shuffleIntoDeck(host: RealmsHost, player: Player, cards: readonly Card[]): void {
  player.deck.push(...cards);
  player.stacked = [];
  host.chance.shuffle(player.deck);
}

/**
 * Has the player, or everybody, see the top of the deck, and returns how many cards that was. As for a draw, a deck
 * that is too short has the discard pile shuffled under it.
 */
export function seeTop(host: RealmsHost, player: Player, count: number, byAll: boolean): number {
  if (player.deck.length < count && player.discard.length > 0) {
    const top = player.deck.splice(0);
    reshuffle(host, player);
    player.deck.push(...top);
  }
  const seen = Math.min(count, player.deck.length);
  const { stacked } = player;
  while (stacked.length < seen) stacked.unshift(false);
  if (seen === 0) return 0;
  if (byAll) stacked.fill(true, -seen);
  host.commit();
  return seen;
}

/** Takes out one of the cards that were seen on top of a deck. */
export function takeSeen({ deck, stacked }: Player, index: number): Card {
  takeAt(stacked, index - (deck.length - stacked.length));
  return takeAt(deck, index);
}

export function putOnDeck(player: Player, card: Card, seenByAll: boolean): void {
  player.deck.push(card);
  player.stacked.push(seenByAll);
}

export function discardFromHand(player: Player, index: number): void {
  player.discard.push(takeAt(player.hand, index));
}

export function toScrapHeap(state: State, card: Card): void {
  if (card === state.seating.explorer) state.explorers++;
  else state.scrapHeap.push(card);
}

/** Takes a card out of play, and returns it unless it is a token, which has a place of its own to go. */
export function leavePlay(state: State, owner: Player, index: number): Card | undefined {
  const { card } = takeAt(owner.inPlay, index);
  if (card.token === 'scrap heap') state.scrapHeap.push(card);
  return card.token ? undefined : card;
}
