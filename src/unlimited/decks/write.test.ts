import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { printedCards } from '../cards/all-facts.ts';
import { problemsOf } from './legality.ts';
import { readDeck } from './read-deck.ts';
import { shareLink } from './share-link.ts';
import { boxedDecks } from './starters.ts';
import { meleeText, swudbJson } from './write.ts';

const idOf = (...types) =>
  fc.constantFrom(...printedCards.filter(({ type }) => types.includes(type)).map(({ id }) => id));
const entry = fc.record({ id: idOf('unit', 'event', 'upgrade'), count: fc.integer({ min: 1, max: 15 }) });
const pile = (minLength) => fc.uniqueArray(entry, { selector: ({ id }) => id, minLength, maxLength: 30, size: 'max' });
const words = fc.string({ unit: fc.constantFrom(...'aZ9é"\\~/#{}<|,👾'), minLength: 1 });
const lists = fc.record(
  {
    name: words,
    author: words,
    leaders: fc.uniqueArray(idOf('leader'), { maxLength: 2 }),
    base: idOf('base'),
    main: pile(1),
    sideboard: pile(0),
  },
  { requiredKeys: ['name', 'leaders', 'main', 'sideboard'] },
);
const link = (list) => shareLink(list, 'http://localhost:8080/');

test('reading what was written gives the same deck', () => {
  const property = fc.property(lists, (list) => {
    const name = expect.stringContaining(list.name.replaceAll('"', "'"));
    expect(readDeck(swudbJson(list))).toEqual({ list: { ...list, name }, problems: [] });
    expect(readDeck(link(list))).toEqual({ list, problems: [] });
    expect(readDeck(meleeText(list))).toEqual({ list: { ...list, name: '', author: undefined }, problems: [] });
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test('JSON holds only what Karabast accepts, with first printings', () => {
  expect(JSON.parse(swudbJson(readDeck('1 P25_73\n1 SOR_029\n3 TWI_350').list))).toEqual({
    metadata: { name: "Luke Skywalker / Administrator's Tower" },
    leader: { id: 'SOR_005', count: 1 },
    base: { id: 'SOR_029', count: 1 },
    deck: [{ id: 'SOR_078', count: 3 }],
    sideboard: [],
  });
  const main = printedCards.slice(40, 200).map(({ id }) => ({ id, count: 1 }));
  expect(swudbJson({ ...boxedDecks[0].list, main }).length).toBeLessThan(5000);
});

test.each([
  ['Luke "the Kid"', "Luke 'the Kid'"],
  ['Padmé', 'Padmé'],
  ['ルーク', "ルーク (Luke Skywalker / Administrator's Tower)"],
  ['2026', "2026 (Luke Skywalker / Administrator's Tower)"],
])('the name %s is written as Karabast accepts it', (name, written) => {
  const { list } = readDeck('1 SOR_005\n1 SOR_029');
  expect(JSON.parse(swudbJson({ ...list, name })).metadata.name).toBe(written);
});

test('a link of version 1 opens, and no part of one passes for the whole', () => {
  const sample = readFileSync(new URL('samples/link-1.txt', import.meta.url), 'utf8').trim();
  expect(readDeck(sample).list).toMatchObject({
    name: 'Padmé',
    base: 'data-vault',
    sideboard: [{ id: 'waylay', count: 2 }],
  });
  for (let end = sample.indexOf('#'); end < sample.length; end++)
    expect(readDeck(sample.slice(0, end)).problems).toHaveLength(1);
});

test('whatever the reader is given, it answers with a list that can be checked and written', () => {
  const { list } = boxedDecks[0];
  const whole = [
    swudbJson(list),
    meleeText(list),
    link(list),
    'Count,Name\n3,Vanquish',
    '[ ] [ ] Vanquish\nSOR 078\n-----',
  ];
  const piece = fc.constantFrom(
    ...'{}[]()",;:|#~\n\t x-3',
    'null',
    '1e9',
    '__proto__',
    'Leader',
    'SOR_005',
    '||',
    'http://',
    '[ ]',
  );
  const damaged = fc
    .tuple(fc.constantFrom(...whole), fc.array(fc.tuple(fc.nat(), fc.nat(12), piece), { maxLength: 4 }))
    .map(([start, edits]) =>
      edits.reduce(
        (text, [at, cut, put]) =>
          text
            .split('')
            .toSpliced(at % (text.length + 1), cut, put)
            .join(''),
        start,
      ),
    );
  const json = fc
    .dictionary(fc.constantFrom('leader', 'base', 'deck', 'metadata'), fc.jsonValue())
    .map((value) => JSON.stringify(value));
  const inputs = fc.oneof(
    damaged,
    json,
    fc.string({ unit: piece, size: 'medium' }),
    fc.string({ unit: 'binary' }),
    fc.uint8Array().map((bytes) => Buffer.from(bytes).toString('latin1')),
  );
  const property = fc.property(inputs, (input) => {
    const { list, problems } = readDeck(input);
    expect(meleeText(list).length + problems.length).toBeGreaterThan(0);
    problemsOf(list, 'premier');
  });
  fc.assert(property, { seed: 2, numRuns: 1500 });
});

test.each(
  [
    ' ',
    '\n',
    '[',
    '{"deck":[',
    '3',
    '"',
    ',',
    'a.',
    '[ ] ',
    '3 Vanqish\n',
    '1 Vanquish\n',
    `${'1 x'.repeat(300)}\n`,
    `${'a,'.repeat(400)}\n`,
  ].map((piece) => [piece.slice(0, 12), piece]),
)('the largest input of nothing but %j ends in a problem', (_, piece) => {
  expect(readDeck(piece.repeat((256 * 1024) / piece.length)).problems.length).toBeGreaterThan(0);
});
