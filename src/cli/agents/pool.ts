/** Threads that run people's own agents. One that is stopped or crashes is replaced. */
import { Piscina } from 'piscina';
import { quoted, tooSlow } from '../../agents/consult.ts';
import { InputError } from '../../core/input-error.ts';
import type { Refusal } from './on-thread.ts';
import { endProcess } from './program-agent.ts';

export interface AgentPool<Work, Done> {
  readonly count: number;
  /** Aborting stops the thread. Rejects with `InputError` if an agent cannot be loaded. */
  run(work: Work, signal?: AbortSignal): Promise<Done>;
  close(): Promise<void>;
}

/** Past an agent's time. A thread that is only waiting for a promise gives up by itself before then, and is kept. */
export const GRACE_MS = 500;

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
      close: async () => (await import('./on-thread.ts')).closeAgents(),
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
    close() {
      for (const pid of processes) endProcess(pid);
      return pool.destroy();
    },
  };
}
