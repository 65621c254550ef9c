/** The bytes that a whole game leaves in the database, and sends to each player. */
import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '../../../src/core/random.ts';
import { LIMITS } from '../../../src/server/limits.ts';
import { openFile } from '../../../src/server/storage/sqlite-file.ts';
import { databaseIn } from '../../../src/server/storage/sqlite-writer.ts';
import type { Fare } from './fare.ts';
import { Pair } from './pair.ts';
import { Site } from './site.ts';

const GAMES = 120;
/** Within the limit on a connection's messages. */
const MOVE_EVERY_MS = 20;

/** Free pages are left out, since later games fill them. */
async function bytesIn(folder: string): Promise<number> {
  const file = await openFile(databaseIn(folder));
  const pragma = (name: string): number => file.prepare(`pragma ${name}`).get()[name];
  const bytes = (pragma('page_count') - pragma('freelist_count')) * pragma('page_size');
  file.close();
  return bytes;
}

/** On SQLite. */
export async function footprint(
  fare: Fare,
  checkout?: string,
): Promise<{ storedKbPerGame: number; sentKbPerPlayer: number; mostSentKb: number }> {
  const site = await Site.prepare({ checkout });
  const { data = '' } = site.where;
  await site.start();
  const empty = await bytesIn(data);
  const pairs = Array.from({ length: GAMES }, (_, n) => new Pair(`club-${n}`, fare, Random.from(`whole ${n}`)));
  await Promise.all(
    pairs.map(async (pair) => {
      await pair.connect(site.urls);
      do await Promise.all([pair.move(), sleep(MOVE_EVERY_MS)]);
      while (pair.isPlaying);
      await Promise.all(pair.players.map((player) => player.ask({ type: 'unwatch' })));
      pair.close();
    }),
  );
  await sleep(LIMITS.packEveryMs + 1000);
  await site.stop('SIGTERM');
  const stored = (await bytesIn(data)) - empty;
  await site.close();
  const sent = pairs.flatMap(({ players }) => players.map(({ bytesHeard }) => bytesHeard / 1000));
  return {
    storedKbPerGame: stored / GAMES / 1000,
    sentKbPerPlayer: sent.reduce((sum, each) => sum + each) / sent.length,
    mostSentKb: Math.max(...sent),
  };
}
