/** A thread that plays games with people's own agents. Only `sim` on this machine uses it: a queue's workers never do. */
import { AgentFault } from '../../agents/consult.ts';
import type { Agent } from '../../agents/types.ts';
import type { Seat } from '../../core/rules.ts';
import { playAgentTask } from '../../sim/agent-simulator.ts';
import type { Pilots } from '../../sim/pilots.ts';
import type { Played, Task } from '../../sim/task.ts';
import type { LoadedAgent } from './load.ts';
import { isAgent } from './names.ts';
import { agentCalled, refusing } from './on-thread.ts';
import { Pulse } from './pulse.ts';

/** A game in which an agent took its thread with it. */
export interface Lost {
  readonly game: number;
  readonly seat: Seat;
  readonly deed: string;
}

export interface AgentWork {
  readonly task: Task;
  readonly seconds: number;
  readonly pulse: SharedArrayBuffer;
  readonly lost: readonly Lost[];
}

async function play({ task, seconds, pulse: memory, lost }: AgentWork): Promise<Played> {
  const pulse = new Pulse(memory);
  const names = (task.plan as Pilots).bots;
  const agents = await Promise.all(names.map((name, seat) => (isAgent(name) ? agentCalled(name, seat) : undefined)));
  const watched = (agent: Agent, game: number, seat: Seat): Agent => {
    const deed = lost.find((each) => each.game === game && each.seat === seat)?.deed;
    return (turn) => {
      if (deed) throw new AgentFault(deed);
      pulse.ask(game - task.from, seat);
      return agent(turn);
    };
  };
  const onVerdict = (): void => pulse.rest();
  return playAgentTask(task, {
    seats: agents.flatMap((agent, seat) => (agent ? seat : [])),
    agentFor: (game, seat) => ({
      name: `${names[seat]}`,
      agent: watched((agents[seat] as LoadedAgent).forGame(`${task.seed}:${game}`), game, seat),
      seconds,
      onVerdict,
    }),
    afterGame() {
      for (const agent of agents) agent?.afterGame?.();
    },
  });
}

export default refusing(play);
