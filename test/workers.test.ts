/** `sim --database-url` and `stardeck worker`, as built, on the PostgreSQL that .ci/with-postgres starts. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readWeights } from '../src/bots/network/weights.ts';
import { freshStorage, onPostgres, POSTGRES, pause } from './server/club.ts';

const SIM = ['sim', 'unlimited', 'sor-luke', 'sor-darth', '--bots=random', '--seed=s', '--json'];
const until = (check) => vi.waitFor(check, { timeout: 90_000, interval: 20 });

/** Keeps a worker at the end of one batch, for as long as it takes to kill it or its database. */
const thirdHangs = (event) => `
  create sequence given;
  create function hang() returns trigger language plpgsql as $$
    begin if nextval('given') = 3 then perform pg_sleep(3600); end if; return null; end $$;
  create trigger hang before ${event} for each statement execute function hang()`;
const HANGING = "select 1 from pg_stat_activity where datname = current_database() and wait_event = 'PgSleep'";

function stardeck(...args) {
  const child = spawn(process.execPath, ['dist/cli/main.js', ...args]);
  onTestFinished(() => void child.kill('SIGKILL'));
  const running = { child, warnings: '', exited: once(child, 'exit'), printed: text(child.stdout) };
  child.stderr.on('data', (warning) => {
    running.warnings += warning;
  });
  return running;
}

const totalsOf = async ({ printed }) => ({ ...JSON.parse(await printed), seconds: 0 });

async function queue() {
  const { databaseUrl } = await freshStorage();
  const query = async (sql) => (await onPostgres(sql, databaseUrl)).rows;
  return {
    query,
    databaseUrl,
    worker: () => stardeck('worker', '--threads=1', '--database-url', databaseUrl),
    sim: (games) => stardeck(...SIM, `--games=${games}`, '--database-url', databaseUrl),
  };
}

test('an address that is not of PostgreSQL is refused', async () => {
  const { exited, printed } = stardeck('worker', '--database-url=games.sqlite', '--json');
  expect([await exited, JSON.parse(await printed).error]).toEqual([[1, null], expect.stringContaining('postgres://')]);
});

describe.runIf(POSTGRES)('workers', { timeout: 240_000 }, () => {
  test('the totals are those of a local run, though a worker is killed with a batch in hand', async () => {
    const { worker, sim, query } = await queue();
    const spread = sim(500);
    await until(() => expect(spread.warnings).toContain('Waiting for a worker'));
    await query(thirdHangs('insert on stardeck_sim.answers'));
    const doomed = worker();
    await until(async () => expect(await query(HANGING)).toHaveLength(1));
    doomed.child.kill('SIGKILL');
    const others = [worker(), worker()];
    const local = stardeck(...SIM, '--games=500', '--threads=1');
    expect(await totalsOf(spread)).toEqual(await totalsOf(local));
    expect(await totalsOf(local)).toMatchObject({ games: 500, errors: 0 });
    expect(spread.warnings).toContain('A worker has gone silent');
    expect(await spread.exited).toEqual([0, null]);
    for (const { child } of others) child.kill('SIGTERM');
    expect(await Promise.all(others.map(({ exited }) => exited))).toEqual(Array(2).fill([0, null]));
  });

  test.each([
    ['an answer', 'insert on stardeck_sim.answers'],
    ['the report on a job', 'delete on stardeck_queue._private_jobs'],
  ])('the totals are those of a local run, though PostgreSQL is stopped during %s', async (_, event) => {
    const { worker, sim, query } = await queue();
    const spread = sim(500);
    await until(() => expect(spread.warnings).toContain('Waiting for a worker'));
    await query(thirdHangs(event));
    const working = worker();
    await until(async () => expect(await query(HANGING)).toHaveLength(1));
    execFileSync(process.env.STARDECK_TEST_PG_CTL, ['stop']);
    await pause(6000);
    execFileSync(process.env.STARDECK_TEST_PG_CTL, ['start']);
    const died = working.exited.then(() => working.warnings);
    const local = stardeck(...SIM, '--games=500', '--threads=1');
    expect(await Promise.race([totalsOf(spread), died])).toEqual(await totalsOf(local));
    expect(working.warnings).not.toMatch(/^\s+at /m);
    working.child.kill('SIGTERM');
    expect(await working.exited).toEqual([0, null]);
  });

  test('they play the games of a study, which goes on from the shipped weights', async () => {
    const { worker, databaseUrl } = await queue();
    const folder = mkdtempSync(join(tmpdir(), 'stardeck-study-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const out = join(folder, 'study.bin');
    const study = stardeck(
      'train',
      'sor-luke',
      '--minutes=0.02',
      '--json',
      '--out',
      out,
      '--database-url',
      databaseUrl,
    );
    await until(() => expect(study.warnings).toContain('Waiting for a worker'));
    worker();
    const { games } = await totalsOf(study);
    const [before, after] = ['weights/unlimited.bin', out].map((file) => readWeights(readFileSync(file)));
    expect(games).toBeGreaterThan(0);
    expect(after.games).toBe(before.games + games);
    expect(after.tables.value.values).not.toEqual(before.tables.value.values);
  });

  test('a run waits for a worker, outlasts lost connections, and leaves no job waiting when stopped', async () => {
    const { worker, sim, query } = await queue();
    const run = sim(1e9);
    await until(() => expect(run.warnings).toContain('Waiting for a worker'));
    const working = worker();
    const newest = async () => Number((await query('select max(id) from stardeck_queue.jobs'))[0].max);
    await until(async () => expect(await newest()).toBeGreaterThan(3));
    await query(
      'select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()',
    );
    const before = await newest();
    await until(async () => expect(await newest()).toBeGreaterThan(before + 3));
    working.child.kill('SIGINT');
    expect(await working.exited).toEqual([0, null]);
    run.child.kill('SIGINT');
    expect(await totalsOf(run)).toMatchObject({ interrupted: true, games: expect.toSatisfy((games) => games > 3) });
    expect(await query('select id from stardeck_queue.jobs')).toEqual([]);
  });
});
