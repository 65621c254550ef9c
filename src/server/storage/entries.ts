/** The entries of every journal. One row for each (journal, version) is the only lock that nodes need. */
import { sql } from 'kysely';
import type { Database, Queries, Statement, Write } from './database.ts';
import type { Schema } from './schema.ts';

export interface Versioned {
  readonly version: number;
}

/** An entry, and what is written with it. */
export interface Filing<Entry extends Versioned> {
  readonly entry: Entry;
  /** A bit for each seat that has something to do after it. */
  readonly waiting: number;
  /** Rows that are derived from the entry, and so share its transaction. */
  readonly derived?: ((db: Queries) => Write) | undefined;
}

export async function entriesAfter<Entry>(database: Database, id: string, version: number): Promise<Entry[]> {
  const rows = await database.read((db) =>
    db
      .selectFrom('entries')
      .select('body')
      .where('room', '=', id)
      .where('version', '>', version)
      .orderBy('version')
      .execute(),
  );
  return rows.map(({ body }) => JSON.parse(body));
}

/** False if another node wrote that version first, or if a claim of the derived rows was lost. */
export function append(
  database: Database,
  id: string,
  { entry, waiting, derived }: Filing<Versioned>,
): Promise<boolean> {
  const row = { room: id, version: entry.version, waiting, body: JSON.stringify(entry) };
  const compose = (db: Queries): Write => {
    const { claims = [], changes = [] } = derived?.(db) ?? {};
    return { claims: [...claims, insertEntry(db, row)], changes };
  };
  return database.write(compose, { room: id, about: 'entries' });
}

/** Every move runs this, and the query builder would cost as much as the insert. */
const insertEntry = (db: Queries, { room, version, waiting, body }: Schema['entries']): Statement =>
  sql`insert into entries (room, version, waiting, body)
    values (${room}, ${version}, ${waiting}, ${body}) on conflict do nothing`.compile(db);
