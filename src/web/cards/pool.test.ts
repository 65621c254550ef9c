import { expect, test } from 'vitest';
import { pool as realms } from '../realms/card-pool.tsx';
import { pool as unlimited } from '../unlimited/card-pool.tsx';
import { hiddenCards } from './hidden-cards.ts';
import { NO_QUERY, respelt, search } from './pool.ts';

const names = (pool, query) => search(pool.cards, { ...NO_QUERY, ...query }).map(({ name }) => name);

test.each([
  ['chirrut imwe one', 'Chirrut Îmwe, One With The Force'],
  ['qi’ra playing', "Qi'ra, Playing Her Part"],
  ['alliance xwing', 'Alliance X-Wing'],
  ['Alliance X-Wing', 'Alliance X-Wing'],
  ['vanq', 'Vanquish'],
  ['"faithful friend', 'Luke Skywalker, Faithful Friend'],
  ['twi_077', 'Vanquish'],
  ['SOR 78', 'Vanquish'],
  ['sor078', 'Vanquish'],
  ['SOR-343', 'Vanquish'],
  ['SOR 5', 'Luke Skywalker, Faithful Friend'],
])('%s finds %s first', (text, name) => {
  expect(names(unlimited, { text })[0]).toBe(name);
});

test('a card needs one of the chosen values of every facet', () => {
  expect(names(unlimited, {})).toHaveLength(2547);
  const chosen = { Aspect: ['Vigilance', 'Cunning'], Cost: ['5'], Type: ['Event'], Set: ['TWI'] };
  expect(names(unlimited, { chosen })).toContain('Vanquish');
  expect(names(unlimited, { text: 'vanquish', chosen: { ...chosen, Format: ['premier'] } })).toEqual([]);
});

test('a card is found by its text and its keywords', () => {
  expect(names(unlimited, { text: 'defeat non-leader', chosen: { Type: ['Event'] } })).toContain('Vanquish');
  expect(names(unlimited, { text: 'rebel', chosen: { Keyword: ['Saboteur'] } })).toContain('Rebel Pathfinder');
});

test('the other game is searched the same way, by text too', () => {
  const chosen = { Faction: ['Blob'], Set: ['Core Set'], Cost: ['1'] };
  expect(names(realms, { text: '"draw a card" ally', chosen })).toEqual(['Blob Fighter']);
});

test.each([
  ['millenium falcon', 'millennium falcon'],
  ['Luke Skywlaker', 'Luke skywalker'],
  ['vanq', 'vanq'],
  ['zzyzxq', 'zzyzxq'],
])('%s is taken as %s', (typed, meant) => expect(respelt(unlimited.cards, typed)).toBe(meant));

test('a card that is named and hidden is reported, with what hides it', () => {
  const hindrance = ({ id }) => (id === 'vanquish' ? { why: 'rotated' } : undefined);
  const hidden = (text, chosen = {}) => {
    const query = { ...NO_QUERY, text, chosen };
    const found = search(unlimited.cards, query).filter((card) => !hindrance(card));
    return hiddenCards(unlimited.cards, query, found, hindrance).map(({ card, why }) => `${card.name}: ${why}`);
  };
  expect(hidden('vanquish', { Cost: ['1'] })).toEqual(['Vanquish: rotated, the cost filter']);
  expect(hidden('SOR 78')).toEqual(['Vanquish: rotated']);
  expect(hidden('vanq non-leader twi')).toEqual(['Vanquish: rotated']);
  expect(hidden('defeat')).toEqual([]);
  expect(hidden('')).toEqual([]);
});
