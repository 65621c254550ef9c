/** A guest is a name and a secret token, of which only the hash is kept. An account is a guest with more. */
import type { Guest, Visitor } from '../../protocol/messages.ts';
import { hashOf, newToken } from '../secrets.ts';
import type { Database, Queries } from './database.ts';

const MOST_VISITORS = 100;

/** Whom a token stands for. */
export interface Identity {
  readonly guest: Guest;
  readonly token: string;
  readonly session?: { readonly id: string; readonly usedAt: number };
}

/** Rows for `guestOf`. */
export const guestRows = (db: Queries) =>
  db
    .selectFrom('guests')
    .leftJoin('accounts', 'accounts.guest', 'guests.id')
    .select(['guests.id', 'guests.name', 'accounts.login', 'accounts.owner']);

export function guestOf(row: { id: string; name: string; login: string | null; owner: string | null }): Guest {
  const { id, name, login, owner } = row;
  return login === null ? { id, name } : { id, name, kind: owner === null ? 'account' : 'bot' };
}

export async function addGuest(database: Database, guest: Guest): Promise<Identity> {
  const token = newToken();
  const row = { id: guest.id, name: guest.name, token_hash: hashOf(token) };
  await database.write((db) => ({ changes: [db.insertInto('guests').values(row).compile()] }));
  return { guest, token };
}

export async function identify(database: Database, token: string): Promise<Identity | undefined> {
  const hash = hashOf(token);
  const plain = await database.read((db) => guestRows(db).where('token_hash', '=', hash).executeTakeFirst());
  if (plain) return { guest: guestOf(plain), token };
  const row = await database.read((db) =>
    guestRows(db)
      .innerJoin('sessions', 'sessions.guest', 'guests.id')
      .select(['sessions.id as session', 'used_at'])
      .where('sessions.token_hash', '=', hash)
      .executeTakeFirst(),
  );
  return row && { guest: guestOf(row), token, session: { id: row.session, usedAt: row.used_at } };
}

export async function guestsById(database: Database, ids: readonly string[]): Promise<Map<string, Guest>> {
  if (ids.length === 0) return new Map();
  const rows = await database.read((db) => guestRows(db).where('guests.id', 'in', ids).execute());
  return new Map(rows.map((row) => [row.id, guestOf(row)]));
}

export async function renameGuest(database: Database, { id, name }: Guest): Promise<void> {
  await database.write((db) => ({ changes: [db.updateTable('guests').set({ name }).where('id', '=', id).compile()] }), {
    room: id,
    about: 'sessions',
  });
}

export async function noteSighting(database: Database, { guest, session }: Identity): Promise<void> {
  const now = Date.now();
  await database.write((db) => ({
    changes: [
      db.updateTable('guests').set({ seen_at: now }).where('id', '=', guest.id).compile(),
      ...(session ? [db.updateTable('sessions').set({ used_at: now }).where('id', '=', session.id).compile()] : []),
    ],
  }));
}

export async function visitorsSince(database: Database, since: number): Promise<Visitor[]> {
  const rows = await database.read((db) =>
    guestRows(db)
      .select(({ selectFrom }) =>
        selectFrom('members')
          .innerJoin('rooms', 'rooms.id', 'members.room')
          .select('seat')
          .whereRef('members.guest', '=', 'guests.id')
          .where('phase', 'in', ['playing', 'between'])
          .limit(1)
          .as('seat'),
      )
      .where('seen_at', '>', since)
      .orderBy('seen_at', 'desc')
      .limit(MOST_VISITORS)
      .execute(),
  );
  return rows
    .map((row) => ({ ...guestOf(row), playing: row.seat !== null }))
    .sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id));
}
