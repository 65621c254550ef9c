/** A table's history. One row for each (table, version) is the only lock that nodes need. */
import { sql } from 'kysely';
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
    if (state && version === 1 && !(await insertRoom(db, { id: room, ...summaryOf(state) }))) return false;
    if (!(await insertEntry(db, row))) return false;
    if (state) await index(db, state);
    return true;
  };
  return database.write(job, { room, about: 'entries' });
}

async function insertRoom(db: Queries, row: Schema['rooms']): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('rooms')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}

/** Every move runs this, and the query builder would cost as much as the insert. */
async function insertEntry(db: Queries, { room, version, waiting, body }: Schema['entries']): Promise<boolean> {
  const { numAffectedRows } = await sql`insert into entries (room, version, waiting, body)
    values (${room}, ${version}, ${waiting}, ${body}) on conflict do nothing`.execute(db);
  return numAffectedRows === 1n;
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
