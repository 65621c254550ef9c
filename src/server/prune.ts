import { existsSync } from 'node:fs';
import { InputError } from '../core/input-error.ts';
import { LIMITS } from './limits.ts';
import { StorageError } from './storage/database.ts';
import { countFinished, pruneFinished } from './storage/history.ts';
import { folderOf, openDatabase, type Whereabouts } from './storage/open.ts';
import { databaseIn } from './storage/sqlite-writer.ts';

const DAY_MS = 24 * 60 * 60_000;

/** Deletes the tables that finished more than `days` ago, or only counts them. A server may be running. */
export async function prune(where: Whereabouts, days: number, dryRun: boolean): Promise<number> {
  if (where.databaseUrl === undefined && !existsSync(databaseIn(folderOf(where)))) {
    throw new InputError(`There is no database in ${folderOf(where)}. Name its folder with --data.`);
  }
  const before = Date.now() - days * DAY_MS;
  const options = { isServer: false, silenceMs: LIMITS.nodeSilenceMs, onError() {} };
  const [database, found] = await openDatabase(where, options, (opened) => countFinished(opened, before));
  try {
    return dryRun ? found : await pruneFinished(database, before);
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    throw new InputError(`Pruning stopped part of the way, and can be run again. ${(error.cause as Error).message}`);
  } finally {
    await database.close();
  }
}
