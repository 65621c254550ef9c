import { InputError } from '../core/input-error.ts';
import { StorageError } from './storage/database.ts';
import { countFinished, pruneFinished } from './storage/history.ts';
import { openBesideServer, type Whereabouts } from './storage/open.ts';

const DAY_MS = 24 * 60 * 60_000;

/** Deletes the tables that finished more than `days` ago, or only counts them. A server may be running. */
export async function prune(where: Whereabouts, days: number, dryRun: boolean): Promise<number> {
  const before = Date.now() - days * DAY_MS;
  const [database, found] = await openBesideServer(where, (opened) => countFinished(opened, before));
  try {
    return dryRun ? found : await pruneFinished(database, before);
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    throw new InputError(`Pruning stopped part of the way, and can be run again. ${(error.cause as Error).message}`);
  } finally {
    await database.close();
  }
}
