/** The lists of the lobby. */
import type { ChatLine, Listing, OwnListing, Phase } from '../../protocol/messages.ts';
import { listingOf, type RoomState } from '../rooms/state.ts';
import type { Database, Queries, Statement, Write } from './database.ts';

const LONGEST_LIST = 100;
const UNFINISHED: Phase[] = ['open', 'playing', 'between'];

/** The rows that list a room. A new one loses its claim if it would not be the only table of its quick match. */
export function listingRows(db: Queries, state: RoomState, isNew: boolean, more: readonly Statement[] = []): Write {
  const { id, phase, terms, quick, invited, fixture } = state;
  const row = {
    phase,
    listed: Number(terms.listed && (phase === 'open' ? !invited : terms.spectators)),
    invited: (phase === 'open' && invited?.id) || null,
    event: fixture?.event ?? null,
    quick: (phase === 'open' && quick) || null,
    listing: JSON.stringify(listingOf(state)),
    changed_at: Date.now(),
  };
  const members = state.seats.flatMap((sitter, seat) => (sitter?.guest ? { guest: sitter.guest, room: id, seat } : []));
  const joined = members.length > 0 && phase !== 'closed' ? [db.insertInto('members').values(members).compile()] : [];
  if (isNew) {
    const insert = db.insertInto('rooms').values({ id, ...row });
    return { claims: [insert.onConflict((conflict) => conflict.doNothing()).compile()], changes: joined };
  }
  return {
    changes: [
      db.updateTable('rooms').set(row).where('id', '=', id).compile(),
      db.deleteFrom('members').where('room', '=', id).compile(),
      ...joined,
      ...more,
    ],
  };
}

export const chatRows = (db: Queries, id: string, { number }: ChatLine): Write => ({
  changes: [db.updateTable('rooms').set({ chat_lines: number }).where('id', '=', id).compile()],
});

export async function publicTables(database: Database, phases: readonly Phase[]): Promise<Listing[]> {
  const rows = await database.read((db) =>
    db
      .selectFrom('rooms')
      .select('listing')
      .where('phase', 'in', phases)
      .where('listed', '=', 1)
      .orderBy('changed_at', 'desc')
      .limit(LONGEST_LIST)
      .execute(),
  );
  return rows.map(({ listing }) => JSON.parse(listing));
}

/** Unfinished ones first, then the latest. */
export async function tablesOf(
  database: Database,
  guest: string,
  phases: readonly Phase[] = [...UNFINISHED, 'over'],
): Promise<OwnListing[]> {
  const rows = await database.read((db) =>
    db
      .selectFrom('members')
      .innerJoin('rooms', 'rooms.id', 'members.room')
      .select(({ selectFrom }) => [
        'listing',
        'seat',
        'changed_at',
        'chat_lines',
        selectFrom('entries')
          .select('waiting')
          .whereRef('entries.room', '=', 'rooms.id')
          .orderBy('version', 'desc')
          .limit(1)
          .as('waiting'),
      ])
      .where('guest', '=', guest)
      .where('phase', 'in', phases)
      .orderBy((row) => row('phase', '=', 'over'))
      .orderBy('changed_at', 'desc')
      .limit(2 * LONGEST_LIST)
      .execute(),
  );
  return rows.map(({ listing, seat, changed_at, chat_lines, waiting }) => ({
    ...JSON.parse(listing),
    seat,
    changedAt: changed_at,
    chatLines: chat_lines ?? undefined,
    yourMove: ((waiting ?? 0) & (1 << seat)) !== 0,
  }));
}

export async function countUnfinished(database: Database, guest: string): Promise<number> {
  const { count } = await database.read((db) =>
    db
      .selectFrom('members')
      .innerJoin('rooms', 'rooms.id', 'members.room')
      .select(({ fn }) => fn.countAll().as('count'))
      .where('guest', '=', guest)
      .where('phase', 'in', UNFINISHED)
      .executeTakeFirstOrThrow(),
  );
  return Number(count);
}

export const unfinishedTablesOf = (database: Database, guest: string): Promise<OwnListing[]> =>
  tablesOf(database, guest, UNFINISHED);

export async function challengesTo(database: Database, guest: string): Promise<Listing[]> {
  const rows = await database.read((db) =>
    db
      .selectFrom('rooms')
      .select('listing')
      .where('invited', '=', guest)
      .orderBy('changed_at')
      .limit(LONGEST_LIST)
      .execute(),
  );
  return rows.map(({ listing }) => JSON.parse(listing));
}

export const waitingForMatch = (database: Database) =>
  database.read((db) =>
    db
      .selectFrom('rooms')
      .innerJoin('members', 'members.room', 'rooms.id')
      .select(['id', 'quick', 'guest', 'changed_at as since'])
      .where('phase', '=', 'open')
      .where('quick', 'is not', null)
      .$narrowType<{ quick: string }>()
      .execute(),
  );

export async function openSince(database: Database, before: number): Promise<string[]> {
  const rows = await database.read((db) =>
    db
      .selectFrom('rooms')
      .select('id')
      .where('phase', '=', 'open')
      .where('changed_at', '<', before)
      .limit(100)
      .execute(),
  );
  return rows.map(({ id }) => id);
}
