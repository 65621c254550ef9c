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
import { Site, type SiteOptions } from './site.ts';
import { figuresOf, type Load, type Spell, spell, timing } from './timing.ts';

const GIVE_UP_AFTER_MS = 45 * 60_000;
const TURN_SECONDS = 10;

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
  .option('--against <folder>', 'then time this server and that of another built checkout in turns')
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

async function loaded(site: Site, name: string): Promise<Load> {
  console.error(`Starting ${flags.games} games on ${name}...`);
  await site.start();
  const crowd = new Crowd(site, fare, flags.games, flags.beat);
  await crowd.gather();
  return { site, crowd };
}

async function unload({ site, crowd }: Load): Promise<void> {
  crowd.leave();
  await site.close();
  if (crowd.lostMoves + crowd.failedMoves > 0) process.exitCode = 1;
}

/** The two take turns, since a shared host's speed changes from minute to minute. */
async function compare(checkout: string, options: SiteOptions) {
  const own = await loaded(await Site.prepare(options), 'this checkout');
  const other = await loaded(await Site.prepare({ postgres, checkout }), checkout);
  console.error(`Timing each for ${flags.seconds} seconds, in turns...`);
  const ownSpells: Spell[] = [];
  const otherSpells: Spell[] = [];
  for (let left = flags.seconds; left > 0; left -= TURN_SECONDS) {
    ownSpells.push(await spell(own, Math.min(left, TURN_SECONDS)));
    otherSpells.push(await spell(other, Math.min(left, TURN_SECONDS)));
  }
  for (const load of [own, other]) await unload(load);
  const inTurns = figuresOf(...ownSpells);
  const against = { ...figuresOf(...otherSpells), ...(flags.bytes && (await footprint(fare, checkout))) };
  return { inTurns, against, cpuRatio: inTurns.cpuMsPerMove / against.cpuMsPerMove };
}

async function run(options: SiteOptions, { hostile, kills }: Flags) {
  const site = await Site.prepare(options);
  const tables = hostile ? await writeCrowdedTables(site.where) : undefined;
  const load = await loaded(site, 'this checkout');
  const { crowd } = load;

  console.error(`Timing moves for ${flags.seconds} seconds...`);
  const quiet = await timing(load, flags.seconds);

  if (tables) console.error('And as long beside a hostile guest...');
  const siege = tables && (await besiege(site.urls[0] ?? '', fare, tables));
  const besieged = siege && { ...figuresOf(await spell(load, flags.seconds)), ...siege.end() };

  for (let kill = 1; kill <= kills; kill++) {
    console.error(`Kill ${kill} of ${kills}...`);
    await crowd.surviveKill();
  }
  await unload(load);
  const { lostMoves, failedMoves } = crowd;

  if (flags.bytes) console.error('Playing whole games, for their bytes...');
  const bytes = flags.bytes && (await footprint(fare));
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
const compared = own && flags.against && (await compare(flags.against, ownSite));
const figures = {
  game: flags.game,
  decks: fare.label,
  ...(own && { games: flags.games }),
  database: postgres ? 'PostgreSQL, two nodes' : 'SQLite',
  ...own,
  ...(event && { event }),
  ...compared,
  cores: availableParallelism(),
  loadAverage: loadavg()[0] ?? 0,
};

const rounded = (_: string, value: unknown): unknown =>
  typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(3)) : value;
if (flags.json) console.log(JSON.stringify(figures, rounded));
else for (const [name, value] of Object.entries(figures)) console.log(name.padEnd(22), JSON.stringify(value, rounded));
