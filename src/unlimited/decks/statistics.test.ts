import { expect, test } from 'vitest';
import { cardByCode } from './lookup.ts';
import { readDeck } from './read-deck.ts';
import { priceOf, statisticsOf } from './statistics.ts';

const listOf = (...lines) => readDeck(lines.join('\n')).list;

test.each([
  ['Hotshot DL-44 Blaster in double Cunning', 'SHD_174', 'SOR_017', 'SOR_029', 3],
  ['a double aspect of which one icon is supplied', 'SOR_058', 'SOR_005', 'SOR_029', 6],
  ['a double aspect of which both are', 'SOR_058', 'SOR_005', 'SOR_021', 4],
  ['a Spectre under Hera Syndulla', 'SOR_146', 'SOR_008', 'SOR_029', 5],
  ['the same Spectre under Luke Skywalker', 'SOR_146', 'SOR_005', 'SOR_029', 7],
])('the price of %s', (_, card, leader, base, price) => {
  expect(priceOf(cardByCode(card), listOf(leader, base))).toBe(price);
});

test('the curve and the first round count the penalty', () => {
  // 10 one-cost Vigilance units, 5 one-cost Aggression units at 3, and 35 events at 5.
  const { curve, openers, firstRoundPlay, withMulligan, hints } = statisticsOf(
    listOf('1 SOR_005', '1 SOR_029', '10 SOR_059', '5 SOR_156', '35 Vanquish'),
  );
  expect(curve.map(({ ground, event }) => ground + event)).toEqual([0, 10, 0, 5, 0, 35, 0, 0, 0]);
  expect(openers).toBe(10);
  // C(40, 6) of the C(50, 6) hands hold none.
  expect(firstRoundPlay).toBeCloseTo(1 - 3_838_380 / 15_890_700, 10);
  expect(withMulligan).toBeCloseTo(1 - (3_838_380 / 15_890_700) ** 2, 10);
  expect(hints.map((hint) => hint.split(':')[0])).toEqual([
    '15 units',
    'No space units',
    '5 cards with an aspect penalty',
  ]);
});

test('a base can change the opening hand', () => {
  const chanceOn = (base) => statisticsOf(listOf('1 SOR_005', `1 ${base}`, '1 SOR_059', '49 Vanquish'));
  expect(chanceOn('Colossus').firstRoundPlay).toBeCloseTo(5 / 50);
  expect(chanceOn('Nabat Village')).toMatchObject({ firstRoundPlay: expect.closeTo(9 / 50), withMulligan: undefined });
});

test("a leader's waiver is read from its ability: Tarkin's is for Fortify, whatever the traits", () => {
  const command = { leaders: ['grand-moff-tarkin-tyrant-of-the-outer-rim'], base: 'command-center' };
  expect(priceOf(cardByCode('HMW_206'), command)).toBe(1);
});
