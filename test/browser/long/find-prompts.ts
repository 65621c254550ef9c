import { at } from '../../../src/core/at.ts';
import { Random } from '../../../src/core/random.ts';
import { loadGame } from '../../../src/table/games.ts';
import { Table } from '../../../src/table/table.ts';

const PLAYERS = [{ name: 'You' }, { name: 'Bot', bot: 'random' }];

/**
 * Plays random games between the decks, without a page, and keeps a save at the first prompt that each of `wanted`
 * fits. Some prompts arise once in hundreds of games, far too seldom to wait for in a browser.
 */
export async function findPrompts(decks, wanted, mostGames) {
  const game = await loadGame('unlimited');
  const found = new Map();
  for (let games = 0; games < mostGames && found.size < Object.keys(wanted).length; games++) {
    const random = Random.from(`prompts ${games}`);
    const pair = [at(decks, games % decks.length), at(decks, random.below(decks.length))];
    const table = Table.open(game, { setup: { decks: pair }, players: PLAYERS, seed: `${games}` });
    while (!table.result) {
      if (table.playBot()) continue;
      const { prompt, view } = table.snapshot(0);
      for (const [id, fits] of Object.entries(wanted)) {
        if (found.has(id) || !fits(prompt, view)) continue;
        const summary = { id, game: game.id, label: id, players: PLAYERS, savedAt: 0, finished: false };
        found.set(id, { summary, record: table.record() });
      }
      table.play(0, { type: 'answer', key: at(prompt.options, random.below(prompt.options.length)).key });
    }
  }
  return found;
}
