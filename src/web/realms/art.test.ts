import { expect, test } from 'vitest';
import { ALL_CARDS, CARDS_OF, STARTERS } from '../../realms/cards/catalogue.ts';
import { PARTS } from '../art/parts/parts.ts';
import { FIGURES, pictureFor } from './art.ts';

test.each(Object.keys(CARDS_OF))('no two cards of %s have the same figure, whatever its colours', (set) => {
  const cards = [...STARTERS, ...CARDS_OF[set]];
  const first = (card) => cards.find(({ id }) => FIGURES.get(id).outline === FIGURES.get(card.id).outline);
  expect(cards.filter((card) => first(card) !== card).map((card) => `${first(card).id} and ${card.id}`)).toEqual([]);
});

test('bases are stations, ships fly, and every picture is its own', () => {
  const posesOf = ({ id }) => [...new Set(FIGURES.get(id).parts.flatMap(([name]) => PARTS.get(name)?.pose ?? []))];
  for (const card of ALL_CARDS) {
    if (card.isBase) expect(posesOf(card), card.id).toEqual(['station']);
    if (card.type === 'ship') expect(posesOf(card), card.id).toEqual(['flying']);
  }
  expect(new Set(ALL_CARDS.map((card) => pictureFor(card).image)).size).toBe(ALL_CARDS.length);
});
