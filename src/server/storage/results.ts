/** Finished matches of two. A match has one row however often it is written, so it can count only once. */
import type { Kind } from '../../protocol/account-messages.ts';
import type { Terms } from '../../protocol/requests.ts';
import type { Database, Queries, Statement } from './database.ts';

const BUILT_IN = 'bot:';
const LONGEST_HISTORY = 5000;

/** One side of a match. Someone entered by an organiser has neither `guest` nor `bot`. */
export interface Side {
  readonly name: string;
  readonly guest?: string | undefined;
  readonly bot?: string | undefined;
  readonly kind?: Kind | undefined;
  readonly deck?: string | undefined;
}

export interface MatchResult {
  readonly id: string;
  readonly ladder: string;
  readonly rated: boolean;
  readonly sides: readonly [Side, Side];
  /** The first side's. */
  readonly score: number;
  readonly table?: string | undefined;
  readonly event?: string | undefined;
}

/** A guest's name is looked up when it is shown, so that deleting an account removes it. */
export interface Detail {
  readonly sides: readonly { readonly name?: string; readonly kind?: Kind; readonly deck?: string }[];
  readonly table?: string;
}

export function ladderOf({ game, variant }: Pick<Terms, 'game' | 'variant'>): string {
  const { format } = (variant ?? {}) as { format?: unknown };
  return typeof format === 'string' ? `${game}/${format}` : game;
}

/** The level of a built-in bot, if that is what the id stands for. */
export const builtInBot = (id: string): string | undefined =>
  id.startsWith(BUILT_IN) ? id.slice(BUILT_IN.length) : undefined;

const idOf = ({ guest, bot }: Side): string => guest ?? (bot === undefined ? '' : BUILT_IN + bot);
const kindOf = ({ kind, bot }: Side): Kind | undefined => (bot === undefined ? kind : 'bot');

/** Writing a match again corrects its score, and leaves its place in time. */
export function resultRow(db: Queries, { id, ladder, rated, sides, score, table, event }: MatchResult): Statement {
  const [first, second] = [idOf(sides[0]), idOf(sides[1])];
  const detail: Detail = {
    sides: sides.map((side) => ({ name: side.guest ? undefined : side.name, kind: kindOf(side), deck: side.deck })),
    table,
  };
  const counts = rated && first !== second && sides.every(kindOf);
  const row = { id, ladder, first, second, score, event, rated: Number(counts), detail: JSON.stringify(detail) };
  return db
    .insertInto('results')
    .values({ ...row, played_at: Date.now(), revision: 1 })
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet((old) => ({ score, revision: old('results.revision', '+', 1) })),
    )
    .compile();
}

export const struckResult = (db: Queries, id: string): Statement =>
  db
    .updateTable('results')
    .set((old) => ({ score: null, revision: old('revision', '+', 1) }))
    .where('id', '=', id)
    .compile();

const ratedOn = (db: Queries, ladder: string) =>
  db.selectFrom('results').where('rated', '=', 1).where('ladder', '=', ladder);

/** The sum of a ladder's revisions, which grows with every new or corrected result. */
export async function revisionOf(database: Database, ladder: string): Promise<number> {
  const { sum } = await database.read((db) =>
    ratedOn(db, ladder)
      .select(({ fn }) => fn.sum('revision').as('sum'))
      .executeTakeFirstOrThrow(),
  );
  return Number(sum ?? 0);
}

export interface Cursor {
  readonly played_at: number;
  readonly id: string;
}

export const ratedAfter = (database: Database, ladder: string, { played_at, id }: Cursor, most: number) =>
  database.read((db) =>
    ratedOn(db, ladder)
      .select(['id', 'played_at', 'revision', 'first', 'second', 'score', 'detail'])
      .where('played_at', '>=', played_at)
      .where((row) => row.or([row('played_at', '>', played_at), row('id', '>', id)]))
      .orderBy('played_at')
      .orderBy('id')
      .limit(most)
      .execute(),
  );

export async function allLadders(database: Database): Promise<string[]> {
  const rows = await database.read((db) =>
    db.selectFrom('results').select('ladder').distinct().where('rated', '=', 1).orderBy('ladder').execute(),
  );
  return rows.map(({ ladder }) => ladder);
}

/** The latest first. */
export const resultsOf = (database: Database, guest: string) =>
  database.read((db) =>
    db
      .selectFrom('results')
      .leftJoin('events', 'events.id', 'results.event')
      .selectAll('results')
      .select(['lists_open', 'listed'])
      .where((row) => row.or([row('first', '=', guest), row('second', '=', guest)]))
      .where('score', 'is not', null)
      .orderBy('played_at', 'desc')
      .limit(LONGEST_HISTORY)
      .execute(),
  );
