/** People's own agents, through the built command. */
import { execFile, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { botList } from '../src/cli/agents/names.ts';
import { starters, twinSunsStarters } from '../src/unlimited/decks/starters.ts';
import { swudbJson } from '../src/unlimited/decks/write.ts';
import { member, openClub, TERMS, until } from './server/club.ts';
import { eventOn } from './server/event.ts';

const SEARCH = resolve('examples/search-agent.mjs');
const PYTHON = `exec:python3 "${resolve('examples/agent.py')}"`;
const hasPython = spawnSync('python3', ['--version']).status === 0;
const folder = mkdtempSync(join(tmpdir(), 'stardeck-agents-'));
afterAll(() => rmSync(folder, { recursive: true }));

function start(args, input = '') {
  let child = {};
  const done = new Promise((finish) => {
    child = execFile(
      process.execPath,
      [resolve('dist/cli/main.js'), ...args],
      { cwd: folder },
      (error, stdout, stderr) => finish({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
  child.stdin.end(input);
  return Object.assign(done, { child });
}

async function sim(game, bots, games, ...flags) {
  const { stdout, ...rest } = await start([
    'sim',
    ...game,
    '--bots',
    bots,
    `--games=${games}`,
    '--seed=1',
    '--threads=1',
    '--json',
    ...flags,
  ]);
  return { ...JSON.parse(stdout), ...rest };
}

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return `./${name}`;
}

test('--bots keeps the case of paths, and the commas inside a command', () => {
  expect(botList(' Easy, ./Mine.mjs,exec:run -x "a,b",NORMAL')).toEqual([
    'easy',
    './Mine.mjs',
    'exec:run -x "a,b"',
    'normal',
  ]);
});

describe('sim', () => {
  test('the search agent is under 100 lines, and beats random', async () => {
    expect(readFileSync(SEARCH, 'utf8').split('\n').length).toBeLessThan(100);
    const report = await sim(['unlimited', 'sor-luke', 'sor-darth'], `${SEARCH},random`, 2);
    expect(report).toMatchObject({ code: 0, wins: [2, 0], errors: 0 });
    expect([report.forfeits, report.rounds > 4, report.decks[0].cards.some(({ drawn }) => drawn.games > 0)]).toEqual([
      undefined,
      true,
      true,
    ]);
  });

  test('in Twin Suns an agent follows its deck from seat to seat', async () => {
    const agent = file('where.mjs', "export default ({ seat, view }) => seat + ' ' + view.sides[seat].leaders[0].id;");
    const decks = twinSunsStarters.slice(0, 3);
    const table = ['unlimited', ...decks.map(({ id }) => id), '--format=twin-suns'];
    const { forfeits } = await sim(table, `${agent},random,random`, 3);
    const answers = forfeits.first.map(({ message }) => /answered "(.*?)"/.exec(message)[1]);
    expect(answers.sort()).toEqual([0, 1, 2].map((seat) => `${seat} ${decks[0].deck.leader}`));
  });

  test.runIf(hasPython)('the Python agent plays', async () => {
    const report = await sim(['realms'], `${PYTHON},random`, 2);
    expect([report.code, report.wins[0] + report.wins[1], report.forfeits]).toEqual([0, 2, undefined]);
  });

  test('an agent that throws, answers nonsense, loops or exits loses that game, and the run goes on', async () => {
    const agent = file(
      'faulty.mjs',
      `import { appendFileSync, readFileSync } from 'node:fs';
      const faults = [() => { throw new Error('oops'); }, () => 'win', () => { for (;;); }, () => process.exit(3)];
      export default ({ options }) => {
        console.log('noise');
        appendFileSync('calls', '.');
        return faults.at(-readFileSync('calls').length)?.() ?? options[0];
      };`,
    );
    const { code, games, errors, forfeits, stderr } = await sim(['realms'], `random,${agent}`, 5, '--agent-seconds=1');
    expect([code, games, errors, forfeits.count]).toEqual([0, 5, 0, 4]);
    expect(forfeits.first.map(({ message }) => message)).toEqual([
      expect.stringContaining('./faulty.mjs crashed its thread'),
      './faulty.mjs took more than 1 second over one answer',
      expect.stringContaining('./faulty.mjs answered "win"'),
      './faulty.mjs threw Error: oops (faulty.mjs:2)',
    ]);
    expect(stderr).toContain('(faulty.mjs:2), and so lost. To play that game again: --seed 1:3 --games 1');
  });

  test('a program can fork its turn and ask for the encoding, is started again after it stops, and can save at the end', async () => {
    const program = file(
      'program.mjs',
      `import { writeFileSync } from 'node:fs';
      import { createInterface } from 'node:readline';
      const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
      const save = () => setTimeout(() => writeFileSync('saved', 'yes'), 100) && new Promise(() => {});
      const read = () => lines.next().then(({ done, value }) => (done ? save() : JSON.parse(value)));
      const ask = (request) => (console.log(JSON.stringify(request)), read());
      if ((await read()).id === 0) process.exit(1);
      let turn = await ask({ type: 'send', send: ['encoding'] });
      const [fork] = await ask([{ type: 'fork', id: turn.id, as: 'f', seed: 1 }]);
      const stepped = await ask({ type: 'step', id: 'f', option: 0 });
      if (turn.view || turn.encoding.version !== 1 || fork.seat !== turn.seat || !stepped.view) process.exit(2);
      for (;;) turn = await ask(turn.options[0].key);`,
    );
    const { forfeits, games } = await sim(['realms'], `exec:"${process.execPath}" ${program},easy`, 2);
    expect([games, forfeits.count, forfeits.first[0].message]).toEqual([
      2,
      1,
      expect.stringContaining('stopped (exit code 1)'),
    ]);
    expect(readFileSync(join(folder, 'saved'), 'utf8')).toBe('yes');
  });

  test.each([
    ['./nowhere.mjs', 'no such file'],
    ['exec:no-such-program-here', 'cannot be run'],
  ])('%s is refused at once', async (agent, cause) => {
    expect(await sim(['realms'], `${agent},easy`, 1000)).toMatchObject({
      code: 1,
      error: expect.stringContaining(cause),
    });
  });
});

test('env serves many games at once, and goes on after a bad request', async () => {
  const reset = (id, send) => ({
    type: 'reset',
    id,
    game: 'realms',
    settings: { seed: id, first: 0, bots: { 1: 'easy' } },
    send,
  });
  const steps = Array(400).fill({ type: 'step', id: 2, option: 0 });
  const requests = [
    [reset('a'), reset(2, [])],
    { type: 'step', id: 'a', key: 'win' },
    { type: 'step', id: 'a', key: 'end' },
    steps,
    reset(2, ['encoding']),
  ];
  const { stdout } = await start(
    ['env'],
    `\ufeff${requests.map((each) => JSON.stringify(each)).join('\r\n')}\n\n{"type\n`,
  );
  const [[a, brief], refused, next, played, again, broken] = stdout.trim().split('\n').map(JSON.parse);
  expect(Object.keys(a)).toEqual(['id', 'seat', 'options', 'prompt', 'view', 'log']);
  expect(brief).toEqual({ id: 2, seat: 0, options: expect.arrayContaining([{ key: 'end', kind: 'end' }]) });
  expect([refused, broken]).toEqual([
    { id: 'a', error: 'That is not one of the options.' },
    { error: 'That line is not JSON.' },
  ]);
  expect([next.view.round, next.log.includes(a.log[0])]).toEqual([2, false]);
  expect(played.find(({ result }) => result).result.reason).toBe('played');
  expect(again.encoding.optionCardIds).toHaveLength(again.options.length);
});

test.runIf(hasPython)('the Python learner plays its games through env', () => {
  const { stdout, status } = spawnSync('python3', ['examples/env.py', process.execPath, 'dist/cli/main.js', 'env']);
  expect([status, `${stdout}`]).toEqual([0, expect.stringMatching(/^Won \d+ of 16/)]);
});

test('the manual’s first agent earns a rating, and then plays in the event that allows it', async () => {
  const mine = file('mine.mjs', /```js\n(.*?)```/s.exec(readFileSync('docs/agents.md', 'utf8'))[1]);
  const club = await openClub();
  const ann = await member(club.url, 'Ann');
  const { token } = await ann.ask('add-bot', { name: 'Robo' });
  const play = (...flags) => {
    const bot = start(['bot', mine, '--server', club.url, '--token', token, '--matches=1', ...flags]);
    onTestFinished(() => void bot.child.kill());
    return bot;
  };
  expect((await play('--challenge=random')).stderr).toMatch(
    /against Random.*Its rating on unlimited.premier is now \d+/,
  );

  const settings = { game: 'unlimited', variant: { format: 'open' }, play: 'online', rounds: 1 };
  const [closed, event] = [await eventOn(club, settings), await eventOn(club, { ...settings, bots: true })];
  const bot = play();
  await event.shows({ entrants: [{ name: 'Robo', kind: 'bot' }] });
  await event.run('add-event-bot', { bot: 'random', deck: swudbJson(starters[0].list) });
  await event.run('advance');
  expect(await bot).toMatchObject({ code: 0, stderr: expect.stringContaining('Joined the event Friday') });
  await until(async () => expect((await event.boards())[0].score).toBeDefined());
  expect((await closed.view()).entrants).toEqual([]);
}, 180_000);

test('the search agent takes a challenge as a bot account, plays through a restart, and is rated', async () => {
  const club = await openClub();
  const ann = await member(club.url, 'Ann');
  const { token } = await ann.ask('add-bot', { name: 'Robo' });
  const bot = start([
    'bot',
    SEARCH,
    '--server',
    club.url,
    '--token',
    token,
    '--game=unlimited',
    '--matches=1',
    '--json',
  ]);
  onTestFinished(() => void bot.child.kill());
  const realms = await ann.ask('challenge', { name: 'Robo', terms: { ...TERMS, game: 'realms', variant: {} } });
  await ann.watch(realms.table);
  await ann.sees({ ending: { how: 'declined' } });

  const deck = swudbJson(starters[0].list);
  const terms = { ...TERMS, game: 'unlimited', variant: { format: 'open' }, rated: true };
  const { table } = await ann.ask('challenge', { name: 'Robo', terms, deck });
  await ann.watch(table);
  await ann.sees({ phase: 'playing' });
  await club.stop();
  await club.start();
  const back = await club.connect(ann.token);
  await back.watch(table);
  while (back.view.phase !== 'over') {
    await until(() => expect(back.keys().length > 0 || back.view.phase === 'over').toBe(true));
    if (back.view.phase !== 'over') await back.move({ type: 'answer', key: back.keys().at(-1) });
  }
  const { code, stdout, stderr } = await bot;
  expect([code, JSON.parse(stdout)]).toMatchObject([0, { wins: 1, matches: [{ table, opponents: ['Ann'] }] }]);
  expect([stderr.includes('Connected again.'), back.view.results[0].reason]).toEqual([true, 'played']);
  expect((await back.ask('ladder', { ladder: 'unlimited/open', bots: true })).rungs).toMatchObject([
    { name: 'Robo', wins: 1 },
  ]);
});
