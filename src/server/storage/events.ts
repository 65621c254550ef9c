/** The lists of events, and what is asked across them. */
import type { EventPhase } from '../../events/event.ts';
import type { Call, EventListing } from '../../protocol/event-messages.ts';
import type { Phase } from '../../protocol/messages.ts';
import type { Database } from './database.ts';

const LONGEST_LIST = 100;
const UNFINISHED: EventPhase[] = ['open', 'preparing', 'running'];

const listingsIn = (rows: readonly { listing: string }[]): EventListing[] =>
  rows.map(({ listing }) => JSON.parse(listing));

/** The latest first. */
export const publicEvents = async (database: Database): Promise<EventListing[]> =>
  listingsIn(
    await database.read((db) =>
      db
        .selectFrom('events')
        .select('listing')
        .where('listed', '=', 1)
        .where('phase', '<>', 'cancelled')
        .orderBy('changed_at', 'desc')
        .limit(LONGEST_LIST)
        .execute(),
    ),
  );

/** Those that a guest plays in or runs: the unfinished first, then the latest. */
export const eventsOf = async (database: Database, guest: string): Promise<EventListing[]> =>
  listingsIn(
    await database.read((db) =>
      db
        .selectFrom('attendees')
        .innerJoin('events', 'events.id', 'attendees.event')
        .select('listing')
        .where('guest', '=', guest)
        .where('phase', '<>', 'cancelled')
        .orderBy((row) => row('phase', '=', 'over'))
        .orderBy('changed_at', 'desc')
        .limit(LONGEST_LIST)
        .execute(),
    ),
  );

export const isUnfinished = ({ phase }: { phase: EventPhase }): boolean => UNFINISHED.includes(phase);

/** An event that was never finished stops calling after a while. */
export const callsTo = (database: Database, guest: string, since: number): Promise<Call[]> =>
  database.read((db) =>
    db
      .selectFrom('attendees')
      .innerJoin('events', 'events.id', 'attendees.event')
      .select(['event', 'call as text'])
      .where('guest', '=', guest)
      .where('call', 'is not', null)
      .where('changed_at', '>', since)
      .$narrowType<{ text: string }>()
      .execute(),
  );

export async function areListsOpen(database: Database, id: string): Promise<boolean> {
  const row = await database.read((db) =>
    db.selectFrom('events').select('lists_open').where('id', '=', id).executeTakeFirst(),
  );
  return row?.lists_open === 1;
}

export async function eventsToTend(database: Database): Promise<string[]> {
  const rows = await database.read((db) => db.selectFrom('events').select('id').where('to_tend', '>', 0).execute());
  return rows.map(({ id }) => id);
}

/** Does nothing if the event has changed again since `version`. */
export async function markTended(database: Database, id: string, version: number): Promise<void> {
  await database.write((db) => ({
    changes: [
      db.updateTable('events').set({ to_tend: 0 }).where('id', '=', id).where('to_tend', '<=', version).compile(),
    ],
  }));
}

export async function markToTend(database: Database, id: string): Promise<void> {
  await database.write((db) => ({
    changes: [db.updateTable('events').set({ to_tend: 1 }).where('id', '=', id).where('to_tend', '=', 0).compile()],
  }));
}

/** The phase of each table that an event has opened, by id. */
export async function tablesOfEvent(database: Database, event: string): Promise<Map<string, Phase>> {
  const rows = await database.read((db) =>
    db.selectFrom('rooms').select(['id', 'phase']).where('event', '=', event).$narrowType<{ phase: Phase }>().execute(),
  );
  return new Map(rows.map(({ id, phase }) => [id, phase]));
}
