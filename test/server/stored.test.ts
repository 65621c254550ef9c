import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { readRecord } from '../../src/table/read-record.ts';
import { freshStorage, openClub } from './club.ts';

const sample = (path) => readFileSync(new URL(`../../src/${path}`, import.meta.url), 'utf8');

test('a database of version 1 opens with its guests, its records and its game in progress', async () => {
  const { data } = await freshStorage();
  new Sqlite(join(data, 'stardeck.sqlite')).exec(sample('server/storage/samples/database-1.sql')).close();
  const club = await openClub({ data });
  const ann = await club.connect(JSON.parse(sample('web/online/samples/guest-1.json')).token);
  const { mine } = await ann.ask('lobby');
  const tableIn = (phase) => mine.find((table) => table.phase === phase).id;

  const record = readRecord((await ann.ask('record', { table: tableIn('over'), game: 0 })).record);
  expect([record.game, record.progress.result]).toEqual(['realms', { winners: [0], reason: 'conceded' }]);

  await ann.watch(tableIn('playing'));
  await ann.sees({ names: ['Ann', 'Bo'], snapshot: { game: 'unlimited', view: { round: 1 } } });
  expect(ann.chat.map(({ text }) => text)).toEqual(['Good luck']);
  expect(await ann.move({ type: 'concede' })).toEqual({ applied: true });
});
