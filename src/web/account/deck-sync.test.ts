import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAgreed, writeAgreed } from './agreed-decks.ts';
import { syncDecks } from './deck-sync.ts';

/** A deck is "ID:CONTENT". */
const partsOf = (body) => body.split(':');

function serverOf(kept = new Map()) {
  return {
    kept,
    revisions: async () => new Map([...kept].map(([id, { revision }]) => [id, revision])),
    get: async (id) => kept.get(id),
    async put({ id, revision, body }) {
      const taken = revision === (kept.get(id)?.revision ?? 0);
      if (taken) kept.set(id, { id, revision: revision + 1, body });
      return { taken, deck: kept.get(id) };
    },
  };
}

let copies = 0;

function deviceOf(server) {
  const [decks, deleted] = [new Map(), new Set()];
  const device = {
    agreed: {},
    decks,
    save: (id, content) => decks.set(id, `${id}:${content}`),
    remove: (id) => decks.delete(id) && deleted.add(id),
    contents: () => [...decks.values()].map((body) => partsOf(body)[1]).sort(),
    all: () => new Map(decks),
    wasDeleted: (id) => deleted.has(id),
    fingerprint: (body) => partsOf(body)[1],
    put(body, keepOwn) {
      const [id] = partsOf(body);
      if (keepOwn) device.save(`copy${++copies}`, partsOf(decks.get(id))[1]);
      decks.set(id, body);
    },
    sync: (to = server) => syncDecks(device, to, device.agreed),
  };
  return device;
}

async function twoWithADeck() {
  const server = serverOf();
  const [desk, phone] = [deviceOf(server), deviceOf(server)];
  desk.save('a', 'first');
  for (const device of [desk, phone]) await device.sync();
  return { server, desk, phone };
}

test.each([
  ['one edits', (desk) => desk.save('a', 'desk'), ['desk']],
  ['both edit', (desk, phone) => [desk.save('a', 'desk'), phone.save('a', 'phone')], ['desk', 'phone']],
  ['both make the same edit', (desk, phone) => [desk.save('a', 'same'), phone.save('a', 'same')], ['same']],
  ['one deletes', (desk) => desk.remove('a'), []],
  ['the first deletes what the second edits', (desk, phone) => [desk.remove('a'), phone.save('a', 'phone')], ['phone']],
  ['the second deletes what the first edits', (desk, phone) => [desk.save('a', 'desk'), phone.remove('a')], ['desk']],
  ['a browser clears its decks', (desk) => desk.decks.clear(), ['first']],
])('two devices agree after %s', async (_, act, contents) => {
  const { desk, phone } = await twoWithADeck();
  act(desk, phone);
  for (const device of [desk, phone, desk]) await device.sync();
  expect([desk.contents(), phone.contents()]).toEqual([contents, contents]);
});

test('a server that was put back to a backup takes no later edit away', async () => {
  const { server, desk } = await twoWithADeck();
  const backup = new Map(server.kept);
  desk.save('a', 'later');
  await desk.sync();
  await desk.sync(serverOf(backup));
  expect(desk.contents()).toEqual(['first', 'later']);
});

test('however three devices edit, merge at once and lose their answers, an edit that nobody wrote over is everywhere', async () => {
  const step = fc.tuple(
    fc.constantFrom('edit', 'edit', 'merge', 'race', 'break'),
    fc.nat(2),
    fc.constantFrom('a', 'b'),
  );
  const holds = async (steps) => {
    const server = serverOf();
    const deaf = { ...server, put: (deck) => server.put(deck).then(() => Promise.reject(new Error('Lost'))) };
    const devices = [0, 1, 2].map(() => deviceOf(server));
    const standing = new Set();
    for (const [index, [kind, which, id]] of steps.entries()) {
      const device = devices[which];
      if (kind === 'edit') {
        standing.delete(partsOf(device.decks.get(id) ?? '')[1]);
        standing.add(`${index}`);
        device.save(id, index);
      } else if (kind === 'race') await Promise.all(devices.map((each) => each.sync()));
      else await device.sync(kind === 'break' ? deaf : server).catch(() => {});
    }
    for (const device of [...devices, ...devices]) await device.sync();
    for (const device of devices) expect(device.decks).toEqual(devices[0].decks);
    expect(devices[0].contents()).toEqual(expect.arrayContaining([...standing]));
  };
  await fc.assert(fc.asyncProperty(fc.array(step, { maxLength: 25, size: 'max' }), holds), { seed: 1, numRuns: 200 });
});

test('what was agreed opens from version 1, and only for its own account', () => {
  const sample = readFileSync(new URL('samples/synced-1.json', import.meta.url), 'utf8').trim();
  const { account } = JSON.parse(sample);
  expect(readAgreed(sample, account)['3f9a0c1d22']).toEqual({ revision: 3, fingerprint: '1k2x9qa-zb03mf' });
  expect(writeAgreed(readAgreed(sample, account), account)).toBe(sample);
  expect(Object.keys(readAgreed(sample, 'another'))).toEqual([]);
});
