/** What a server offers to programs: the client, the schema and the finished public games. */
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { InputError } from '../../src/core/input-error.ts';
import { Client } from '../../src/protocol/client.ts';
import { RemoteTable } from '../../src/protocol/remote-table.ts';
import { protocolReference, protocolSchema } from '../../src/protocol/schema.ts';
import { readRecord } from '../../src/table/read-record.ts';
import { beat, connect, dealt, openClub, TERMS, until } from './club.ts';

const get = async (club, path) => {
  const response = await fetch(`${club.url}/${path}`);
  return { status: response.status, body: await response.json() };
};

test('the client registers, watches and moves, and is the same guest after a restart', async () => {
  const club = await openClub();
  const client = new Client(club.url);
  onTestFinished(() => client.close());
  expect(await client.open()).toMatchObject({ status: 'online', guest: undefined });
  await expect(client.ask({ type: 'create', terms: TERMS })).rejects.toThrow(InputError);
  await client.ask({ type: 'register', name: 'Ann' });
  const { table } = await client.ask({ type: 'create', terms: TERMS });
  await (await club.guest('Bo')).ask('sit', { table });
  const remote = new RemoteTable(client, table);
  let seen = {};
  onTestFinished(
    remote.open(({ table }) => {
      seen = table;
    }),
  );
  await until(() => expect(seen.snapshot.prompt).toBeDefined());
  await club.stop();
  await until(() => expect(client.connection.status).toBe('offline'));
  const sent = remote.send({ type: 'answer', key: 'keep' }, seen.snapshot.seq);
  await club.start();
  await sent;
  await until(() => expect(seen.snapshot.deciding).toEqual([1]));
});

test('the published schema takes what is really said, and refuses what the server would', async () => {
  const club = await openClub();
  const { body: schema } = await get(club, 'api/protocol');
  const fits = (name, json) => z.fromJSONSchema({ ...schema, $ref: `#/$defs/${name}` }).safeParse(json).success;
  const { ann, table } = await dealt(club);
  const move = { type: 'move', table, game: 0, seq: 2, move: { type: 'answer', key: 'play' } };
  expect([fits('Request', move), fits('Request', { ...move, seq: 'next' }), fits('Request', { type: 'win' })]).toEqual([
    true,
    false,
    false,
  ]);
  expect([fits('Events', { table: ann.view }), fits('Events', { table: { id: table } })]).toEqual([true, false]);
  for (const type of ['hello', 'lobby', 'inbox']) expect(fits('Answers', { [type]: await ann.ask(type) })).toBe(true);
  expect(protocolReference(protocolSchema())).toContain('move {table, game, seq, move} -> {applied}');
  await expect(connect(club.url, undefined, {}, { protocol: schema.version + 1 })).rejects.toThrow('speaks version 1');
});

test('only the finished games of public tables are listed and downloaded', async () => {
  const club = await openClub();
  const [ann, bo] = [await club.guest('Ann'), await club.guest('Bo')];
  const table = await beat(ann, bo, {});
  const hidden = [
    await beat(ann, bo, { listed: false }),
    await beat(ann, bo, { spectators: false }),
    (await dealt(club)).table,
  ];
  const { body } = await get(club, 'api/games');
  expect(body).toMatchObject({ matches: [{ table, game: 'toy', names: ['Ann', 'Bo'], winners: [0] }], next: null });
  const record = readRecord((await get(club, body.matches[0].games[0].record)).body);
  expect(record.progress.result).toEqual({ winners: [0], reason: 'conceded' });
  for (const path of [`${table}/1`, 'x/0', ...hidden.map((id) => `${id}/0`)])
    expect((await get(club, `api/games/${path}`)).status).toBe(404);
  expect((await get(club, 'api/games?game=realms')).body.matches).toEqual([]);
  expect((await get(club, 'api/games?before=yesterday')).status).toBe(400);
});

test('the list comes in pages that leave nothing out', async () => {
  const club = await openClub();
  const [ann, bo] = [await club.guest('Ann'), await club.guest('Bo')];
  const tables = [];
  for (let i = 0; i < 103; i++) tables.push(await beat(ann, bo, {}));
  const { body: first } = await get(club, 'api/games');
  const { body: second } = await get(club, `api/games?before=${first.next}`);
  expect([...first.matches, ...second.matches].map(({ table }) => table).sort()).toEqual(tables.sort());
  expect(second.next).toBe(null);
});
