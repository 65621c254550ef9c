/** Tables that have been played up to a given moment, to be opened with `openTable`. */
import { loadGame } from '../../src/table/games.ts';
import { Table } from '../../src/table/table.ts';
import { starters } from '../../src/unlimited/decks/starters.ts';

export const [YOU, ANN, BO] = ['You', 'Ann', 'Bo'].map((name) => ({ name }));
export const BOT = { name: 'Bot', bot: 'easy' };

/** Gives the first option of each question, and lets bots play, until `isThere(table)`. */
function playTo(table, isThere) {
  while (!isThere(table)) {
    const [seat] = table.deciding;
    if (!table.playBot()) table.play(seat, { type: 'answer', key: table.prompt(seat).options[0].key });
  }
  return table;
}

/** Two starter decks, at seat 0's first question of a kind. */
export async function unlimitedAt(kind, players) {
  const setup = { decks: starters.slice(0, 2).map(({ deck }) => deck), first: 0 };
  const table = Table.open(await loadGame('unlimited'), { setup, players, seed: 'dealt' });
  return playTo(table, () => table.prompt(0)?.kind === kind);
}

export async function realmsAt(setup, players, isThere = (table) => table.deciding.includes(0)) {
  const table = Table.open(await loadGame('realms'), { setup: { first: 0, ...setup }, players, seed: 'dealt' });
  return playTo(table, isThere);
}
