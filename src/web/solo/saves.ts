/** The games played in this browser. Summaries lie apart from records, so that listing them reads little. */
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Result } from '../../core/rules.ts';
import type { Player } from '../../table/client.ts';
import type { GameRecord } from '../../table/record.ts';
import { roundOf } from '../table/from-the-log.ts';

/** Where a game that is part of something, such as a match, leads when it ends. */
export interface Sequel {
  readonly label: string;
  readonly route: string;
}

export interface SaveSummary {
  readonly id: string;
  readonly game: string;
  readonly label: string;
  readonly players: readonly Player[];
  readonly savedAt: number;
  readonly finished: boolean;
  /** 0 during set-up. The first release stored neither this nor the result: `listSaves` adds them. */
  readonly round?: number;
  readonly result?: Result;
  /** It was played elsewhere, and is kept only to be watched. */
  readonly replayOnly?: true;
  readonly sequel?: Sequel | undefined;
}

export interface Save extends Pick<SaveSummary, 'label' | 'replayOnly' | 'sequel'> {
  readonly record: GameRecord;
}

interface Schema extends DBSchema {
  summaries: { key: string; value: SaveSummary };
  records: { key: string; value: GameRecord };
}

const VERSION = 1;
const STORES = ['summaries', 'records'] as const;
let opened: Promise<IDBPDatabase<Schema>> | undefined;

function database(): Promise<IDBPDatabase<Schema>> {
  opened ??= openDB<Schema>('stardeck-games', VERSION, {
    upgrade(db) {
      db.createObjectStore('summaries', { keyPath: 'id' });
      db.createObjectStore('records');
    },
  });
  return opened;
}

/** iOS closes the connections of a page in the background, not always with a word, so a failure is tried on a new one. */
async function withDatabase<Outcome>(work: (db: IDBPDatabase<Schema>) => Promise<Outcome>): Promise<Outcome> {
  const used = database();
  try {
    return await work(await used);
  } catch {
    if (opened === used) opened = undefined;
    void used.then((db) => db.close()).catch(() => {});
    return work(await database());
  }
}

function progressOf({ steps, progress: { result } }: GameRecord): Pick<SaveSummary, 'finished' | 'round' | 'result'> {
  return { finished: result !== undefined, round: roundOf(steps.flatMap(({ log }) => log)), ...(result && { result }) };
}

/** With `ifStillThere`, a game that has been deleted meanwhile, perhaps in another tab, is not brought back. */
export function writeSave(
  id: string,
  label: string,
  record: GameRecord,
  { ifStillThere, ...marks }: Pick<SaveSummary, 'replayOnly' | 'sequel'> & { ifStillThere?: boolean } = {},
): Promise<void> {
  const { game, players } = record;
  const summary = { id, game, label, players, savedAt: Date.now(), ...progressOf(record), ...marks };
  return withDatabase(async (db) => {
    const change = db.transaction(STORES, 'readwrite');
    const write = async (): Promise<void> => {
      if (ifStillThere && (await change.objectStore('summaries').count(id)) === 0) return;
      await Promise.all([change.objectStore('summaries').put(summary), change.objectStore('records').put(record, id)]);
    };
    await Promise.all([write(), change.done]);
  });
}

export const readSave = (id: string): Promise<Save | undefined> =>
  withDatabase(async (db) => {
    const [summary, record] = await Promise.all([db.get('summaries', id), db.get('records', id)]);
    if (!summary || !record) return undefined;
    const { label, replayOnly, sequel } = summary;
    return { label, record, ...(replayOnly && { replayOnly }), ...(sequel && { sequel }) };
  });

/** Newest first. */
export const listSaves = (): Promise<SaveSummary[]> =>
  withDatabase(async (db) => {
    const completed = async (summary: SaveSummary): Promise<SaveSummary> => {
      const record = summary.round === undefined && (await db.get('records', summary.id));
      return record ? { ...summary, ...progressOf(record) } : summary;
    };
    const summaries = await Promise.all((await db.getAll('summaries')).map(completed));
    return summaries.sort((a, b) => b.savedAt - a.savedAt);
  });

/** Carries `opened` and `deleted` to the tab that is playing the game, if any is. */
export const channelOf = (id: string): BroadcastChannel => new BroadcastChannel(`stardeck-game-${id}`);

export async function deleteSave(id: string): Promise<void> {
  await withDatabase(async (db) => {
    const change = db.transaction(STORES, 'readwrite');
    await Promise.all([...STORES.map((store) => change.objectStore(store).delete(id)), change.done]);
  });
  const tabs = channelOf(id);
  tabs.postMessage('deleted');
  tabs.close();
}
