/**
 * `npm run bench:server`: how quickly a loaded server acknowledges moves, what a game costs it, and whether a hostile
 * guest or a kill does any harm. The script's V8 flags make full collections rare in this process, where they would
 * count as the server's delay.
 */
import { availableParallelism, loadavg } from 'node:os';
import { Command } from 'commander';
import { wholeNumber } from '../../../src/cli/flags.ts';
import { Crowd } from './crowd.ts';
import { writeCrowdedTables } from './crowded-tables.ts';
import { playEvent } from './event.ts';
import { fareOf } from './fare.ts';
import { footprint } from './footprint.ts';
import { besiege } from './hostile.ts';
import { query, Site, type SiteOptions } from './site.ts';

const GIVE_UP_AFTER_MS = 45 * 60_000;
const READ_MEMORY_EVERY_MS = 5000;

interface Flags {
  games: number;
  beat: number;
  seconds: number;
  kills: number;
  processes: number;
  game: string;
  decks: string;
  hostile: boolean;
  bytes: boolean;
  event: boolean;
  onlyEvent?: true;
  eventMoves: number;
  postgres?: string | true;
  against?: string;
  json?: true;
}

const command = new Command('npm run bench:server --')
  .option('--games <number>', 'live games', wholeNumber(1, 4000), 1000)
  .option('--beat <ms>', 'how often each game moves', wholeNumber(50, 60_000), 2000)
  .option('--seconds <number>', 'how long acknowledgements are timed', wholeNumber(2, 600), 120)
  .option('--kills <number>', 'how often the server is killed afterwards', wholeNumber(0, 100), 20)
  .option('--no-hostile', 'leave out the second timing, beside a hostile guest')
  .option('--no-bytes', 'leave out the bytes stored and sent for a game')
  .option('--no-event', 'leave out the event of 128 players, which is killed as often')
  .option('--only-event', 'leave out all else')
  .option('--event-moves <number>', 'after so many, a game of the event is conceded', wholeNumber(1, 50_000), 1000)
  .option('--against <folder>', 'then time the server of another built checkout in the same way')
  .option('--postgres [url]', 'two nodes on this PostgreSQL (default: that of .ci/with-postgres)')
  .option('--processes <number>', 'of each server', wholeNumber(1, 64), 1)
  .option('--game <name>', 'unlimited or realms', 'unlimited')
  .option('--decks <folder>', 'deck files', '../shared/reference/unlimited/decks/tournament')
  .option('--json', 'print one JSON value')
  .parse();
const flags = command.opts<Flags>();
const postgres = flags.postgres === true ? process.env.STARDECK_TEST_POSTGRES : flags.postgres;
if (flags.postgres && !postgres) command.error('Give --postgres an address, or run this under .ci/with-postgres.');

for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
setTimeout(() => {
  console.error('Gave up after 45 minutes.');
  process.exit(1);
}, GIVE_UP_AFTER_MS).unref();

const fare = await fareOf(flags.game, flags.decks);

function latenciesOf(times: readonly number[]) {
  const percentile = (share: number): number => times[Math.ceil(times.length * share) - 1] ?? Number.NaN;
  return {
    movesPerSecond: times.length / flags.seconds,
    p50Ms: percentile(0.5),
    p99Ms: percentile(0.99),
    maxMs: percentile(1),
  };
}

/** How long PostgreSQL has been at work on statements, waits for the disk included, and how much it has logged. */
async function databaseWork({ where: { databaseUrl } }: Site): Promise<{ ms: number; bytes: number } | undefined> {
  if (!databaseUrl) return undefined;
  const [row] = await query(
    databaseUrl,
    "select active_time as ms, pg_current_wal_lsn() - '0/0' as bytes from pg_stat_database where datname = current_database()",
  );
  return { ms: Number(row?.ms), bytes: Number(row?.bytes) };
}

async function timing(site: Site, crowd: Crowd) {
  let peakBytes = 0;
  const noteMemory = async (): Promise<void> => {
    peakBytes = Math.max(peakBytes, await site.metric('process_resident_memory_bytes'));
  };
  const noting = setInterval(noteMemory, READ_MEMORY_EVERY_MS);
  const before = await databaseWork(site);
  const cpuBefore = await site.metric('process_cpu_seconds_total');
  const times = await crowd.play(flags.seconds * 1000);
  const cpuSeconds = (await site.metric('process_cpu_seconds_total')) - cpuBefore;
  const after = await databaseWork(site);
  clearInterval(noting);
  await noteMemory();
  return {
    ...latenciesOf(times),
    cpuMsPerMove: (1000 * cpuSeconds) / times.length,
    serverCpuPercent: (100 * cpuSeconds) / flags.seconds,
    serverMemoryMb: peakBytes / 1e6,
    ...(before &&
      after && {
        databaseMsPerMove: (after.ms - before.ms) / times.length,
        databaseLogKbPerMove: (after.bytes - before.bytes) / 1000 / times.length,
      }),
  };
}

async function run(options: SiteOptions, { hostile, kills }: Pick<Flags, 'hostile' | 'kills'>) {
  console.error(`Starting ${flags.games} games on ${options.checkout ?? 'this checkout'}...`);
  const site = await Site.prepare(options);
  const tables = hostile ? await writeCrowdedTables(site.where) : undefined;
  await site.start();
  const crowd = new Crowd(site, fare, flags.games, flags.beat);
  await crowd.gather();

  console.error(`Timing moves for ${flags.seconds} seconds...`);
  const quiet = await timing(site, crowd);

  if (tables) console.error('And as long beside a hostile guest...');
  const siege = tables && (await besiege(site.urls[0] ?? '', fare, tables));
  const besieged = siege && { ...latenciesOf(await crowd.play(flags.seconds * 1000)), ...siege.end() };

  for (let kill = 1; kill <= kills; kill++) {
    console.error(`Kill ${kill} of ${kills}...`);
    await crowd.surviveKill();
  }
  crowd.leave();
  await site.close();
  const { lostMoves, failedMoves } = crowd;
  if (lostMoves + failedMoves > 0) process.exitCode = 1;

  if (flags.bytes) console.error('Playing whole games, for their bytes...');
  const bytes = flags.bytes && (await footprint(fare, options.checkout));
  return {
    ...quiet,
    ...(besieged && { hostile: { ...besieged, p99Ratio: besieged.p99Ms / quiet.p99Ms } }),
    ...bytes,
    kills,
    lostMoves,
    failedMoves,
  };
}

async function runEvent(options: SiteOptions) {
  console.error('Playing an event...');
  const event = await playEvent(options, fare, flags.kills, flags.eventMoves);
  if (event.phase !== 'over' || event.lostMoves + event.wrongStandings > 0) process.exitCode = 1;
  return event;
}

const ownSite = { postgres, processes: flags.processes };
const own = !flags.onlyEvent && (await run(ownSite, flags));
const event = flags.event && (await runEvent(ownSite));
const other = own && flags.against && (await run({ postgres, checkout: flags.against }, { hostile: false, kills: 0 }));
const figures = {
  game: flags.game,
  decks: fare.label,
  ...(own && { games: flags.games }),
  database: postgres ? 'PostgreSQL, two nodes' : 'SQLite',
  ...own,
  ...(event && { event }),
  ...(own && other && { against: other, cpuRatio: own.cpuMsPerMove / other.cpuMsPerMove }),
  cores: availableParallelism(),
  loadAverage: loadavg()[0] ?? 0,
};

const rounded = (_: string, value: unknown): unknown =>
  typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(3)) : value;
if (flags.json) console.log(JSON.stringify(figures, rounded));
else for (const [name, value] of Object.entries(figures)) console.log(name.padEnd(22), JSON.stringify(value, rounded));
