import { expect, test } from 'vitest';
import { playOut } from '../../core/playout.ts';
import { Random } from '../../core/random.ts';
import { findStarter } from '../decks/starters.ts';
import { random } from '../strategy/random.ts';
import { unlimited } from '../unlimited.ts';
import { idOf, newCard } from './card.ts';
import { isStandIn, topOfDeck } from './deck-cards.ts';
import { openPile } from './inert-cards.ts';
import { move } from './zones.ts';

const decks = ['sor-luke-skywalker', 'sor-darth-vader'].map((id) => findStarter(id).deck);

/** A copy of the game after each step. */
function copiesOfGame() {
  const game = unlimited.start({ decks });
  const copies = [];
  playOut(unlimited, game, [random, random], 'copies', () => copies.push(unlimited.copy(game)));
  return { game, copies };
}

test('a copy has the fields of its original, in the same order', () => {
  const { game, copies } = copiesOfGame();
  expect(Object.keys(copies.at(-1))).toEqual(Object.keys(game));
  expect(Object.keys(copies.at(-1).sides[0])).toEqual(Object.keys(game.sides[0]));
});

test('the cards that copies share are changed by no play and no deal', () => {
  const [dealt] = copiesOfGame().copies;
  const before = dealt.sides.map(({ deck }) => deck.map(idOf));
  const copy = unlimited.copy(dealt);
  const shared = dealt.sides.flatMap(({ deck }, seat) => deck.filter((card) => copy.sides[seat].deck.includes(card)));
  unlimited.redeal(copy, 0, Random.from('deal'));
  playOut(unlimited, copy, [random, random], 'on');
  expect(shared.length).toBeGreaterThan(60);
  for (const card of shared) expect(card).toEqual({ ...newCard(0, card.definition, card.owner, 'deck'), inert: true });
  expect(dealt.sides.map(({ deck }) => deck.map(idOf))).toEqual(before);
});

test('copies share old discards and resources, until one of them reaches for the pile', () => {
  const game = copiesOfGame().copies.findLast(({ next }) => next === 'round');
  const before = unlimited.checkpoint(game);
  const copy = unlimited.copy(game);
  const [{ discard }] = game.sides;
  expect(discard.length).toBeGreaterThan(0);
  expect(discard.every((card) => copy.sides[0].discard.includes(card))).toBe(true);
  move(copy, openPile(copy.sides[0], 'discard')[0], 'hand');
  unlimited.redeal(copy, 0, Random.from('deal'));
  expect(unlimited.checkpoint(game)).toEqual(before);
  expect(() => move(game, discard[0], 'hand')).toThrow('share');
});

test('a card taken from a deck is the same one each time, and is not shared', () => {
  const [game] = copiesOfGame().copies;
  const top = topOfDeck(game, 0, 12);
  expect(top.some(isStandIn)).toBe(false);
  expect(topOfDeck(game, 0, 12).every((card, i) => card === top[i])).toBe(true);
  expect(unlimited.copy(game).sides[0].deck.some((card) => top.includes(card))).toBe(false);
});

test('a view of everything tells all the cards of the decks apart', () => {
  const refs = unlimited
    .view(copiesOfGame().copies[0], 'all')
    .sides.flatMap(({ deck }) => deck.cards.map(({ ref }) => ref));
  expect(new Set(refs).size).toBe(88);
});
