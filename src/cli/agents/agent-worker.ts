/** A thread that plays games with people's own agents. Only `sim` on this machine uses it: a queue's workers never do. */
import { AgentFault } from '../../agents/consult.ts';
import type { Agent } from '../../agents/types.ts';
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
  readonly side: number;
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
  const agents = await Promise.all(names.map((name, side) => (isAgent(name) ? agentCalled(name, side) : undefined)));
  const watched = (agent: Agent, game: number, side: number): Agent => {
    const deed = lost.find((each) => each.game === game && each.side === side)?.deed;
    return (turn) => {
      if (deed) throw new AgentFault(deed);
      pulse.ask(game - task.from, side);
      return agent(turn);
    };
  };
  const onVerdict = (): void => pulse.rest();
  return playAgentTask(task, {
    sides: agents.flatMap((agent, side) => (agent ? side : [])),
    agentFor: (game, side) => ({
      name: `${names[side]}`,
      agent: watched((agents[side] as LoadedAgent).forGame(), game, side),
      seconds,
      onVerdict,
    }),
    afterGame() {
      for (const agent of agents) agent?.afterGame?.();
    },
  });
}

export default refusing(play);
