/** Migration 003: accounts with their sessions and decks, results, and events. */
import type { ColumnDefinitionBuilder, Migration } from 'kysely';

const key = (column: ColumnDefinitionBuilder) => column.primaryKey();
const given = (column: ColumnDefinitionBuilder) => column.notNull();
const unique = (column: ColumnDefinitionBuilder) => column.notNull().unique();
const TIME = 'double precision';

export const clubMigration: Migration = {
  async up({ schema }) {
    const steps = [
      schema.alterTable('guests').addColumn('seen_at', TIME, (column) => column.notNull().defaultTo(0)),
      schema.alterTable('rooms').addColumn('invited', 'text'),
      schema.alterTable('rooms').addColumn('event', 'text'),
      schema.alterTable('rooms').addColumn('chat_lines', 'integer'),
      schema
        .createTable('accounts')
        .addColumn('guest', 'text', key)
        .addColumn('login', 'text', unique)
        .addColumn('password', 'text')
        .addColumn('owner', 'text')
        .addColumn('created_at', TIME, given),
      schema
        .createTable('sessions')
        .addColumn('id', 'text', key)
        .addColumn('token_hash', 'text', unique)
        .addColumn('guest', 'text', given)
        .addColumn('device', 'text', given)
        .addColumn('created_at', TIME, given)
        .addColumn('used_at', TIME, given),
      schema
        .createTable('codes')
        .addColumn('code_hash', 'text', key)
        .addColumn('guest', 'text', given)
        .addColumn('expires_at', TIME, given),
      schema
        .createTable('decks')
        .addColumn('guest', 'text', given)
        .addColumn('id', 'text', given)
        .addColumn('revision', 'integer', given)
        .addColumn('body', 'text')
        .addPrimaryKeyConstraint('decks_key', ['guest', 'id']),
      schema
        .createTable('results')
        .addColumn('id', 'text', key)
        .addColumn('ladder', 'text', given)
        .addColumn('rated', 'integer', given)
        .addColumn('played_at', TIME, given)
        .addColumn('revision', 'integer', given)
        .addColumn('first', 'text', given)
        .addColumn('second', 'text', given)
        .addColumn('score', 'double precision')
        .addColumn('event', 'text')
        .addColumn('detail', 'text', given),
      schema
        .createTable('events')
        .addColumn('id', 'text', key)
        .addColumn('phase', 'text', given)
        .addColumn('listed', 'integer', given)
        .addColumn('lists_open', 'integer', given)
        .addColumn('to_tend', 'integer', given)
        .addColumn('listing', 'text', given)
        .addColumn('changed_at', TIME, given),
      schema
        .createTable('attendees')
        .addColumn('event', 'text', given)
        .addColumn('guest', 'text', given)
        .addColumn('call', 'text')
        .addPrimaryKeyConstraint('attendees_key', ['event', 'guest']),
      schema.createIndex('guests_by_sighting').on('guests').column('seen_at'),
      schema.createIndex('rooms_by_invited').on('rooms').column('invited'),
      schema.createIndex('rooms_by_event').on('rooms').columns(['event', 'phase']),
      schema.createIndex('accounts_by_owner').on('accounts').column('owner'),
      schema.createIndex('sessions_by_guest').on('sessions').column('guest'),
      schema.createIndex('results_by_ladder').on('results').columns(['rated', 'ladder', 'played_at', 'revision']),
      schema.createIndex('results_by_first').on('results').column('first'),
      schema.createIndex('results_by_second').on('results').column('second'),
      schema.createIndex('events_by_phase').on('events').columns(['phase', 'changed_at']),
      schema.createIndex('events_to_tend').on('events').column('to_tend'),
      schema.createIndex('attendees_by_guest').on('attendees').column('guest'),
    ];
    for (const step of steps) await step.execute();
  },
};
