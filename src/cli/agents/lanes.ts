/** Lanes for a simulation with people's own agents. One that hangs or crashes its thread loses that game, and no more. */
import { USUAL_AGENT_SECONDS } from '../../agents/consult.ts';
import { InputError } from '../../core/input-error.ts';
import type { Lanes } from '../../sim/run.ts';
import type { Played, Task } from '../../sim/task.ts';
import { moduleBeside } from '../sim/module-beside.ts';
import type { AgentWork, Lost } from './agent-worker.ts';
import { crashOf, GRACE_MS, openAgentPool } from './pool.ts';
import { Pulse } from './pulse.ts';

const LOOK_MS = 100;

/** Aborts once one answer has taken too long. */
function watchdog(pulse: Pulse, seconds: number): { signal: AbortSignal; stop(): void } {
  const controller = new AbortController();
  let [beats, since] = [0, 0];
  const timer = setInterval(() => {
    if (pulse.beats !== beats) [beats, since] = [pulse.beats, performance.now()];
    else if (beats & 1 && performance.now() - since > seconds * 1000 + GRACE_MS) controller.abort();
  }, LOOK_MS);
  return { signal: controller.signal, stop: () => clearInterval(timer) };
}

export function openAgentLanes(threads: number, seconds = USUAL_AGENT_SECONDS): Lanes & { close(): Promise<void> } {
  const pool = openAgentPool<AgentWork, Played>(moduleBeside(import.meta.url, 'agent-worker'), threads);
  let isClosed = false;

  /** A batch that has lost its thread is played again, without asking the agent that was to blame. */
  async function play(task: Task, lost: readonly Lost[]): Promise<Played> {
    const [pulse, began] = [new Pulse(), performance.now()];
    const { signal, stop } = watchdog(pulse, seconds);
    try {
      return await pool.run({ task, seconds, pulse: pulse.memory, lost }, signal).finally(stop);
    } catch (error) {
      const [game, side] = [task.from + pulse.last.game, pulse.last.side];
      const isKnown = lost.some((each) => each.game === game && each.side === side);
      if (error instanceof InputError || isClosed || pulse.beats === 0 || isKnown) throw error;
      const wasted = performance.now() - began;
      const { tally, milliseconds } = await play(task, [
        ...lost,
        { game, side, deed: crashOf(error, signal, seconds) },
      ]);
      return { tally, milliseconds: milliseconds + wasted };
    }
  }

  return {
    count: pool.count,
    batchMilliseconds: 100,
    play: (task) => play(task, []),
    close() {
      isClosed = true;
      return pool.close();
    },
  };
}
