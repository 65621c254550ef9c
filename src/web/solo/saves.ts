/** The games played in this browser. Summaries lie apart from records, so that listing them reads little. */
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Player } from '../../table/client.ts';
import type { GameRecord } from '../../table/record.ts';

export interface SaveSummary {
  readonly id: string;
  readonly game: string;
  readonly label: string;
  readonly players: readonly Player[];
  readonly savedAt: number;
  readonly finished: boolean;
  /** It was played elsewhere, and is kept only to be watched. */
  readonly replayOnly?: true;
}

interface Schema extends DBSchema {
  summaries: { key: string; value: SaveSummary };
  records: { key: string; value: GameRecord };
}

const VERSION = 1;
let opened: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  opened ??= openDB<Schema>('stardeck-games', VERSION, {
    upgrade(db) {
      db.createObjectStore('summaries', { keyPath: 'id' });
      db.createObjectStore('records');
    },
  });
  return opened;
}

export async function writeSave(
  id: string,
  label: string,
  record: GameRecord,
  marks: Pick<SaveSummary, 'replayOnly'> = {},
): Promise<void> {
  const { game, players, progress } = record;
  const summary = { id, game, label, players, savedAt: Date.now(), finished: progress.result !== undefined, ...marks };
  const change = (await database()).transaction(['summaries', 'records'], 'readwrite');
  await Promise.all([
    change.objectStore('summaries').put(summary),
    change.objectStore('records').put(record, id),
    change.done,
  ]);
}

export async function readSave(id: string): Promise<{ label: string; record: GameRecord } | undefined> {
  const db = await database();
  const [summary, record] = await Promise.all([db.get('summaries', id), db.get('records', id)]);
  return summary && record && { label: summary.label, record };
}

/** Newest first. */
export async function listSaves(): Promise<SaveSummary[]> {
  return (await (await database()).getAll('summaries')).sort((a, b) => b.savedAt - a.savedAt);
}

export async function deleteSave(id: string): Promise<void> {
  const db = await database();
  await Promise.all([db.delete('summaries', id), db.delete('records', id)]);
}
