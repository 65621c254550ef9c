import fc from 'fast-check';
import { expect, test } from 'vitest';
import { connect, dealt, openClub, score, TERMS, until } from './club.ts';

test('a page of another site cannot connect, unless its origin was named', async () => {
  const { url } = await openClub({ origins: ['https://club.example'] });
  const from = (origin) => connect(url, undefined, { origin });
  for (const origin of ['https://elsewhere.example', 'null', `${url}0`]) await expect(from(origin)).rejects.toThrow();
  for (const origin of [url, 'https://club.example']) expect((await from(origin)).socket.connected).toBe(true);
});

test('pages come under a content security policy that runs only our own scripts', async () => {
  const { headers } = await fetch(`${(await openClub()).url}/healthz`);
  // The bots' kernel is WebAssembly.
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'self';script-src 'self' 'wasm-unsafe-eval';/);
});

test('a table without spectators shuts visitors out when it starts, and keeps its records', async () => {
  const club = await openClub();
  const [ann, bo, eve] = await Promise.all(['Ann', 'Bo', 'Eve'].map(club.guest));
  const { table } = await ann.ask('create', { terms: { ...TERMS, spectators: false } });
  await eve.watch(table);
  await bo.ask('sit', { table });
  await until(() => expect(eve.shutOut).toContain('no spectators'));
  await expect(eve.watch(table)).rejects.toThrow('no spectators');
  await bo.ask('leave', { table });
  await expect(eve.at('record', { game: 0 })).rejects.toThrow('no such table');
  expect(eve.heard.join()).not.toContain('"snapshot"');
});

test('each limit refuses with its number', async () => {
  const limits = {
    connectionsPerAddress: 4,
    newGuestsPerHour: 2,
    unfinishedTablesPerGuest: 2,
    newTablesPerHour: 4,
    spectatorsPerTable: 1,
    entriesPerTable: 5,
  };
  const club = await openClub({ limits });
  const { ann, bo, table } = await dealt(club);
  const [eve, fay] = [await club.connect(), await club.connect()];
  await expect(club.connect()).rejects.toThrow('4 from one address');
  await expect(eve.ask('register', { name: 'Eve' })).rejects.toThrow('2 guests an hour');
  await eve.watch(table);
  await expect(fay.watch(table)).rejects.toThrow('at most 1 spectators');
  await ann.ask('create', { terms: TERMS });
  await expect(ann.ask('create', { terms: TERMS })).rejects.toThrow('2 unfinished tables');
  await bo.ask('create', { terms: TERMS });
  await expect(bo.ask('create', { terms: TERMS })).rejects.toThrow('4 tables an hour');
  await ann.answer('rest');
  await expect(ann.answer('rest')).rejects.toThrow('at most 5 moves');
  expect(await ann.move({ type: 'concede' })).toEqual({ applied: true });
});

test('behind a proxy, each client counts under the address that the proxy saw', async () => {
  const { url } = await openClub({ trustProxy: true, limits: { connectionsPerAddress: 1 } });
  const via = (forwarded) => connect(url, undefined, { 'x-forwarded-for': forwarded });
  await via('192.0.2.1');
  await via('192.0.2.2');
  await expect(via('192.0.2.9, 192.0.2.1')).rejects.toThrow('1 from one address');
});

test('the addresses of one IPv6 /64 count as one, on sockets and over HTTP', async () => {
  const { url } = await openClub({ trustProxy: true, limits: { connectionsPerAddress: 1, httpRequestsPerMinute: 1 } });
  const from = (address) => ({ 'x-forwarded-for': address });
  const status = async (address) => (await fetch(`${url}/healthz`, { headers: from(address) })).status;
  for (const address of ['2001:db8:0:1::1', '2001:db8:0:2::1', '::ffff:192.0.2.1', '::ffff:192.0.2.2']) {
    await connect(url, undefined, from(address));
    expect(await status(address)).toBe(200);
  }
  await expect(connect(url, undefined, from('2001:db8:0:1:ffff::2'))).rejects.toThrow('1 from one address');
  expect(await status('2001:db8:0:1:ffff::2')).toBe(429);
});

test('too many messages are refused, a flood or an oversized one ends the connection, and others are unharmed', async () => {
  const club = await openClub({ limits: { messagesPerSecond: 1, messageBurst: 20 } });
  const [hasty, flooding, wordy, calm] = await Promise.all([1, 2, 3, 4].map(() => club.connect()));
  const outcomes = await Promise.allSettled(Array.from({ length: 30 }, () => hasty.ask('hello')));
  expect(outcomes[19].status).toBe('fulfilled');
  expect(outcomes[29].reason.message).toContain('the limit is 1 a second');
  for (let sent = 0; sent < 200; sent++) flooding.socket.emit('request', { type: 'hello' });
  wordy.socket.emit('request', { type: 'register', name: 'x'.repeat(70_000) });
  await until(() => expect([flooding.socket.connected, wordy.socket.connected]).toEqual([false, false]));
  expect(await calm.ask('hello')).toEqual({ guest: null });
});

test('fuzzed messages neither fault the server nor change a game', async () => {
  const club = await openClub();
  const { ann, bo, table } = await dealt(club);
  const before = ann.view;
  const eve = await club.guest('Eve');
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(
      -1,
      0,
      1,
      2,
      1.5,
      2 ** 53,
      '',
      '__proto__',
      'constructor',
      '\0',
      '\ud800',
      'conceded',
      table,
      { toString: 0 },
      Buffer.from('x'),
    ),
  );
  const answer = { type: 'answer', key: 'play' };
  const wellFormed = [
    { type: 'move', table, game: 0, seq: 2, move: answer },
    { type: 'sit', table, seat: 0, deck: {} },
    { type: 'seat-bot', table, seat: 0, bot: 'first', deck: {} },
    { type: 'unseat', table, seat: 0 },
    { type: 'claim', table, seat: 0 },
    { type: 'ready', table, game: 0, first: 1 },
    { type: 'answer-take-back', table, id: 4, agree: true },
    { type: 'record', table, game: 0 },
    { type: 'rename', name: 'Eve' },
    { type: 'quick-match', game: 'realms', variant: {} },
    { type: 'create', terms: { ...TERMS, game: 'realms', variant: {} }, deck: {} },
    {
      type: 'create',
      terms: { ...TERMS, game: 'unlimited', variant: { format: 'open' } },
      deck: { leaders: [], main: [] },
    },
  ];
  const spoilt = (value) =>
    !value || typeof value !== 'object'
      ? junk
      : fc
          .constantFrom(...Object.keys(value), 'format')
          .chain((key) => fc.oneof(junk, spoilt(value[key])).map((inner) => ({ ...value, [key]: inner })));
  for (const message of fc.sample(fc.oneof(junk, ...wellFormed.map(spoilt)), { seed: 8, numRuns: 700 })) {
    // Bo holds a seat, but it is not his turn.
    for (const { socket } of [eve, bo]) expect(await socket.emitWithAck('request', message)).toHaveProperty('ok');
  }

  const frames = fc.tuple(
    fc.constantFrom('', '0', '1', '2', '21', '3', '4', '51-', '2/x,', '599999-'),
    fc.oneof(fc.string(), fc.json()),
  );
  const odd = [
    '2["error"]',
    '2["disconnect"]',
    '2[7]',
    '2["request"]',
    '0{"token":{}}',
    `21["request",${'['.repeat(9000)}${']'.repeat(9000)}]`,
  ];
  for (const frame of [...odd, ...fc.sample(frames, { seed: 8, numRuns: 60 }).map((parts) => parts.join(''))]) {
    const { socket } = await club.connect(bo.token);
    socket.io.engine.write(frame);
    await socket
      .timeout(5000)
      .emitWithAck('request', { type: 'hello' })
      .catch(() => {});
    socket.close();
  }

  expect(club.logs.filter((line) => JSON.parse(line).level >= 50)).toEqual([]);
  await ann.watch(table);
  expect([ann.view.version, ann.view.snapshot]).toEqual([before.version, before.snapshot]);
  await score(ann);
});
