/** An agent's turn at an online table. */
import { LiveGame } from '../../agents/live-game.ts';
import type { Moment } from '../../agents/moment.ts';
import { plainLines } from '../../agents/turn.ts';
import type { Turn } from '../../agents/types.ts';
import { InputError } from '../../core/input-error.ts';
import { type Rebuilder, rebuild, type Told } from './rebuild/rebuild.ts';

/** What `fork` throws at a question that cannot be rebuilt. It is no fault of the agent's. */
export const NO_FORK = 'This question cannot be rebuilt from what the seat was told, so there is no fork of it.';

export function onlineTurn(rebuilder: Rebuilder, told: Told): Turn {
  const { seat, prompt, seen, log } = told;
  let rebuilt: { moment: Moment | undefined } | undefined;
  return {
    seat,
    prompt,
    options: prompt.options,
    // A copy, since forks are built from the view.
    view: structuredClone(seen.at(-1)?.view),
    log: plainLines(log),
    fork(seed) {
      rebuilt ??= { moment: rebuild(rebuilder, told, `${log.length}`) };
      const { moment } = rebuilt;
      if (!moment) throw new InputError(NO_FORK);
      const pilots = Array(rebuilder.playable.game.seatsIn(moment.state)).fill(undefined);
      return LiveGame.forkOf(moment, seat, seed, { pilots, effort: 1, isSpoken: false }, []);
    },
  };
}
