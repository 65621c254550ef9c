/** The entries of every journal. One row for each (journal, version) is the only lock that nodes need. */
import { promisify } from 'node:util';
import { brotliCompress, brotliDecompressSync, constants } from 'node:zlib';
import { sql } from 'kysely';
import type { Database, EntryRow, Queries, Statement, Write } from './database.ts';

/** Higher qualities take several times as long to save a fiftieth. */
const PACKING = { params: { [constants.BROTLI_PARAM_QUALITY]: 7, [constants.BROTLI_PARAM_LGWIN]: 20 } };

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

const rowsAfter = (database: Database, id: string, version: number) =>
  database.read((db) =>
    db
      .selectFrom('entries')
      .select(['version', 'waiting', 'body', 'packed'])
      .where('room', '=', id)
      .where('version', '>', version)
      .orderBy('version')
      .execute(),
  );

/** The JSON of each entry, on a line of its own. */
const linesOf = ({ body, packed }: { body: string; packed: Uint8Array | null }): string =>
  packed ? brotliDecompressSync(packed).toString() : body;

export async function entriesAfter<Entry extends Versioned>(
  database: Database,
  id: string,
  version: number,
): Promise<Entry[]> {
  const lines = (await rowsAfter(database, id, version)).flatMap((row) => linesOf(row).split('\n'));
  return lines.map((line): Entry => JSON.parse(line)).filter((entry) => entry.version > version);
}

/** False if another node wrote that version first, or if a claim of the derived rows was lost. */
export function append(
  database: Database,
  id: string,
  { entry, waiting, derived }: Filing<Versioned>,
): Promise<boolean> {
  const row = { room: id, version: entry.version, waiting, body: JSON.stringify(entry) };
  if (!derived && row.version > 1) return database.append(row);
  const compose = (db: Queries): Write => {
    const { claims = [], changes = [] } = derived?.(db) ?? {};
    return { claims: [...claims, insertEntry(db, row)], changes };
  };
  return database.write(compose, { room: id, about: 'entries' });
}

/** The entry before must be there, or a node that had fallen behind could write into what was packed or pruned. */
const insertEntry = (db: Queries, { room, version, waiting, body }: EntryRow): Statement =>
  sql`insert into entries (room, version, waiting, body) select ${room}, ${version}, ${waiting}, ${body}
    where ${version - 1} = 0 or exists (select 1 from entries where room = ${room} and version = ${version - 1})
    on conflict do nothing`.compile(db);

/** The statements that replace a journal's rows by one, which holds the same entries compressed. */
export async function packing(database: Database, id: string): Promise<(db: Queries) => Statement[]> {
  const rows = await rowsAfter(database, id, 0);
  const last = rows.at(-1);
  if (!last) return () => [];
  const packed = await promisify(brotliCompress)(rows.map(linesOf).join('\n'), PACKING);
  return (db) => [
    db.deleteFrom('entries').where('room', '=', id).where('version', '<=', last.version).compile(),
    db
      .insertInto('entries')
      .values({ ...last, room: id, body: '', packed })
      .compile(),
  ];
}
