import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { missingFrom, readLibrary, writeLibrary } from './library-file.ts';

const sample = readFileSync(new URL('samples/library-1.json', import.meta.url), 'utf8');

test('a library of version 1 opens, and is written back the same', () => {
  expect(JSON.parse(writeLibrary(readLibrary(sample)))).toEqual(JSON.parse(sample));
});

test('an unknown card is kept as an unread line', () => {
  const [{ list, unread }] = readLibrary(sample.replace('waylay', 'of-a-later-set'));
  expect(list.main).toEqual([]);
  expect(unread).toEqual(['2 Vanqish', '3 of-a-later-set']);
});

test.each([
  [sample.slice(0, 90), 'cut short'],
  [sample.replace('"version":1', '"version":2'), 'newer Stardeck'],
  [sample.replace('"count":3', '"count":-3'), 'decks.0.list.main.0.count'],
  ['3 Vanquish', 'not a backup'],
])('a faulty file is refused with its cause (%#)', (text, cause) => {
  expect(() => readLibrary(text)).toThrow(cause);
});

test('restoring adds what is missing and overwrites nothing', () => {
  const backup = readLibrary(sample);
  const edited = readLibrary(sample.replace('"count":3', '"count":2'));
  expect(missingFrom([], backup, () => 'new')).toEqual(backup);
  expect(missingFrom(backup, backup, () => 'new')).toEqual([]);
  expect(missingFrom(edited, backup, () => 'new')).toEqual([{ ...backup[0], id: 'new' }]);
});
