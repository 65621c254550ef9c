import { navigate } from 'wouter/use-hash-location';
import type { Pool } from '../../../../unlimited/limited/pool.ts';
import { randomHex } from '../../../kit/random-hex.ts';
import { ALL_OPENED } from '../packs/pack-opening.tsx';
import { routeOf } from './links.ts';
import { RUN_VERSION, type Run } from './run.ts';
import { saveRun } from './store.ts';

type Particulars<R> = R extends Run ? Omit<R, 'version' | 'id' | 'savedAt' | 'seed' | 'matches'> : never;

/** Saves a new run and goes to it. */
export function startRun(particulars: Particulars<Run>): void {
  const id = randomHex(5);
  saveRun({ version: RUN_VERSION, id, savedAt: 0, seed: randomHex(16), matches: [], ...particulars });
  navigate(routeOf(id));
}

/** For a pool that was opened elsewhere. */
export const startWithPool = (pool: Pool, bot: string, bestOf: 1 | 3): void =>
  startRun({ kind: 'sealed', prerelease: false, pool, opened: ALL_OPENED, bot, bestOf });
