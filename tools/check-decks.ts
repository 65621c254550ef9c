/** Reads every deck file of the reference folder, and compares cards and legality with what that folder says of them. */
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { decodeText } from '../src/core/decode-text.ts';
import { today } from '../src/unlimited/decks/days.ts';
import { copiesOf, type DeckList, type Entry, sizeOf } from '../src/unlimited/decks/deck-list.ts';
import { problemsOf } from '../src/unlimited/decks/legality.ts';
import { readDeck } from '../src/unlimited/decks/read-deck.ts';
import { boxedDecks } from '../src/unlimited/decks/starters.ts';

const REFERENCE = process.argv[2] ?? '../shared/reference/unlimited';
assert(existsSync(REFERENCE), `There is no reference folder at ${REFERENCE}`);
const textOf = (path: string): string => readFileSync(join(REFERENCE, path), 'utf8');
const filesIn = (folder: string): string[] => readdirSync(join(REFERENCE, folder)).map((file) => join(folder, file));

/** From the reference's own table, so that the expected cards owe nothing to our reader. */
const cards = new Map<string, { id: string; sets: string[] }>();
for (const row of filesIn('cards').flatMap((file) => textOf(file).trim().split('\n'))) {
  const { id, code, reprints = [], printings = [] } = JSON.parse(row);
  const sets = [code, ...reprints].map((each: string) => each.replace(/_.*/, ''));
  for (const each of [code, ...reprints, ...printings]) cards.set(each, { id, sets });
}
const idOf = (code: string): string => cards.get(code)?.id ?? assert.fail(`No card ${code}`);

function expectedOf(file: string): DeckList {
  const { leader, secondleader, base, deck, sideboard = [] } = JSON.parse(textOf(file));
  const pile = (entries: Entry[]): Entry[] => entries.map(({ id, count }) => ({ id: idOf(id), count }));
  const leaders = [leader, secondleader].filter(Boolean).map(({ id }) => idOf(id));
  return { name: '', leaders, base: idOf(base.id), main: pile(deck), sideboard: pile(sideboard) };
}

const contentsOf = ({ leaders, base, main, sideboard }: DeckList): unknown[] => [
  leaders,
  base,
  copiesOf(main).sort(),
  copiesOf(sideboard).sort(),
];

const SAVINGS: ((text: string) => string)[] = [
  (text) => text,
  (text) => decodeText(Buffer.from(`\ufeffMy list\r\n\r\n${text.replaceAll('\n', '\r\n')}`)),
  (text) => decodeText(Buffer.from(`\ufeff${text.replaceAll("'", '’')}`, 'utf16le')),
];

const files = ['starter', 'tournament', 'pasted'].flatMap((folder) => filesIn(`decks/${folder}`));
for (const file of files) {
  const whole = expectedOf(file.replace(/\.[\w-]+\.txt$/, '.expected.json'));
  const mixed = file.includes('picklist');
  const expected = mixed ? { ...whole, main: [...whole.main, ...whole.sideboard], sideboard: [] } : whole;
  for (const save of SAVINGS) {
    const { list, problems } = readDeck(save(textOf(file)));
    assert.deepEqual([file, problems.map(({ severity }) => severity)], [file, mixed ? ['warning'] : []]);
    assert.deepEqual([file, contentsOf(list)], [file, contentsOf(expected)]);
  }
  if (file.includes('starter')) {
    const ours = boxedDecks.find(({ id }) => id === basename(file, '.json')) ?? assert.fail(`No starter for ${file}`);
    assert.deepEqual([file, contentsOf(ours.list)], [file, contentsOf(expected)]);
  }
}

/** A block of several one-line JSON decks holds one example a line, and so does the block of lines typed by hand. */
const examples = [...textOf('deck-formats.md').matchAll(/```\w+\n([^`]+)```/g)].flatMap(([, block = '']) =>
  /^(\{"|3x)/.test(block) ? block.trim().split('\n') : [block],
);
assert(examples.length > 0);
for (const example of examples) assert.deepEqual([example, readDeck(example).problems], [example, []]);

const rows = [...textOf('decks/SOURCES.md').matchAll(/^\| (2026-\S+) \|.*\| (\d+) \| (.+) \|$/gm)];
assert.equal(rows.length, filesIn('decks/tournament').length);
const homeworldsOnly = new Set(
  [...cards.values()]
    .filter(({ sets }) => sets.includes('HMW') && !sets.some((set) => /JTL|LOF|IBH|SEC|LAW|ASH/.test(set)))
    .map(({ id }) => id),
);
for (const day of ['2026-09-01', '2026-11-08', today()]) {
  let legal = 0;
  for (const [, name, size, suspended = ''] of rows) {
    const { list } = readDeck(textOf(`decks/tournament/${name}.json`));
    assert.equal(sizeOf(list.main), Number(size), name);
    const held = new Set([...list.leaders, list.base ?? '', ...copiesOf(list.main), ...copiesOf(list.sideboard)]);
    const early = day < '2026-10-09' ? [...held].filter((id) => homeworldsOnly.has(id)) : [];
    const barred = day >= '2026-11-09' && suspended !== 'none' ? suspended.split(', ').map(idOf) : [];
    const found = problemsOf(list, 'premier', day).map(({ card, message }) => card ?? message);
    assert.deepEqual([name, day, found.sort()], [name, day, [...early, ...barred].sort()]);
    if (found.length === 0) legal++;
  }
  console.log(`${day}: ${legal} of ${rows.length} tournament lists are legal in Premier, as expected`);
}
console.log(
  `${files.length} deck files, each saved in ${SAVINGS.length} ways, and ${examples.length} examples read right`,
);
