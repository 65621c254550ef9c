/** A guest is a name and a secret token, of which only the hash is kept. */
import type { Guest } from '../../protocol/messages.ts';
import { hashOf, newToken } from '../secrets.ts';
import type { Database } from './database.ts';

export async function addGuest(database: Database, guest: Guest): Promise<{ guest: Guest; token: string }> {
  const token = newToken();
  const row = { ...guest, token_hash: hashOf(token) };
  await database.write((db) => ({ changes: [db.insertInto('guests').values(row).compile()] }));
  return { guest, token };
}

export const findGuest = (database: Database, token: string): Promise<Guest | undefined> =>
  database.read((db) =>
    db.selectFrom('guests').select(['id', 'name']).where('token_hash', '=', hashOf(token)).executeTakeFirst(),
  );

export async function renameGuest(database: Database, { id, name }: Guest): Promise<void> {
  await database.write((db) => ({ changes: [db.updateTable('guests').set({ name }).where('id', '=', id).compile()] }));
}
