/** A table's history. One row for each (table, version) is the only lock that nodes need. */
import type { Seat } from '../../core/rules.ts';
import type { Entry } from '../rooms/journal.ts';
import { listingOf, type RoomState } from '../rooms/state.ts';
import type { Database, Queries } from './database.ts';
import type { Schema } from './schema.ts';

export async function entriesAfter(database: Database, room: string, version: number): Promise<Entry[]> {
  const rows = await database.read((db) =>
    db
      .selectFrom('entries')
      .select('body')
      .where('room', '=', room)
      .where('version', '>', version)
      .orderBy('version')
      .execute(),
  );
  return rows.map(({ body }) => JSON.parse(body));
}

/** False if another node wrote that version first, or if a new quick-match table would not be the only one. */
export function append(database: Database, room: string, entry: Entry, awaited: readonly Seat[]): Promise<boolean> {
  const { version, state } = entry;
  const row = {
    room,
    version,
    waiting: awaited.reduce((bits, seat) => bits | (1 << seat), 0),
    body: JSON.stringify(entry),
  };
  const job = async (db: Queries): Promise<boolean> => {
    if (state && version === 1 && !(await insertOnce(db, 'rooms', { id: room, ...summaryOf(state) }))) return false;
    if (!(await insertOnce(db, 'entries', row))) return false;
    if (state) await index(db, state);
    return true;
  };
  return database.write(job, { room, about: 'entries' });
}

async function insertOnce<Name extends 'rooms' | 'entries'>(
  db: Queries,
  table: Name,
  row: Schema[Name],
): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto<'rooms' | 'entries'>(table)
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}

function summaryOf(state: RoomState): Omit<Schema['rooms'], 'id'> {
  const { phase, terms, quick } = state;
  return {
    phase,
    listed: Number(terms.listed && (phase === 'open' || terms.spectators)),
    quick: (phase === 'open' && quick) || null,
    listing: JSON.stringify(listingOf(state)),
    changed_at: Date.now(),
  };
}

async function index(db: Queries, state: RoomState): Promise<void> {
  const room = state.id;
  await db.updateTable('rooms').set(summaryOf(state)).where('id', '=', room).execute();
  await db.deleteFrom('members').where('room', '=', room).execute();
  const members = state.seats.flatMap((sitter, seat) => (sitter?.guest ? [{ guest: sitter.guest, room, seat }] : []));
  if (members.length > 0 && state.phase !== 'closed') await db.insertInto('members').values(members).execute();
}
