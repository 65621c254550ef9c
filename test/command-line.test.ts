/** Runs the built command, as `npm test` leaves it in dist/. */
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, test } from 'vitest';

const MAIN = resolve('dist/cli/main.js');
const DECKS = ['sor-luke-skywalker', 'sor-darth-vader'];
const folder = mkdtempSync(join(tmpdir(), 'stardeck-cli-'));
afterAll(() => rmSync(folder, { recursive: true }));

const node = (...args) =>
  new Promise((done) => {
    execFile(process.execPath, args, { cwd: folder, maxBuffer: 2 ** 26 }, (error, stdout, stderr) =>
      done({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
const stardeck = (...args) => node(MAIN, ...args);
const json = async (...args) => JSON.parse((await stardeck(...args, '--json')).stdout);

const deckOf = (cards) =>
  JSON.stringify({ leader: { id: 'SOR_005', count: 1 }, base: { id: 'SOR_029', count: 1 }, deck: cards });

test('--version is that of the package', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await stardeck('--version')).toMatchObject({ code: 0, stdout: `${version}\n` });
});

describe('sim', () => {
  test.each([[['unlimited', ...DECKS]], [['realms']]])('%s gives one result on any number of threads', async (game) => {
    const play = (threads) => json('sim', ...game, '--games=60', '--bots=random', '--seed=7', `--threads=${threads}`);
    const [one, three] = await Promise.all([play(1), play(3)]);
    expect(three).toEqual({ ...one, seconds: expect.any(Number) });
    expect(one.wins[0] + one.wins[1] + one.draws).toBe(60);
    expect(one.actions).toBeGreaterThan(60 * 20);
  });

  test("a game's own seed plays that game again", async () => {
    const actions = async (...flags) => (await json('sim', 'realms', '--threads=1', ...flags)).actions;
    const [three, two, third] = await Promise.all([
      actions('--seed=s', '--games=3'),
      actions('--seed=s', '--games=2'),
      actions('--seed=s:2', '--games=1'),
    ]);
    expect(two + third).toBe(three);
  });

  test('a deck file plays a starter deck named in part, and the rates have intervals', async () => {
    writeFileSync(join(folder, 'wampas.json'), deckOf([{ id: 'SOR_164', count: 30 }]));
    const { stdout } = await stardeck('sim', 'unlimited', 'wampas.json', 'SOR Darth', '--games=4', '--bots=easy');
    expect(stdout).toMatch(/wampas.json \(easy\) +\d +[\d.]+% +[\d.]+% to [\d.]+%/);
  });

  test('with a format, three or four decks share a table', async () => {
    const flags = ['--games=6', '--bots=random', '--threads=1', '--seed=1'];
    const [twinSuns, plain, noFormat] = await Promise.all([
      json('sim', 'unlimited', ...new Array(4).fill('ts26-blood-brothers'), '--format=twin-suns', ...flags),
      json('sim', 'unlimited', ...DECKS, 'ts26-blood-brothers', '--format=multiplayer', ...flags),
      json('sim', 'unlimited', ...DECKS, DECKS[0], ...flags),
    ]);
    expect(twinSuns).toMatchObject({ games: 6, errors: 0, wins: { length: 4 } });
    expect(twinSuns.wins.reduce((sum, wins) => sum + wins, twinSuns.draws)).toBeGreaterThanOrEqual(6);
    expect(plain.error).toMatch(/^ts26-blood-brothers: .*two leaders/);
    expect(noFormat.error).toMatch(/--format twin-suns or multiplayer/);
  });

  test('a folder is a matrix or a field, and the files that cannot be played are named', async () => {
    mkdirSync(join(folder, 'field'));
    const files = {
      '=wampas.json': deckOf([{ id: 'SOR_164', count: 30 }]),
      'marines.json': deckOf([{ id: 'SOR_095', count: 30 }]),
      'wings.json': deckOf([{ id: 'SOR_237', count: 30 }]),
      'torn.json': '{"leader": ',
      '.DS_Store': '',
    };
    for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, 'field', name), contents);
    const flags = ['--games=4', '--bots=random', '--threads=1', '--seed=1'];
    const [all, one] = await Promise.all([
      stardeck('sim', 'unlimited', 'field', '--json', ...flags),
      stardeck('sim', 'unlimited', DECKS[0], 'field', '--csv', ...flags),
    ]);
    expect(all).toMatchObject({ code: 1, stderr: expect.stringContaining(`error: ${join('field', 'torn.json')}: `) });
    expect(JSON.parse(all.stdout)).toMatchObject({
      games: 12,
      decks: ['=wampas', 'marines', 'wings'].map((name) => ({ name, overall: { games: 8 } })),
      skipped: [{ file: join('field', 'torn.json') }],
    });
    expect(one.stdout).toMatch(/^deck,opponent,games,.*\nsor-luke-skywalker,"'=wampas",4,/);
  });

  test('Ctrl+C prints the games played so far', async () => {
    const run = spawn(process.execPath, [MAIN, 'sim', 'realms', '--games=1,000,000,000', '--threads=1']);
    const [exited, printed] = [once(run, 'exit'), text(run.stdout)];
    run.stderr.on('data', (progress) => / [1-9]\d*\/\d+ games/.test(progress) && run.kill('SIGINT'));
    expect(await exited).toEqual([130, null]);
    expect(await printed).toMatch(/\n[1-9][\d,]* games?, 0 draws/);
  });

  test.each([
    ['broken.json', '{"leader": ', /JSON/],
    ['small.json', deckOf([{ id: 'SOR_164', count: 3 }]), /too small/],
    ['unknown.json', deckOf([{ id: 'SOR_9999', count: 30 }]), /SOR_9999/],
    ['huge.json', ' '.repeat(300_000), /too large/],
    ['missing.json', undefined, /no such file/],
  ])('%s is refused by name, with the cause', async (name, contents, cause) => {
    if (contents) writeFileSync(join(folder, name), contents);
    const { code, stdout, stderr } = await stardeck('sim', 'unlimited', DECKS[0], name, '--json');
    expect(code).toBe(1);
    expect(stderr).toContain(`error: ${name}: `);
    expect(JSON.parse(stdout).error).toMatch(cause);
  });

  test.each([
    ['--games=many', /--games.*whole number/],
    ['--effort=0,1', /--effort.*point for decimals/],
    ['--bots=genius', /no bot "genius"/],
  ])('%s is refused', async (flag, cause) => {
    expect((await json('sim', 'unlimited', ...DECKS, flag)).error).toMatch(cause);
  });
});

describe('cards', () => {
  test('lists all of Spark of Rebellion', async () => {
    const cards = await json('cards');
    expect(cards.filter(({ set }) => set === 'SOR')).toHaveLength(252);
    expect(cards.find(({ id }) => id === 'wampa')).toMatchObject({ code: 'SOR_164', text: 'Overwhelm' });
  });

  test.each([
    [['chirrut', 'imwe', 'leader'], ['chirrut-imwe-one-with-the-force']],
    [['sor_164'], ['wampa']],
    [
      ['--game=realms', 'Blob Wheel'],
      ['blob-wheel', 'trade-wheel'],
    ],
    [['zzz'], []],
  ])('%s finds %s', async (query, ids) => {
    expect((await json('cards', ...query)).map(({ id }) => id)).toEqual(ids);
  });
});

test('serve gives the page, says plainly when its port is busy, and stops on a signal', async () => {
  const server = spawn(process.execPath, [MAIN, 'serve', '--port=0', '--data=data', '--json'], { cwd: folder });
  const exited = once(server, 'exit');
  try {
    const url = new URL(JSON.parse((await once(server.stdout, 'data')).join('')).url);
    expect(url.hostname).toBe('127.0.0.1');
    expect(await (await fetch(url)).text()).toContain('<title>Stardeck');
    const second = await stardeck('serve', `--port=${url.port}`, '--data=other');
    expect(second).toMatchObject({ code: 1, stderr: expect.stringContaining(`error: Port ${url.port} is in use.`) });
  } finally {
    server.kill();
  }
  expect(await exited).toEqual([0, null]);
});

test('the ten-line bot is the one in the docs, and wins its game', async () => {
  const example = 'examples/ten-line-bot.ts';
  expect(readFileSync('docs/api.md', 'utf8')).toContain(readFileSync(example, 'utf8'));
  expect((await node('--import', import.meta.resolve('tsx'), resolve(example))).stdout).toBe('The bot won.\n');
});

test('pool opens the same packs for a seed and builds from them, and ratings lists the best first', async () => {
  const [plain, built, rated, refused] = await Promise.all([
    json('pool', 'lof', '--seed=s'),
    json('pool', 'LOF', '--seed=s', '--prerelease', '--build'),
    json('ratings', 'LOF'),
    stardeck('ratings', 'TS26'),
  ]);
  expect([plain.pool.length, plain.deck, built.pool.length]).toEqual([96, undefined, 98]);
  expect(built.pool.slice(0, 96)).toEqual(plain.pool);
  expect([...built.deck.deck, ...built.deck.sideboard].every(({ id }) => /^[A-Z]{3}_\d{3}$/.test(id))).toBe(true);
  expect(built.deck.deck.reduce((sum, { count }) => sum + count, 0)).toBe(30);
  expect(rated).toHaveLength(254);
  expect(rated).toEqual(rated.toSorted((a, b) => b.rating - a.rating));
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('TS26 has no boosters') });
});
