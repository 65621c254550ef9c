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
