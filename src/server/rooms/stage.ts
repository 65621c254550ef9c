/** How a format's stage moves a room: it waits in the phase `between`, before its first game too. */
import type { Seat } from '../../core/rules.ts';
import type { StageSight } from '../../protocol/messages.ts';
import type { OnlineGame } from '../games/online-game.ts';
import type { Staging } from '../games/staging.ts';
import type { Limits } from '../limits.ts';
import type { Edit } from './edit.ts';
import type { RoomState } from './state.ts';

export const stagingOf = (online: OnlineGame, { terms }: RoomState): Staging | undefined =>
  online.staging?.(terms.variant);

/** The seats that it does not wait for are `ready`, so the next game starts as any other does. */
export function setStage(edit: Edit, staging: Staging, stage: unknown): void {
  const { stage: before, phase, seats } = edit.state;
  const isNewTurn = phase !== 'between' || before === undefined || staging.turn(before) !== staging.turn(stage);
  const waiting = staging.waitingFor(stage);
  if (phase !== 'between') edit.enter('between');
  edit.change({ stage, ready: [...seats.keys()].filter((seat) => !waiting.includes(seat)) });
  if (isNewTurn) edit.change({ turnEndsAt: turnEnd(edit.state, staging, edit.now, edit.limits) });
  if (staging.pod && waiting.length === 0) edit.enter('over', { winners: [] });
}

function turnEnd({ terms, stage }: RoomState, staging: Staging, now: number, limits: Limits): number | undefined {
  return terms.clock ? now + staging.patience(stage, 1000 * terms.clock.allowance, limits) : undefined;
}

export function timeUp(edit: Edit): void {
  const staging = stagingOf(edit.online, edit.state);
  if (staging) setStage(edit, staging, staging.timeUp(edit.state.stage));
}

/** Whether the room is a pod, where a bot picks for one who leaves and nobody wins by it. */
export function leavesPod(edit: Edit, seat: Seat): boolean {
  const staging = stagingOf(edit.online, edit.state);
  if (staging?.pod) setStage(edit, staging, staging.pod.withBotIn(edit.state.stage, seat));
  return staging?.pod !== undefined;
}

/** Nothing while a game is played, when every move would carry it. */
export function sightOf(online: OnlineGame, state: RoomState, seat: Seat | undefined): StageSight | undefined {
  const { stage, phase, pairings } = state;
  const staging = stage === undefined || phase === 'playing' ? undefined : stagingOf(online, state);
  const own = pairings?.filter(({ seats }) => seat !== undefined && seats.includes(seat));
  return staging && { turn: staging.turn(stage), view: staging.view(stage, seat), pairings: own };
}
