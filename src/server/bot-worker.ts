/** Runs on a worker thread, so that a thinking bot holds up no other game. */
import { type BotTask, solve } from '../table/bot-task.ts';
import { loadGame } from '../table/games.ts';

export default async function think(task: BotTask): Promise<string> {
  return solve(await loadGame(task.game), task);
}
