/** Runs on a worker thread, so that a thinking bot holds up no other game. */
import { pursue } from '../sim/lab/inquiry.ts';
import { type Tuning, tuningInquiry } from '../sim/lab/tuning.ts';
import { THIS_THREAD } from '../sim/task.ts';
import { type BotTask, solve } from '../table/bot-task.ts';
import { loadGame } from '../table/games.ts';

export default async function think(task: BotTask): Promise<string> {
  return solve(await loadGame(task.game), task);
}

export async function tune(tuning: Tuning): Promise<Tuning> {
  for await (const next of pursue(tuningInquiry, tuning, THIS_THREAD, new AbortController().signal)) return next;
  return tuning;
}
