/** Tables with very many tokens, written straight into the database: play would take hours to reach them. */
import { LIMITS } from '../../../src/server/limits.ts';
import type { Entry } from '../../../src/server/rooms/entry.ts';
import type { RoomState } from '../../../src/server/rooms/state.ts';
import { deriveSeed, newId } from '../../../src/server/secrets.ts';
import type { Database } from '../../../src/server/storage/database.ts';
import { append } from '../../../src/server/storage/entries.ts';
import { addGuest } from '../../../src/server/storage/guests.ts';
import { listingRows } from '../../../src/server/storage/listings.ts';
import { openDatabase, type Whereabouts } from '../../../src/server/storage/open.ts';
import { loadGame } from '../../../src/table/games.ts';
import { Table } from '../../../src/table/table.ts';

export interface CrowdedTables {
  /** Of the guest who sits at both, against a `hard` bot. */
  readonly token: string;
  /** 30 tokens a side. */
  readonly wide: string;
  /** Nearly as many cards as may be in play, and in hand an event that divides 46 damage among them. */
  readonly full: string;
}

const side = (tokens: number) => ({
  base: { card: 'echo-base' },
  leader: { card: 'darth-vader-dark-lord-of-the-sith' },
  hand: ['overwhelming-barrage'],
  deck: ['wampa*20'],
  resources: { ready: 12, cards: ['wampa*12'] },
  units: Array.from({ length: tokens }, () => ({ card: 'clone-trooper' })),
});

async function seat(database: Database, guest: string, players: readonly object[]): Promise<string> {
  const seats = [
    { name: 'Eve', guest, deck: null },
    { name: 'Hard bot', bot: 'hard', deck: null },
  ];
  const start = { position: { active: 0, initiative: 0, players } };
  const table = Table.open(
    await loadGame('unlimited'),
    { start, players: [{ name: 'Eve' }, { name: 'Hard bot', bot: 'hard' }], seed: 'crowded' },
    deriveSeed,
  );
  const state: RoomState = {
    id: newId(),
    terms: { game: 'unlimited', variant: { format: 'open' }, bestOf: 1, clock: null, listed: false, spectators: false },
    label: 'Open',
    host: guest,
    phase: 'playing',
    phaseSince: 0,
    seats,
    games: 1,
    results: [],
    ready: [],
  };
  const entry: Entry = { version: 1, state, opened: table.record() };
  await append(database, state.id, { entry, waiting: 1, derived: (db) => listingRows(db, state, true) });
  return state.id;
}

export async function writeCrowdedTables(where: Whereabouts): Promise<CrowdedTables> {
  const [database, tables] = await openDatabase(
    where,
    { silenceMs: LIMITS.nodeSilenceMs, onError() {} },
    async (opened) => {
      const { guest, token } = await addGuest(opened, { id: newId(), name: 'Eve' });
      const many = side((LIMITS.cardsInPlay - 50) / 2);
      const giant = { card: 'wampa', upgrades: ['experience*40'] };
      return {
        token,
        wide: await seat(opened, guest.id, [side(30), side(30)]),
        full: await seat(opened, guest.id, [{ ...many, units: [giant, ...many.units] }, many]),
      };
    },
  );
  await database.close();
  return tables;
}
