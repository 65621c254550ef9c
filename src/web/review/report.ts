/** The file that "Report a problem" saves. docs/review.md describes it. */
import type { Snapshot } from '../../table/client.ts';
import type { GameRecord } from '../../table/record.ts';
import type { ReplaySupport } from './replay-support.ts';

const REPORT_VERSION = 1;

export interface Problem {
  readonly id: string;
  readonly note: string;
  readonly seen: Snapshot;
  /** The same viewer's latest prompts, oldest first. */
  readonly earlier: readonly Snapshot[];
  /** Only once the game is over. */
  readonly record?: GameRecord | undefined;
}

export function reportOf(replaySupport: ReplaySupport, problem: Problem): object {
  const { id, note, seen, record } = problem;
  const head = { format: 'stardeck-report', version: REPORT_VERSION, game: seen.game, id, note };
  return { ...head, ...replaySupport.positions?.caseOf(problem), seen, ...(record && { record }) };
}
