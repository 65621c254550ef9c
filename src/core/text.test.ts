import { expect, test } from 'vitest';
import { cardLink, does, listed, plainText, possessive, spansOf } from './text.ts';

const line = `${does(0, 'attack')} ${possessive(1)} ${cardLink('wampa', 'Wampa')} for **4**.`;

test('one line reads rightly to each player and to a spectator', () => {
  const readBy = (you) => plainText(line, { you, names: ['Ann', 'Bo'] });
  expect([0, 1, undefined].map(readBy)).toEqual([
    "You attack Bo's Wampa for 4.",
    'Ann attacks your Wampa for 4.',
    "Ann attacks Bo's Wampa for 4.",
  ]);
});

test('cards and emphasis become spans, and a name that looks like markup stays text', () => {
  const spans = spansOf(line, { you: 1, names: ['[[x|**y**]]', 'Bo'] });
  expect(spans[0]).toEqual({ text: '[[x|**y**]]' });
  expect(spans.filter(({ card, bold }) => card || bold)).toEqual([
    { text: 'Wampa', card: 'wampa' },
    { text: '4', bold: true },
  ]);
});

test('lists read as English', () => {
  expect([[], ['a'], ['a', 'b'], ['a', 'b', 'c']].map((items) => listed(items))).toEqual([
    '',
    'a',
    'a and b',
    'a, b and c',
  ]);
});
