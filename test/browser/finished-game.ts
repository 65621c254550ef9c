import { readFileSync } from 'node:fs';
import { loadGame } from '../../src/table/games.ts';
import { Table } from '../../src/table/table.ts';

/** A finished game in which "You" played at random against the easy bot. */
export async function finishedGame(id, seed = 'review') {
  const { setup } = JSON.parse(readFileSync(new URL(`../../src/table/samples/${id}-record-1.json`, import.meta.url)));
  const players = [
    { name: 'You', bot: 'random' },
    { name: 'Bot', bot: 'easy' },
  ];
  const table = Table.open(await loadGame(id), { setup, players, seed });
  while (table.playBot());
  return { ...table.record(), players: players.with(0, { name: 'You' }) };
}
