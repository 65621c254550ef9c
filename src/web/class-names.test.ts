import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const sheets = readdirSync(import.meta.dirname, { recursive: true, encoding: 'utf8' }).filter((file) =>
  file.endsWith('.css'),
);

/** The classes that a sheet styles wherever they are: alone in a selector, outside any other rule, with declarations. */
const classesOf = (sheet) =>
  [...readFileSync(`${import.meta.dirname}/${sheet}`, 'utf8').matchAll(/^(\.[\w-]+)(?: \{\n {2}[^&]|,$)/gm)].map(
    ([, name]) => name,
  );

// A sheet stays loaded once its page has been seen, so two of one name break whichever page comes second.
test('a class belongs to one style sheet', () => {
  const owners = new Map();
  for (const sheet of sheets)
    for (const name of new Set(classesOf(sheet))) owners.set(name, [...(owners.get(name) ?? []), sheet]);
  expect(owners.size).toBeGreaterThan(100);
  expect([...owners].filter(([, found]) => found.length > 1)).toEqual([]);
});
