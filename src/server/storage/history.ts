/** What becomes of finished tables: they are packed, and a host may prune them. */
import type { Phase } from '../../protocol/messages.ts';
import type { Database, Queries } from './database.ts';
import { packing } from './entries.ts';

const FINISHED: Phase[] = ['over', 'closed'];

/** Few enough that the moves which wait for the same lock hardly notice. */
const PRUNED_AT_ONCE = 20;

/** Packs at most `most` tables. Every node may try at once: the first to mark a table packs it. */
export async function packFinished(database: Database, most: number): Promise<void> {
  const rooms = await database.read((db) =>
    db.selectFrom('rooms').select('id').where('packed', '=', 0).where('phase', 'in', FINISHED).limit(most).execute(),
  );
  for (const { id } of rooms) {
    const pack = await packing(database, id);
    await database.write((db) => ({
      claims: [db.updateTable('rooms').set({ packed: 1 }).where('id', '=', id).where('packed', '=', 0).compile()],
      changes: [
        ...pack(db),
        db.deleteFrom('presence').where('room', '=', id).where('left_at', 'is not', null).compile(),
      ],
    }));
  }
}

export async function countFinished(database: Database, before: number): Promise<number> {
  const { count } = await database.read((db) =>
    finishedBefore(db, before)
      .select(({ fn }) => fn.countAll().as('count'))
      .executeTakeFirstOrThrow(),
  );
  return Number(count);
}

/** Deletes the tables that finished before a time, in milliseconds since 1970, and returns how many. */
export async function pruneFinished(database: Database, before: number): Promise<number> {
  for (let pruned = 0; ; ) {
    const rows = await database.read((db) => finishedBefore(db, before).select('id').limit(PRUNED_AT_ONCE).execute());
    if (rows.length === 0) return pruned;
    const ids = rows.map(({ id }) => id);
    await database.write((db) => ({
      changes: [
        db.deleteFrom('rooms').where('id', 'in', ids).compile(),
        ...(['entries', 'members', 'presence'] as const).map((table) =>
          db.deleteFrom(table).where('room', 'in', ids).compile(),
        ),
      ],
    }));
    pruned += ids.length;
  }
}

const finishedBefore = (db: Queries, before: number) =>
  db.selectFrom('rooms').where('phase', 'in', FINISHED).where('changed_at', '<', before);
