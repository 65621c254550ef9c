/** Positions and cases made from games that are being played or replayed. */
import { InputError } from '../../../core/input-error.ts';
import type { Snapshot } from '../../../table/client.ts';
import { unlimitedGame } from '../../../table/games/unlimited.ts';
import type { GameRecord } from '../../../table/record.ts';
import { originOf } from '../../../table/start.ts';
import { gameAfter, writeCase } from '../../../unlimited/check/write-case.ts';
import { lastingIn } from '../../../unlimited/positions/lasting-entries.ts';
import type { LastingEntry } from '../../../unlimited/positions/position.ts';
import { positionSeen } from '../../../unlimited/positions/position-seen.ts';
import type { WrittenPosition } from '../../../unlimited/positions/read-position.ts';
import { writePosition } from '../../../unlimited/positions/write-position.ts';
import type { Unlimited } from '../../../unlimited/unlimited.ts';
import type { View } from '../../../unlimited/view/shapes.ts';
import type { Positions } from '../../review/replay-support.ts';
import { packDispute } from './dispute.ts';
import { withStats } from './edits.ts';
import { editorRoute, saveCase } from './exchange.ts';

/** None if these rules cannot play the game again. */
function playedIn(record: GameRecord): ReturnType<typeof writeCase> {
  try {
    return writeCase(originOf(unlimitedGame, record), record.steps);
  } catch {
    return undefined;
  }
}

/** A view only describes them, so the game is played again; there are none if these rules cannot do that. */
function lastingAfter(record: GameRecord, steps: number): LastingEntry[] {
  try {
    return lastingIn(gameAfter(originOf(unlimitedGame, record), record.steps.slice(0, steps)));
  } catch {
    return [];
  }
}

/** A position seen has no lasting effects, so its power and HP are worked out anew. One that will not load is kept as seen. */
function writtenAs({ view }: Snapshot): WrittenPosition {
  const position = positionSeen(view as View);
  try {
    return writePosition(withStats(position));
  } catch {
    return writePosition(position);
  }
}

export const positions: Positions<Unlimited> = {
  routeTo: (view, record, steps) => editorRoute({ ...positionSeen(view), lasting: lastingAfter(record, steps) }),
  disputeRoute: async (record) => `/played-out/${await packDispute(record)}`,
  saveCase(record) {
    const played = playedIn(record);
    if (!played) throw new InputError('This game has no action that the present rules can play again.');
    saveCase(played);
  },
  caseOf({ seen, earlier, record }) {
    const before = earlier.findLast(({ prompt, log }) => prompt?.kind === 'action' && log.length < seen.log.length);
    return (record && playedIn(record)) ?? { start: writtenAs(seen), steps: [], before: before && writtenAs(before) };
  },
};
