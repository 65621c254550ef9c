/** Accounts, their sessions and their sign-in codes. */
import { sql } from 'kysely';
import type { Guest, Session } from '../../protocol/account-messages.ts';
import { hashOf, newId, newToken } from '../secrets.ts';
import type { Database, News, Queries, Statement } from './database.ts';
import { guestOf, guestRows, type Identity } from './guests.ts';

export interface Account {
  readonly guest: Guest;
  readonly password: string | null;
  readonly owner: string | null;
  readonly createdAt: number;
}

/** Names that differ only in case, accents, width, spacing or what cannot be seen are one name. */
export const loginOf = (name: string): string =>
  name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f\p{Default_Ignorable_Code_Point}\p{Cf}\s]/gu, '')
    .toLowerCase();

/** No token has a hash with a space in it. */
const noToken = (guest: string): string => `none ${guest}`;

const aboutSessions = (guest: string): News => ({ room: guest, about: 'sessions' });

async function findAccount(database: Database, by: 'login' | 'guest', value: string): Promise<Account | undefined> {
  const row = await database.read((db) =>
    guestRows(db).select(['password', 'created_at']).where(`accounts.${by}`, '=', value).executeTakeFirst(),
  );
  return row && { guest: guestOf(row), password: row.password, owner: row.owner, createdAt: row.created_at ?? 0 };
}

export const accountNamed = (database: Database, name: string) => findAccount(database, 'login', loginOf(name));
export const accountOf = (database: Database, guest: string) => findAccount(database, 'guest', guest);

export async function botsOf(database: Database, owner: string): Promise<Guest[]> {
  return (await database.read((db) => guestRows(db).where('owner', '=', owner).orderBy('created_at').execute())).map(
    guestOf,
  );
}

function newSession(guest: Guest, device: string): { identity: Identity; insert(db: Queries): Statement } {
  const [id, token, now] = [newId(), newToken(), Date.now()];
  const row = { id, token_hash: hashOf(token), guest: guest.id, device, created_at: now, used_at: now };
  return {
    identity: { guest, token, session: { id, usedAt: now } },
    insert: (db) => db.insertInto('sessions').values(row).compile(),
  };
}

/** Makes an account of a guest, new or not, with its first session. `undefined` if the name is taken. */
export async function addAccount(
  database: Database,
  guest: Guest,
  means: { password: string } | { owner: string },
  device: string,
): Promise<Identity | undefined> {
  const { id, name } = guest;
  const { identity, insert } = newSession(guest, device);
  const account = { guest: id, login: loginOf(name), created_at: Date.now(), ...means };
  const named = { name, token_hash: noToken(id) };
  const isKept = await database.write(
    (db) => ({
      claims: [
        db
          .insertInto('accounts')
          .values(account)
          .onConflict((conflict) => conflict.doNothing())
          .compile(),
      ],
      changes: [
        db
          .insertInto('guests')
          .values({ id, ...named })
          .onConflict((conflict) => conflict.column('id').doUpdateSet(named))
          .compile(),
        insert(db),
      ],
    }),
    aboutSessions(id),
  );
  return isKept ? identity : undefined;
}

/** False if the name is another account's. */
export function renameAccount(database: Database, { id, name }: Guest): Promise<boolean> {
  const login = loginOf(name);
  return database.write(
    (db) => ({
      claims: [
        sql`update accounts set login = ${login} where guest = ${id}
          and not exists (select 1 from accounts where login = ${login} and guest <> ${id})`.compile(db),
      ],
      changes: [db.updateTable('guests').set({ name }).where('id', '=', id).compile()],
    }),
    aboutSessions(id),
  );
}

/** Only the `most` sessions that were used last are kept. With a `code`, it is `undefined` unless that is still unused. */
export async function addSession(
  database: Database,
  guest: Guest,
  device: string,
  most: number,
  code?: string,
): Promise<Identity | undefined> {
  const { identity, insert } = newSession(guest, device);
  const isKept = await database.write((db) => {
    const kept = db
      .selectFrom('sessions')
      .select('id')
      .where('guest', '=', guest.id)
      .orderBy('used_at', 'desc')
      .limit(most - 1);
    return {
      claims: code === undefined ? [] : [db.deleteFrom('codes').where('code_hash', '=', hashOf(code)).compile()],
      changes: [
        db.deleteFrom('sessions').where('guest', '=', guest.id).where('id', 'not in', kept).compile(),
        insert(db),
      ],
    };
  }, aboutSessions(guest.id));
  return isKept ? identity : undefined;
}

export async function sessionsOf(database: Database, { guest, session }: Identity): Promise<Session[]> {
  const rows = await database.read((db) =>
    db.selectFrom('sessions').selectAll().where('guest', '=', guest.id).orderBy('used_at', 'desc').execute(),
  );
  return rows.map(({ id, device, created_at, used_at }) => ({
    id,
    device,
    createdAt: created_at,
    usedAt: used_at,
    current: id === session?.id,
  }));
}

type Which = { only: string } | { except: string };

/** An unused code would let a device back in, so it goes too. */
const ending = (db: Queries, guest: string, which: Which): Statement[] => [
  db
    .deleteFrom('sessions')
    .where('guest', '=', guest)
    .where('id', 'only' in which ? '=' : '<>', 'only' in which ? which.only : which.except)
    .compile(),
  db.deleteFrom('codes').where('guest', '=', guest).compile(),
];

export async function endSessions(database: Database, guest: string, which: Which): Promise<void> {
  await database.write((db) => ({ changes: ending(db, guest, which) }), aboutSessions(guest));
}

/** Ends every session but one. */
export async function setPassword(database: Database, guest: string, password: string, except = ''): Promise<void> {
  await database.write(
    (db) => ({
      changes: [
        db.updateTable('accounts').set({ password }).where('guest', '=', guest).compile(),
        ...ending(db, guest, { except }),
      ],
    }),
    aboutSessions(guest),
  );
}

/** An account has one code at a time. */
export async function addCode(database: Database, guest: string, lastsMs: number): Promise<string> {
  const code = newId();
  const row = { code_hash: hashOf(code), guest, expires_at: Date.now() + lastsMs };
  await database.write((db) => ({
    changes: [
      db.deleteFrom('codes').where('guest', '=', guest).compile(),
      db.insertInto('codes').values(row).compile(),
    ],
  }));
  return code;
}

export async function holderOfCode(database: Database, code: string): Promise<Guest | undefined> {
  const row = await database.read((db) =>
    guestRows(db)
      .innerJoin('codes', 'codes.guest', 'guests.id')
      .where('code_hash', '=', hashOf(code))
      .where('expires_at', '>', Date.now())
      .executeTakeFirst(),
  );
  return row && guestOf(row);
}

/** Results stay, under an id that no longer has a name: the opponents' ratings rest on them. */
export async function deleteAccount(database: Database, guest: string): Promise<void> {
  const owned = ['accounts', 'sessions', 'codes', 'decks', 'members', 'attendees'] as const;
  await database.write(
    (db) => ({
      changes: [
        ...owned.map((table) => db.deleteFrom(table).where('guest', '=', guest).compile()),
        db.deleteFrom('guests').where('id', '=', guest).compile(),
      ],
    }),
    aboutSessions(guest),
  );
}
