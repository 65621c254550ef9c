import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withDeleted, withRestored, withUndeleted } from './changes.ts';
import { findDecks } from './find-decks.ts';
import { readLibrary, writeLibrary } from './library-file.ts';

const [released, sample] = [1, 2].map((version) =>
  readFileSync(new URL(`samples/library-${version}.json`, import.meta.url), 'utf8'),
);
const freshId = () => 'new';
const names = (decks) => decks.map(({ list }) => list.name);

test('a library of version 1 opens whole', () => {
  const [deck] = JSON.parse(released).decks;
  expect(readLibrary(released)).toEqual({ decks: [{ ...deck, unread: [{ text: '2 Vanqish' }] }], deleted: [] });
});

test('a library of version 2 opens, and is written back the same', () => {
  expect(JSON.parse(writeLibrary(readLibrary(sample)))).toEqual(JSON.parse(sample));
});

test('an unknown card is kept as an unread line', () => {
  const [{ list, unread }] = readLibrary(sample.replace('waylay', 'of-a-later-set')).decks;
  expect(list.main).toEqual([]);
  expect(unread[1]).toEqual({ text: '3 of-a-later-set', count: 3, section: 'main' });
});

test.each([
  [sample.slice(0, 90), 'cut short'],
  [sample.replace('"version":2', '"version":3'), 'newer Stardeck'],
  [sample.replace('"count":3', '"count":-3'), 'decks.0.list.main.0.count'],
  ['3 Vanquish', 'not a backup'],
])('a faulty file is refused with its cause (%#)', (text, cause) => {
  expect(() => readLibrary(text)).toThrow(cause);
});

test('restoring adds what is missing, once, under a name that tells it from its newer self', () => {
  const library = readLibrary(sample);
  const backup = library.decks;
  expect(withRestored({ decks: [], deleted: [] }, backup, freshId).decks).toEqual(backup);
  expect(withRestored(library, backup, freshId)).toEqual(library);
  const edited = readLibrary(sample.replace('"count":3', '"count":2'));
  const restored = withRestored(edited, backup, freshId);
  expect(restored.decks).toMatchObject([edited.decks[0], { id: 'new', list: { main: backup[0].list.main } }]);
  expect(names(restored.decks)[1]).toMatch(/^Luke control \(as of .*2026.*\)$/);
  expect(withRestored(restored, backup, freshId)).toEqual(restored);
});

test('a deleted deck is stored, and comes back without replacing one that has taken its id', () => {
  const library = readLibrary(sample);
  const stored = readLibrary(writeLibrary(withDeleted(library, '3f9a0c1d22', 5)));
  expect([names(stored.decks), names(stored.deleted)]).toEqual([[], ['Luke control', 'Wampas']]);
  expect(withUndeleted(stored, stored.deleted[0], freshId)).toEqual(library);
  const twins = withUndeleted({ ...stored, decks: library.decks }, stored.deleted[0], freshId).decks;
  expect(twins.map(({ id }) => id)).toEqual(['3f9a0c1d22', 'new']);
});

test('decks are found by name, card or format, and sorted', () => {
  const { decks, deleted } = readLibrary(sample);
  const found = (text, order = 'latest') => names(findDecks([...deleted, ...decks], text, order));
  expect(found('')).toEqual(['Luke control', 'Wampas']);
  expect(found('', 'leader')).toEqual(['Wampas', 'Luke control']);
  expect(found('CONTROL surprise')).toEqual(['Luke control']);
  expect(found('premier')).toEqual(['Wampas']);
  expect(found('vader')).toEqual([]);
});
