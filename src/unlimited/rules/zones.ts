/** Moving cards between zones, and what each seat then knows. Nothing here triggers or checks anything. */

import { remove } from '../../core/lists.ts';
import type { Seat } from '../../core/rules.ts';
import { type Card, EVERYONE, without, type Zone } from './card.ts';
import { isStandIn } from './deck-cards.ts';
import { Facet } from './facets.ts';
import { createCard, type Game, noteMove, type Side, sideOf } from './state.ts';

export const knows = (seat: Seat, card: Card): boolean => (card.known & (1 << seat)) !== 0;
export const isHiddenZone = (zone: Zone): boolean => zone === 'deck' || zone === 'hand' || zone === 'resources';

/** Lets the seats in `seats` (a bit each) see a card. */
export function show(game: Game, card: Card, seats: number): void {
  if (game.log && card.zone === 'deck') game.lookedAt = [...game.lookedAt, card];
  if ((card.known & seats) === seats) return;
  // Showing your own card on your own turn teaches you nothing, so it can still be taken back.
  if (card.zone === 'deck' || card.controller !== game.active) game.host.commit();
  card.known |= seats;
}

/** Takes a card out of the list that holds it. An upgrade that leaves remembers its host. */
export function lift(game: Game, card: Card): void {
  const side = sideOf(game, card.controller);
  const { host, zone } = card;
  noteMove(game, card);
  if (zone === 'captured' && host) host.captured = without(host.captured, card);
  else if (zone === 'play') {
    // A host that has left keeps its upgrades, as last known information.
    if (host && !host.next) host.upgrades = without(host.upgrades, card);
    else if (card.role === 'unit') remove(side.units, card);
    else if (card.role === 'marker') remove(side.markers, card);
  } else if (zone !== 'aside' && zone !== 'captured') {
    remove(pileOf(side, zone), card);
    // Its controller may say that it was an exhausted one (1.7.4).
    if (zone === 'resources') side.ready = Math.min(side.ready, side.resources.length);
  }
}

/** Ends a card's stay where it is, and returns the new card, which is in no list yet. */
export function renew(game: Game, card: Card, zone: Zone, controller: Seat): Card {
  if (card.inert) throw new Error('A card that games share was moved');
  const audience = zone === 'deck' ? 0 : isHiddenZone(zone) ? 1 << controller : EVERYONE;
  show(game, card, audience);
  if (card.zone === 'hand' && isHiddenZone(zone) && zone !== 'hand') forgetHand(game, card.controller);
  lift(game, card);
  const next = createCard(game, card.definition.copy?.real ?? card.definition, card.owner, zone);
  next.controller = controller;
  next.known = card.known;
  next.epicUsed = card.epicUsed;
  card.next = next;
  return next;
}

/** A card leaves a hand face down. Those who had seen the hand cannot tell which, so they know none for sure. */
function forgetHand(game: Game, seat: Seat): void {
  for (const card of sideOf(game, seat).hand) card.known = 1 << seat;
}

export type Pile = 'deck' | 'hand' | 'discard' | 'resources';

export const isPile = (zone: Zone): zone is Pile => zone === 'discard' || isHiddenZone(zone);

/** `side[pile]`, which is several times slower. */
export function pileOf(side: Side, pile: Pile): Card[] {
  if (pile === 'hand') return side.hand;
  if (pile === 'deck') return side.deck;
  return pile === 'discard' ? side.discard : side.resources;
}

/** To the top, if the pile is a deck. */
export function move(game: Game, card: Card, pile: Pile, seat: Seat = card.owner): Card {
  const next = renew(game, card, pile, seat);
  pileOf(sideOf(game, seat), pile).push(next);
  if (pile === 'hand') game.onEnteringHand?.(next);
  return next;
}

export function moveToBottom(game: Game, card: Card): Card {
  const next = renew(game, card, 'deck', card.owner);
  sideOf(game, card.owner).deck.unshift(next);
  return next;
}

export function shuffleDeck(game: Game, seat: Seat): void {
  const { deck } = sideOf(game, seat);
  game.host.chance.shuffle(deck);
  game.changed |= game.features.inDeck ? Facet.cards : Facet.piles;
  for (const card of deck) {
    if (isStandIn(card)) continue;
    card.known = 0;
    card.serial = ++game.serials;
  }
}

/** Puts cards under their decks in an order that nobody knows. */
export function buryAtRandom(game: Game, cards: readonly Card[]): Card[] {
  const order = [...cards];
  if (order.length > 1) game.host.chance.shuffle(order);
  const buried = order.map((card) => moveToBottom(game, card));
  for (const card of buried) card.known = 0;
  return buried;
}
