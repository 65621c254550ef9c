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

/** At seat 0's first turn. */
export async function realmsAt(setup, players) {
  const table = Table.open(await loadGame('realms'), { setup: { first: 0, ...setup }, players, seed: 'dealt' });
  return playTo(table, () => table.deciding.includes(0));
}

/** A duel in which you have 20 trade, a Ram is for sale, and `next` will take its place. */
export async function richAtMarket(next) {
  const [{ checkpoint }] = (await realmsAt({}, [YOU, BOT])).record().steps;
  const rich = {
    ...checkpoint,
    row: checkpoint.row.with(0, 'ram'),
    tradeDeck: Array(5).fill(next),
    players: checkpoint.players.with(0, { ...checkpoint.players[0], hand: Array(5).fill('freighter') }),
  };
  const table = Table.open(await loadGame('realms'), {
    start: { checkpoint: rich },
    players: [YOU, BOT],
    seed: 'rich',
  });
  return playTo(table, () => table.view(0).players[0].handSize === 0);
}
