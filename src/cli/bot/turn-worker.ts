/** The thread on which an agent thinks for one online table at a time. */
import { consult, type Verdict } from '../../agents/consult.ts';
import type { Agent } from '../../agents/types.ts';
import type { GameId } from '../../table/games.ts';
import type { LoadedAgent } from '../agents/load.ts';
import { agentCalled, refusing } from '../agents/on-thread.ts';
import { NO_FORK, onlineTurn } from './online-turn.ts';
import type { Told } from './rebuild/rebuild.ts';
import { REBUILDERS } from './rebuild/rebuilders.ts';

export interface TurnWork {
  readonly name: string;
  readonly seconds: number;
  readonly game: GameId;
  /** Without it, the agent and the game are only loaded. `id` names one game of a match. */
  readonly turn?: { readonly id: string; readonly told: Told };
}

export interface TurnDone {
  /** Absent if the agent gave up for want of a fork. */
  readonly verdict?: Verdict;
}

let playing: { id: string; agent: Agent } | undefined;

function agentFor(loaded: LoadedAgent, id: string): Agent {
  if (playing?.id !== id) playing = { id, agent: loaded.forGame(id) };
  return playing.agent;
}

export default refusing(async ({ name, seconds, game, turn }: TurnWork): Promise<TurnDone> => {
  const [loaded, rebuilder] = await Promise.all([agentCalled(name), REBUILDERS[game]()]);
  if (!turn) return {};
  const keys = turn.told.prompt.options.map(({ key }) => key);
  const agent = agentFor(loaded, turn.id);
  const verdict = await consult({ name, agent, seconds }, onlineTurn(rebuilder, turn.told), keys);
  if (typeof verdict === 'string') return { verdict };
  loaded.afterGame?.();
  return Object(verdict.cause).message === NO_FORK ? {} : { verdict: { fault: verdict.fault } };
});
