/** Threads that run people's own agents. One that is stopped or crashes is replaced. */
import { setTimeout as pause } from 'node:timers/promises';
import { BroadcastChannel } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { quoted, tooSlow } from '../../agents/consult.ts';
import { InputError } from '../../core/input-error.ts';
import type { Refusal } from './on-thread.ts';
import { DISMISSAL, endProcess } from './program-agent.ts';

export interface AgentPool<Work, Done> {
  readonly count: number;
  /** Aborting stops the thread. Rejects with `InputError` if an agent cannot be loaded. */
  run(work: Work, signal?: AbortSignal): Promise<Done>;
  close(): Promise<void>;
}

/** Past an agent's time. A thread that is only waiting for a promise gives up by itself before then, and is kept. */
export const GRACE_MS = 500;

/** How long a program has to stop by itself once its input has ended. */
const FAREWELL_MS = 3000;
const LOOK_MS = 20;

export const crashOf = (error: unknown, signal: AbortSignal, seconds: number): string =>
  signal.aborted ? tooSlow(seconds) : `crashed its thread (${quoted(error)})`;

function accepted<Done extends object>(done: Done | Refusal): Done {
  if ('refusal' in done) throw new InputError(done.refusal);
  return done;
}

export function openAgentPool<Work, Done extends object>(filename: string, count: number): AgentPool<Work, Done> {
  // Node 20 cannot load source on another thread. Nothing can then stop an endless loop.
  if (filename.endsWith('.ts'))
    return {
      count: 1,
      run: async (work) => accepted<Done>(await (await import(filename)).default(work)),
      close: async () => (await import('./on-thread.ts')).dismissAgents(),
    };
  // While idle too, a thread must hear from its agents' processes.
  const pool = new Piscina<Work, Done | Refusal>({
    filename,
    minThreads: count,
    maxThreads: count,
    atomics: 'disabled',
  });
  const processes = new Set<number>();
  pool.on('message', ({ pid, isRunning }) => (isRunning ? processes.add(pid) : processes.delete(pid)));
  pool.on('error', (error) => console.error(`An agent failed between its turns: ${quoted(error)}`));
  return {
    count,
    run: (work, signal) => pool.run(work, { signal }).then(accepted),
    async close() {
      const channel = new BroadcastChannel(DISMISSAL);
      channel.postMessage(null);
      for (let waited = 0; processes.size > 0 && waited < FAREWELL_MS; waited += LOOK_MS) await pause(LOOK_MS);
      channel.close();
      for (const pid of processes) endProcess(pid);
      await pool.destroy();
    },
  };
}
