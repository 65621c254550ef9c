/** Drawing, discarding, revealing and resourcing. Callers settle the game afterwards. */
import type { Seat } from '../../core/rules.ts';
import { counted, does, type Text } from '../../core/text.ts';
import { type Card, EVERYONE, isPresent } from './card.ts';
import { dealDamage } from './damage.ts';
import { topOfDeck } from './deck-cards.ts';
import { EventKind, eventOf, NOBODY, Tag } from './events.ts';
import { allNamed } from './naming.ts';
import { refresh } from './refresh.ts';
import { type Game, sideOf } from './state.ts';
import { emit } from './triggers.ts';
import { move, show } from './zones.ts';

const DAMAGE_FOR_EACH_MISSING_CARD = 3;

/** Logs a sentence about cards, which are named only to the seats that know them all. */
export function logCards(game: Game, cards: readonly Card[], sentence: (cards: Text) => Text): void {
  if (!game.log || cards.length === 0) return;
  const known = cards.reduce((bits, card) => bits & card.known, EVERYONE);
  const seats = game.sides.map((_, seat) => seat).filter((seat) => known & (1 << seat));
  if (known === EVERYONE) game.log(sentence(allNamed(cards)));
  else
    game.log(sentence(cards.length === 1 ? 'a card' : counted(cards.length, 'card')), undefined, {
      seats,
      text: sentence(allNamed(cards)),
    });
}

/** `origins` are the cards as they lay before, if where they came from is part of the event. */
function emitEach(game: Game, kind: number, cards: readonly Card[], origins?: readonly Card[]): void {
  if (game.features.offBoard) refresh(game);
  for (let i = 0; i < cards.length; i++) {
    const card = cards[i] as Card;
    const tags = (origins ? originTag(origins[i] as Card) : 0) | (i === 0 ? Tag.first : 0);
    emit(game, eventOf(game, kind, card.controller, card, 1, tags));
  }
}

const originTag = ({ zone }: Card): number => (zone === 'hand' ? Tag.fromHand : zone === 'deck' ? Tag.fromDeck : 0);

/** Draws particular cards: the top ones, or those that a search found. */
export function drawCards(game: Game, seat: Seat, cards: readonly Card[]): Card[] {
  const drawn = cards.map((card) => move(game, card, 'hand', seat));
  if (game.log) logCards(game, drawn, (names) => `${does(seat, 'draw')} ${names}.`);
  emitEach(game, EventKind.drawn, drawn);
  return drawn;
}

export function draw(game: Game, seat: Seat, count: number): Card[] {
  const drawn = drawCards(game, seat, topOfDeck(game, seat, count));
  const missing = count - drawn.length;
  if (missing > 0) {
    game.log?.(`${does(seat, 'have', 'has')} no card left to draw.`, '8.6.1');
    dealDamage(game, [
      eventOf(game, EventKind.damaged, NOBODY, sideOf(game, seat).base, missing * DAMAGE_FOR_EACH_MISSING_CARD),
    ]);
  }
  return drawn;
}

/** From hands, decks or capture. Returns the cards as they lie in the discard pile. */
export function discard(game: Game, cards: readonly Card[]): Card[] {
  const going = cards.filter((card) => isPresent(card) && ['hand', 'deck', 'captured'].includes(card.zone));
  const discarded = going.map((card) => move(game, card, 'discard'));
  for (const seat of game.log ? new Set(going.map((card) => card.controller)) : []) {
    const own = going.filter((card) => card.controller === seat);
    game.log?.(`${does(seat, 'discard')} ${allNamed(own)}${own[0]?.zone === 'deck' ? ' from the deck' : ''}.`);
  }
  emitEach(game, EventKind.discarded, discarded, going);
  return discarded;
}

export function reveal(game: Game, cards: readonly Card[]): readonly Card[] {
  for (const card of cards) show(game, card, EVERYONE);
  const [first] = cards;
  if (first) game.log?.(`${does(first.controller, 'reveal')} ${allNamed(cards)}.`);
  emitEach(game, EventKind.revealed, cards, cards);
  return cards;
}

export function lookAt(game: Game, seat: Seat, cards: readonly Card[]): readonly Card[] {
  for (const card of cards) show(game, card, 1 << seat);
  logCards(game, cards, (names) => `${does(seat, 'look')} at ${names}.`);
  return cards;
}

/** Not for the card that replaces one played from the resources, which nobody "resources" (7.5.14g). */
export function announceResourcing(game: Game, seat: Seat, count: number): void {
  if ((game.listens & EventKind.resourced) === 0) return;
  for (let i = 0; i < count; i++) emit(game, eventOf(game, EventKind.resourced, seat, sideOf(game, seat).base));
}

/** From outside play, face down. */
export function putInResources(game: Game, seat: Seat, cards: readonly Card[], ready: boolean): Card[] {
  const resources = cards.map((card) => move(game, card, 'resources', seat));
  if (ready) sideOf(game, seat).ready += resources.length;
  if (game.log) logCards(game, resources, (names) => `${does(seat, 'resource')} ${names}.`);
  return resources;
}
