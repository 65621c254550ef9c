/**
 * `npm run bench:server`: how quickly a loaded server acknowledges moves, and whether killing it loses any.
 * The script's V8 flags make full collections rare in this process, where they would count as the server's delay.
 */
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Command } from 'commander';
import { wholeNumber } from '../../../src/cli/flags.ts';
import { Random } from '../../../src/core/random.ts';
import { fareOf } from './fare.ts';
import { Pair } from './pair.ts';
import { ServerProcess } from './server-process.ts';

const MOVE_EVERY_MS = 2000;
/** Each game is first given up to this many moves, so that the games are at all their stages. */
const HEAD_START = 100;
/** Untimed, while both processes settle into the steady beat. */
const LEAD_IN_MS = 4000;
const READ_MEMORY_EVERY_MS = 5000;
const GIVE_UP_AFTER_MS = 30 * 60_000;

const flags = new Command('npm run bench:server --')
  .option('--games <number>', 'live games', wholeNumber(1, 4000), 1000)
  .option('--seconds <number>', 'how long acknowledgements are timed', wholeNumber(2, 600), 120)
  .option('--kills <number>', 'how often the server is killed afterwards', wholeNumber(0, 100), 20)
  .option('--game <name>', 'unlimited or realms', 'unlimited')
  .option('--decks <folder>', 'deck files', '../shared/reference/unlimited/decks/tournament')
  .option('--json', 'print one JSON value')
  .parse()
  .opts<{ games: number; seconds: number; kills: number; game: string; decks: string; json?: boolean }>();

const random = Random.from('server benchmark');
const fare = await fareOf(flags.game, flags.decks);
// Ten games to an address, as clubs behind a proxy would be, so that the usual limits stay in force.
const pairs = Array.from({ length: flags.games }, (_, n) => new Pair(`club-${Math.floor(n / 10)}`, fare, random));
const data = mkdtempSync(join(tmpdir(), 'stardeck-bench-'));
const server = new ServerProcess(['--data', data, '--trust-proxy']);
process.on('exit', () => rmSync(data, { recursive: true, force: true }));
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
setTimeout(() => {
  console.error('Gave up after 30 minutes.');
  process.exit(1);
}, GIVE_UP_AFTER_MS).unref();

let lostMoves = 0;
let failedMoves = 0;
let peakBytes = 0;

function fail(error: unknown): void {
  if (failedMoves++ < 5) console.error(`A game could not go on: ${error}`);
}

async function forEachPair(job: (pair: Pair) => Promise<unknown>): Promise<void> {
  const waiting = pairs.values();
  const work = async (): Promise<void> => {
    for (const pair of waiting) await job(pair).catch(fail);
  };
  await Promise.all(Array.from({ length: 100 }, work));
}

async function noteMemory(): Promise<void> {
  peakBytes = Math.max(peakBytes, await server.metric('process_resident_memory_bytes'));
}

/** Every game moves on its own beat until `end` has happened. Returns the time that each move took. */
async function underLoad(ms: number, end: () => Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  const start = performance.now();
  let ending = false;
  const playing = pairs.map(async (pair) => {
    for (let due = start + random.below(MOVE_EVERY_MS); due < start + ms; due += MOVE_EVERY_MS) {
      await sleep(Math.max(0, due - performance.now()));
      await pair.move().then(
        (took) => times.push(took),
        (error) => ending || fail(error),
      );
    }
  });
  while (performance.now() < start + ms - READ_MEMORY_EVERY_MS) {
    await Promise.all([sleep(READ_MEMORY_EVERY_MS), noteMemory()]);
  }
  await sleep(Math.max(0, start + ms - performance.now()));
  ending = true;
  await end();
  await Promise.all(playing);
  return times.sort((a, b) => a - b);
}

console.error(`Starting ${flags.games} games...`);
await server.start();
await forEachPair(async (pair) => {
  await pair.connect(server.url);
  for (let moves = random.below(HEAD_START); moves >= 0; moves--) await pair.move();
});

await underLoad(LEAD_IN_MS, noteMemory);

console.error(`Timing moves for ${flags.seconds} seconds...`);
const cpuBefore = await server.metric('process_cpu_seconds_total');
const times = await underLoad(flags.seconds * 1000, noteMemory);
const cpuSeconds = (await server.metric('process_cpu_seconds_total')) - cpuBefore;
const loadAverage = loadavg()[0] ?? 0;

for (let kill = 1; kill <= flags.kills; kill++) {
  console.error(`Kill ${kill} of ${flags.kills}...`);
  await underLoad(200 + random.below(MOVE_EVERY_MS), () => server.stop('SIGKILL'));
  await server.start();
  await forEachPair(async (pair) => {
    const lost = await pair.connect(server.url);
    lostMoves += lost;
    await pair.move();
  });
  await noteMemory();
}

for (const pair of pairs) pair.close();
await server.stop('SIGTERM');

const rounded = (value: number): number => Math.round(value * 10) / 10;
const percentile = (share: number): number => rounded(times[Math.ceil(times.length * share) - 1] ?? Number.NaN);
const figures = {
  game: flags.game,
  decks: fare.label,
  games: flags.games,
  movesPerSecond: rounded(times.length / flags.seconds),
  p50Ms: percentile(0.5),
  p99Ms: percentile(0.99),
  maxMs: percentile(1),
  serverCpuPercent: rounded((100 * cpuSeconds) / flags.seconds),
  serverMemoryMb: rounded(peakBytes / 1e6),
  kills: flags.kills,
  lostMoves,
  failedMoves,
  cores: availableParallelism(),
  loadAverage: rounded(loadAverage),
};
if (flags.json) console.log(JSON.stringify(figures));
else for (const [name, value] of Object.entries(figures)) console.log(name.padEnd(18), value);
process.exitCode = lostMoves + failedMoves > 0 ? 1 : 0;
