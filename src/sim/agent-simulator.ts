/**
 * Simulations with people's own agents, which may answer late or not at all. A game's usual simulator sets it up, the
 * game is played as the library plays it, and the simulator then takes its statistics from a replay.
 */
import type { NamedAgent } from '../agents/consult.ts';
import { playableRealms } from '../agents/games/realms.ts';
import { playableUnlimited } from '../agents/games/unlimited.ts';
import { LiveGame } from '../agents/live-game.ts';
import { Moment, stepSeeds } from '../agents/moment.ts';
import type { Playable } from '../agents/playable.ts';
import type { Bot } from '../core/decision.ts';
import type { playOut } from '../core/playout.ts';
import type { GameTypes, Result } from '../core/rules.ts';
import type { GameId } from '../table/games.ts';
import type { Pilots } from './pilots.ts';
import realmsSimulator from './realms-simulator.ts';
import { addTally, emptyTally, playBatch, type Simulator } from './tally.ts';
import type { Played, Task } from './task.ts';
import unlimitedSimulator from './unlimited-simulator.ts';

export interface Agents {
  /** Places in the plan's `bots`. */
  readonly sides: readonly number[];
  agentFor(game: number, side: number): NamedAgent;
  afterGame(): void;
}

const GAMES: Readonly<Record<GameId, [Playable, unknown]>> = {
  unlimited: [playableUnlimited, unlimitedSimulator],
  realms: [playableRealms, realmsSimulator],
};

interface Dealt {
  readonly state: unknown;
  readonly bots: readonly Bot[];
  readonly seed: string;
}

const NOT_PLAYED: Result = { winners: [], reason: 'limit' };

export async function playAgentTask(task: Task, agents: Agents): Promise<Played> {
  const [playable, simulator] = GAMES[task.game];
  const plan = task.plan as Pilots;
  let dealt: Dealt | undefined;
  let finished: Moment | undefined;
  const host: typeof playOut<GameTypes> = (rules, state, bots, seed, afterStep) => {
    if (!finished) dealt = { state: rules.copy(state), bots, seed };
    finished?.replayOn(state, afterStep);
    return finished?.result ?? NOT_PLAYED;
  };
  const bots = plan.bots.map((name, side) => (agents.sides.includes(side) ? 'random' : name));
  const simulate = (simulator as Simulator<Pilots>)({ ...plan, bots }, host as typeof playOut);

  async function playLive(game: number): Promise<LiveGame<GameTypes>> {
    finished = undefined;
    const { seated } = simulate(game, task.seed);
    const { state, bots, seed } = dealt as Dealt;
    const pilots = bots.map((bot, seat) => {
      const side = seated?.[seat] ?? seat;
      return agents.sides.includes(side) ? agents.agentFor(game, side) : bot;
    });
    const moment = Moment.from(playable, { state, lines: () => [] }, stepSeeds(seed));
    const live = new LiveGame(moment, { pilots, seed, effort: 1, isSpoken: false }, { seq: 0, resigned: [] });
    await live.waitForAgents();
    return live;
  }

  const [tally, began] = [emptyTally(task.sides, task.listed), performance.now()];
  for (let game = task.from; game < task.to; game++) {
    const [live] = await Promise.allSettled([playLive(game)]);
    agents.afterGame();
    const outcome = () => {
      if (live.status === 'rejected') throw live.reason;
      finished = LiveGame.momentOf(live.value);
      return { ...simulate(game, task.seed), forfeits: live.value.forfeits.map(({ message }) => message) };
    };
    addTally(tally, playBatch(outcome, { ...task, from: game, to: game + 1 }));
  }
  return { tally, milliseconds: performance.now() - began };
}
