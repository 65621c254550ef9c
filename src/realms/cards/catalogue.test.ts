import { expect, test } from 'vitest';
import { ALL_CARDS, CARDS_OF, cardWithId } from './catalogue.ts';

test.each(['core', 'colony-wars', 'frontiers'])('%s has 20 cards of each faction', (set) => {
  const copies = (faction) =>
    CARDS_OF[set].reduce((sum, card) => sum + (card.factions === faction ? card.copies : 0), 0);
  expect([1, 2, 4, 8].map(copies)).toEqual([20, 20, 20, 20]);
});

test('every card has an id of its own, and some text', () => {
  expect(ALL_CARDS.filter((card) => cardWithId(card.id) !== card || card.lines.length === 0)).toEqual([]);
});

test.each([
  ['cutter', ['+2 trade, +4 authority.', '+4 combat.']],
  [
    'battlecruiser',
    ['+5 combat. Draw a card.', 'An opponent discards a card.', 'Draw a card. You may destroy a base.'],
  ],
  ['brain-world', ['Scrap up to 2 cards from your hand or discard pile, then for each: draw a card.']],
  ['conversion-yard', ['You may scrap a card from your hand. If you do, +4 combat.']],
  ['gateship', ['Acquire a ship or base costing 6 or less for free and put it on top of your deck.', '+5 authority.']],
])('the text of %s comes from its terms', (id, lines) => {
  expect(cardWithId(id).lines.map((line) => line.text)).toEqual(lines);
});
