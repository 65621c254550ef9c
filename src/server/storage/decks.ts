/** An account's decks. The server keeps each as the text that it was given, and only counts its changes. */
import type { KeptDeck } from '../../protocol/account-messages.ts';
import type { Database } from './database.ts';

export async function deckRevisions(database: Database, guest: string): Promise<[string, number][]> {
  const rows = await database.read((db) =>
    db.selectFrom('decks').select(['id', 'revision']).where('guest', '=', guest).execute(),
  );
  return rows.map(({ id, revision }) => [id, revision]);
}

/** Without `ids`, all of them. */
export async function decksOf(database: Database, guest: string, ids?: readonly string[]): Promise<KeptDeck[]> {
  if (ids?.length === 0) return [];
  return database.read((db) => {
    const all = db.selectFrom('decks').select(['id', 'revision', 'body']).where('guest', '=', guest);
    return (ids ? all.where('id', 'in', ids) : all).execute();
  });
}

/** False unless `revision` is the one that is stored. */
export function putDeck(database: Database, guest: string, { id, revision, body }: KeptDeck): Promise<boolean> {
  const next = { revision: revision + 1, body };
  return database.write((db) => {
    const claim =
      revision === 0
        ? db
            .insertInto('decks')
            .values({ guest, id, ...next })
            .onConflict((conflict) => conflict.doNothing())
        : db
            .updateTable('decks')
            .set(next)
            .where('guest', '=', guest)
            .where('id', '=', id)
            .where('revision', '=', revision);
    return { claims: [claim.compile()], changes: [] };
  });
}
