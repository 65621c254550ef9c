/** What the lab keeps in this browser. docs/storage.md describes it. */
import { type IDBPDatabase, openDB } from 'idb';

const VERSION = 1;
const STORE = 'entries';

let opened: Promise<IDBPDatabase> | undefined;
/** Also stands in where storage is forbidden, for as long as the page lasts. */
const unsaved = new Map<string, unknown>();

function database(): Promise<IDBPDatabase> {
  opened ??= openDB('stardeck-lab', VERSION, { upgrade: (db) => void db.createObjectStore(STORE) });
  return opened;
}

export async function recall<T>(key: string): Promise<T | undefined> {
  if (unsaved.has(key)) return unsaved.get(key) as T;
  return database()
    .then((db) => db.get(STORE, key))
    .catch(() => undefined);
}

/** Says whether it will outlast a reload. */
export async function keep(key: string, value: unknown): Promise<boolean> {
  unsaved.set(key, value);
  try {
    await (await database()).put(STORE, value, key);
    if (unsaved.get(key) === value) unsaved.delete(key);
    return true;
  } catch {
    // A connection that the browser has closed is opened anew next time.
    opened = undefined;
    return false;
  }
}

export const NOT_KEPT = 'This browser cannot store it, so a reload would lose it.';
