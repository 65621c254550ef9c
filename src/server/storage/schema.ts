/** The tables, the same on SQLite and PostgreSQL. A released migration is never edited: add another. */
import { type Generated, type Kysely, type Migration, Migrator } from 'kysely';
import { InputError } from '../../core/input-error.ts';
import { clubMigration } from './club-migration.ts';

export interface Schema {
  /** Everyone who plays. One with an account signs in through `sessions`, and has no usable `token_hash`. */
  guests: { id: string; token_hash: string; name: string; seen_at: Generated<number> };
  /** `login` is the name without case or accents. A bot has an `owner`, and no password. */
  accounts: { guest: string; login: string; password: string | null; owner: string | null; created_at: number };
  sessions: { id: string; token_hash: string; guest: string; device: string; created_at: number; used_at: number };
  /** Each signs one device in, once. */
  codes: { code_hash: string; guest: string; expires_at: number };
  /** `body` is null once the deck is deleted. `revision` counts the changes of this deck. */
  decks: { guest: string; id: string; revision: number; body: string | null };
  /**
   * One row for each match of two, from which ratings are worked out. `score` is the first player's, and null if the
   * match has been struck out. `revision` grows with each correction.
   */
  results: {
    id: string;
    ladder: string;
    rated: number;
    played_at: number;
    revision: number;
    first: string;
    second: string;
    score: number | null;
    event: string | null;
    detail: string;
  };
  /** What the lists need, derived from an event's entries. `to_tend` is its version while its tables may need work, else 0. */
  events: {
    id: string;
    phase: string;
    listed: number;
    lists_open: number;
    to_tend: number;
    listing: string;
    changed_at: number;
  };
  /** Who plays in an event or runs it, and what their pages should tell them. */
  attendees: { event: string; guest: string; call: string | null };
  /**
   * The truth about a table: one row for each change. `waiting` has a bit for each awaited seat.
   * A row with `packed` stands for itself and all before it.
   */
  entries: { room: string; version: number; waiting: number; body: string; packed: Uint8Array | null };
  /** What the lists need, derived from the entries. */
  rooms: {
    id: string;
    phase: string;
    listed: number;
    quick: string | null;
    listing: string;
    changed_at: number;
    packed: Generated<number>;
    /** While it is an open challenge. */
    invited: string | null;
    event: string | null;
    chat_lines: number | null;
  };
  members: { guest: string; room: string; seat: number };
  /** `left_at` and `beat` are in uptime. */
  presence: { room: string; guest: string; node: string; left_at: number | null };
  nodes: { id: string; beat: number };
}

const migrations: Record<string, Migration> = {
  '001-tables': {
    async up({ schema }) {
      await schema
        .createTable('guests')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('token_hash', 'text', (column) => column.notNull().unique())
        .addColumn('name', 'text', (column) => column.notNull())
        .execute();
      await schema
        .createTable('entries')
        .addColumn('room', 'text', (column) => column.notNull())
        .addColumn('version', 'integer', (column) => column.notNull())
        .addColumn('waiting', 'integer', (column) => column.notNull())
        .addColumn('body', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('entries_key', ['room', 'version'])
        .execute();
      await schema
        .createTable('rooms')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('phase', 'text', (column) => column.notNull())
        .addColumn('listed', 'integer', (column) => column.notNull())
        .addColumn('quick', 'text', (column) => column.unique())
        .addColumn('listing', 'text', (column) => column.notNull())
        .addColumn('changed_at', 'double precision', (column) => column.notNull())
        .execute();
      await schema.createIndex('rooms_by_phase').on('rooms').columns(['phase', 'changed_at']).execute();
      await schema
        .createTable('members')
        .addColumn('guest', 'text', (column) => column.notNull())
        .addColumn('room', 'text', (column) => column.notNull())
        .addColumn('seat', 'integer', (column) => column.notNull())
        .addPrimaryKeyConstraint('members_key', ['room', 'seat'])
        .execute();
      await schema.createIndex('members_by_guest').on('members').column('guest').execute();
      await schema
        .createTable('presence')
        .addColumn('room', 'text', (column) => column.notNull())
        .addColumn('guest', 'text', (column) => column.notNull())
        .addColumn('node', 'text', (column) => column.notNull())
        .addColumn('left_at', 'double precision')
        .addPrimaryKeyConstraint('presence_key', ['room', 'guest', 'node'])
        .execute();
      await schema.createIndex('presence_by_node').on('presence').column('node').execute();
      await schema
        .createTable('nodes')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('beat', 'double precision', (column) => column.notNull())
        .execute();
    },
  },
  '002-packing': {
    async up({ schema }) {
      await schema.alterTable('entries').addColumn('packed', 'bytea').execute();
      await schema
        .alterTable('rooms')
        .addColumn('packed', 'integer', (column) => column.notNull().defaultTo(0))
        .execute();
      await schema.createIndex('rooms_by_packing').on('rooms').columns(['packed', 'phase']).execute();
    },
  },
  '003-club': clubMigration,
};

export async function migrate(db: Kysely<Schema>): Promise<void> {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => migrations } }).migrateToLatest();
  if (String(error).includes('corrupted migrations')) {
    throw new InputError('A newer Stardeck has upgraded it. Run that version, or restore a backup.');
  }
  if (error) throw error;
}
