import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { StorageError } from './database.ts';
import { openSqlite } from './sqlite.ts';
import { openFile } from './sqlite-file.ts';

function freshFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'stardeck-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function open(folder = freshFolder()) {
  const database = await openSqlite(folder);
  onTestFinished(() => database.close());
  return database;
}

const insert = (id, beat = 0) => ({
  sql: 'insert into nodes values (?, ?) on conflict do nothing',
  parameters: [id, beat],
});

const idsIn = async (database) =>
  (await database.read((db) => db.selectFrom('nodes').select('id').execute())).map(({ id }) => id).sort();

test('in a burst of writes, each hears its own outcome, and one that loses its claim changes nothing', async () => {
  const database = await open();
  const turns = Array.from({ length: 100 }, (_, n) => n);
  const outcomes = await Promise.all(
    turns.map((n) =>
      database.write(() => ({ claims: [insert(`claim ${n - (n % 3)}`)], changes: [insert(`by ${n}`)] })),
    ),
  );
  expect(outcomes).toEqual(turns.map((n) => n % 3 === 0));
  const winners = turns.filter((n) => n % 3 === 0);
  expect(await idsIn(database)).toEqual(winners.flatMap((n) => [`claim ${n}`, `by ${n}`]).sort());
});

test('nothing is kept of a write that fails halfway, and the next goes through', async () => {
  const database = await open();
  const failing = database.write(() => ({ changes: [insert('first half'), insert('second half', null)] }));
  await expect(failing).rejects.toThrow(StorageError);
  await database.write(() => ({ changes: [insert('next')] }));
  expect(await idsIn(database)).toEqual(['next']);
});

test('closing finishes the writes under way, and leaves them all in the one file', async () => {
  const folder = freshFolder();
  const database = await openSqlite(folder);
  const ids = Array.from({ length: 40 }, (_, n) => `${n}`).sort();
  const writes = ids.map((id) => database.write(() => ({ changes: [insert(id)] })));
  await database.close();
  expect(await Promise.all(writes)).not.toContain(false);
  const copy = freshFolder();
  copyFileSync(join(folder, 'stardeck.sqlite'), join(copy, 'stardeck.sqlite'));
  expect(await idsIn(await open(copy))).toEqual(ids);
});

test('a commit waits for the disk itself, on macOS too', async () => {
  const file = await openFile(join(freshFolder(), 'any.sqlite'));
  onTestFinished(() => file.close());
  expect({ ...file.prepare('pragma synchronous').get(), ...file.prepare('pragma fullfsync').get() }).toEqual({
    synchronous: 2,
    fullfsync: 1,
  });
});
