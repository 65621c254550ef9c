import { gameIds, loadGame } from '../../table/games.ts';

/** Each game's bots, weakest first. Precomputed, so that offering them does not load the games. */
export const botsOf: Readonly<Record<string, readonly string[]>> = Object.fromEntries(
  await Promise.all(gameIds.map(async (id) => [id, Object.keys((await loadGame(id)).bots)])),
);
