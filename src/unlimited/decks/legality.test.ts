import { expect, test } from 'vitest';
import { factsById, printedCards } from '../cards/all-facts.ts';
import { FORMATS } from './formats.ts';
import { poolBreach, problemsOf } from './legality.ts';
import { likelyFormat } from './likely-format.ts';
import { cardByCode } from './lookup.ts';
import { readDeck } from './read-deck.ts';
import { boxedDecks, starters } from './starters.ts';
import { loadDeck, toDeck } from './to-deck.ts';

const DAY = '2026-12-01';
const filler = printedCards.filter(({ set, type }) => set === 'LOF' && type === 'unit');

/** A Premier deck of `size` single cards, and whatever the lines add. */
function deck(size, lines = '', base = 'JTL_019') {
  const cards = filler.slice(0, size).map(({ code }) => `1 ${code}`);
  return readDeck(['1 JTL_009', `1 ${base}`, ...cards, lines].join('\n')).list;
}
const rules = (list, format = 'premier') => problemsOf(list, format, DAY).map(({ rule }) => rule);

test.each([
  ['premier', 'JTL_019', 50],
  ['premier', 'JTL_024', 60],
  ['eternal', 'JTL_025', 45],
  ['limited', 'JTL_019', 30],
  ['limited', 'JTL_024', 40],
  ['open', 'JTL_024', 30],
  ['open', 'JTL_025', 25],
])('in %s a deck on %s needs %i cards', (format, base, least) => {
  expect(rules(deck(least, '', base), format)).toEqual([]);
  expect(rules(deck(least - 1, '', base), format)).toEqual(['size']);
});

test('copies are counted over printings and the sideboard', () => {
  const list = deck(50, '2 SOR_033\n1 SEC_030\nSideboard\n1 SHD_030');
  expect(problemsOf(list, 'premier', DAY).map(({ message }) => message)).toEqual([
    'Death Trooper (SOR_033) has 4 copies, counting the sideboard; the limit is 3.',
  ]);
  expect(rules(list, 'limited')).toEqual([]);
});

test('a deck may hold fifteen Swarming Vulture Droids', () => {
  expect(rules(deck(35, '15 JTL_256'))).toEqual([]);
  expect(rules(deck(35, '16 JTL_256'))).toEqual(['copies']);
});

test('a sideboard holds ten cards, and no leader', () => {
  expect(rules(deck(50, 'Sideboard\n10 JTL_256'))).toEqual([]);
  expect(rules(deck(50, 'Sideboard\n11 JTL_256'))).toEqual(['sideboard']);
  expect(rules(deck(50, 'Sideboard\n1 JTL_017'))).toEqual(['type']);
});

test('every problem is listed', () => {
  expect(rules(readDeck('4 Vanquish\n1 ASH_052').list)).toEqual([
    'leader',
    'base',
    'size',
    'copies',
    'rotated',
    'suspended',
  ]);
});

test.each([
  ['SOR_078', 'premier', '2026-03-12', undefined],
  ['SOR_078', 'premier', '2026-03-13', 'rotated'],
  ['SOR_078', 'eternal', DAY, undefined],
  ['SOR_033', 'premier', DAY, undefined],
  ['SOR_238', 'premier', '2026-11-26', 'unreleased'],
  ['SOR_238', 'premier', '2026-11-27', undefined],
  ['TS26_048', 'premier', DAY, 'rotated'],
  ['TS26_048', 'eternal', DAY, undefined],
  ['HMW_004', 'eternal', '2026-10-08', 'unreleased'],
  ['HMW_004', 'premier', '2026-10-09', undefined],
  ['HMW_004', 'open', '2020-01-01', undefined],
  ['ASH_011', 'premier', '2026-08-30', undefined],
  ['ASH_011', 'premier', '2026-08-31', 'suspended'],
  ['SEC_179', 'premier', '2026-11-08', undefined],
  ['SEC_179', 'premier', '2026-11-09', 'suspended'],
  ['SEC_179', 'eternal', DAY, undefined],
  ['JTL_170', 'eternal', '2026-08-15', 'suspended'],
  ['JTL_170', 'eternal', '2026-10-01', undefined],
])('%s in %s on %s: %s', (code, format, day, rule) => {
  expect(poolBreach(cardByCode(code), format, day)?.rule).toBe(rule);
});

test('every suspension names a card', () => {
  const suspended = Object.values(FORMATS).flatMap(({ suspensions }) => suspensions);
  expect(suspended.filter(({ card }) => !factsById.has(card))).toEqual([]);
});

test('the starter decks are whole, and those with two leaders cannot be played yet', () => {
  expect(starters).toHaveLength(20);
  for (const { list, deck } of starters) {
    expect(rules(list, 'limited')).toEqual([]);
    expect(toDeck(list)).toEqual(deck);
    expect(deck.cards).toHaveLength(50);
  }
  expect(() => toDeck(boxedDecks.find(({ set }) => set === 'TS26').list)).toThrow('two leaders');
});

test('a game is refused for a faulty list, but not for rotated or suspended cards', () => {
  expect(loadDeck('1 ASH_011\n1 SOR_029\n30 Vanquish').deck.cards).toHaveLength(30);
  expect(() => loadDeck('1 ASH_011\n1 SOR_029\n29 Vanquish')).toThrow('too small: it has 29 cards');
  expect(() => loadDeck('1 ASH_011\n1 SOR_029\n30 Vanquish\n1 SOR_999')).toThrow('Line 4');
});

test('a deck that is too large for a game is legal nowhere', () => {
  const sized = (size) => ({
    ...deck(0),
    main: filler.slice(0, 6).map(({ id }, place) => ({ id, count: place ? 99 : size - 495 })),
  });
  expect(rules(sized(500), 'open')).toEqual([]);
  expect(() => toDeck(sized(594))).toThrow('it has 594 cards, and Stardeck plays at most 500');
});

test('a few rotated cards leave a deck in Premier, where they are named', () => {
  const list = deck(49, '1 Vanquish');
  expect(likelyFormat(list, DAY)).toBe('premier');
  expect(problemsOf(list, 'premier', DAY)).toMatchObject([{ rule: 'rotated', card: 'vanquish' }]);
  expect(likelyFormat(boxedDecks.find(({ id }) => id === 'sor-luke-skywalker').list, DAY)).toBe('eternal');
  expect(likelyFormat(deck(30), DAY)).toBe('limited');
});
