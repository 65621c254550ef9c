/** Who is at which table, through which node, and which nodes are alive. Times are in uptime. */
import type { Database } from './database.ts';
import type { Schema } from './schema.ts';

/** By guest: when they left, or `Infinity` while they are here. */
export type LastSeen = ReadonlyMap<string, number>;

/** Begins the alias of a spectator, and no guest's id. */
export const SPECTATOR = '+';

export function spectatorsIn(seen: LastSeen): number {
  let count = 0;
  for (const [who, leftAt] of seen) if (leftAt === Infinity && who.startsWith(SPECTATOR)) count++;
  return count;
}

export async function setPresence(database: Database, row: Schema['presence']): Promise<void> {
  const isForgotten = row.left_at !== null && row.guest.startsWith(SPECTATOR);
  await database.write(
    (db) => ({
      changes: [
        isForgotten
          ? db.deleteFrom('presence').where('room', '=', row.room).where('guest', '=', row.guest).compile()
          : db
              .insertInto('presence')
              .values(row)
              .onConflict((conflict) =>
                conflict.columns(['room', 'guest', 'node']).doUpdateSet({ left_at: row.left_at }),
              )
              .compile(),
      ],
    }),
    { room: row.room, about: 'presence' },
  );
}

export async function lastSeenAt(database: Database, room: string): Promise<LastSeen> {
  const rows = await database.read((db) =>
    db.selectFrom('presence').select(['guest', 'left_at']).where('room', '=', room).execute(),
  );
  const seen = new Map<string, number>();
  for (const { guest, left_at } of rows) seen.set(guest, Math.max(seen.get(guest) ?? 0, left_at ?? Infinity));
  return seen;
}

/** Notes that a node lives, signs out the players of those silent since `deadBefore`, and lists the nodes before that. */
export async function beat(database: Database, node: Schema['nodes'], deadBefore: number): Promise<Schema['nodes'][]> {
  const nodes = await database.read((db) => db.selectFrom('nodes').selectAll().execute());
  const dead = nodes.filter(({ id, beat }) => id !== node.id && beat < deadBefore);
  await database.write((db) => ({
    changes: [
      db
        .insertInto('nodes')
        .values(node)
        .onConflict((conflict) => conflict.column('id').doUpdateSet({ beat: node.beat }))
        .compile(),
      ...dead.flatMap(({ id, beat }) => [
        db.updateTable('presence').set({ left_at: beat }).where('node', '=', id).where('left_at', 'is', null).compile(),
        db.deleteFrom('nodes').where('id', '=', id).compile(),
      ]),
    ],
  }));
  return nodes;
}
