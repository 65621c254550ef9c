/** A table's history. One row for each (table, version) is the only lock that nodes need. */
import { sql } from 'kysely';
import type { Seat } from '../../core/rules.ts';
import type { Entry } from '../rooms/journal.ts';
import { listingOf, type RoomState } from '../rooms/state.ts';
import type { Database, Queries, Statement, Write } from './database.ts';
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
  const compose = (db: Queries): Write => ({
    claims: state && version === 1 ? [insertRoom(db, state), insertEntry(db, row)] : [insertEntry(db, row)],
    changes: state ? index(db, state) : [],
  });
  return database.write(compose, { room, about: 'entries' });
}

const insertRoom = (db: Queries, state: RoomState): Statement =>
  db
    .insertInto('rooms')
    .values({ id: state.id, ...summaryOf(state) })
    .onConflict((conflict) => conflict.doNothing())
    .compile();

/** Every move runs this, and the query builder would cost as much as the insert. */
const insertEntry = (db: Queries, { room, version, waiting, body }: Schema['entries']): Statement =>
  sql`insert into entries (room, version, waiting, body)
    values (${room}, ${version}, ${waiting}, ${body}) on conflict do nothing`.compile(db);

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

function index(db: Queries, state: RoomState): Statement[] {
  const room = state.id;
  const members = state.seats.flatMap((sitter, seat) => (sitter?.guest ? [{ guest: sitter.guest, room, seat }] : []));
  return [
    db.updateTable('rooms').set(summaryOf(state)).where('id', '=', room).compile(),
    db.deleteFrom('members').where('room', '=', room).compile(),
    ...(members.length > 0 && state.phase !== 'closed' ? [db.insertInto('members').values(members).compile()] : []),
  ];
}
