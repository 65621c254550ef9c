/** What every thread that runs agents needs. */
import { BroadcastChannel, isMainThread, parentPort } from 'node:worker_threads';
import { InputError } from '../../core/input-error.ts';
import { type LoadedAgent, loadAgent } from './load.ts';
import { DISMISSAL } from './program-agent.ts';

/** An error loses its class between threads. */
export interface Refusal {
  readonly refusal: string;
}

// What an agent prints must not end up in a report.
if (!isMainThread) process.stdout.write = process.stderr.write.bind(process.stderr);

const loaded = new Map<string, LoadedAgent>();

/** The same each time. A program has a process for each side. */
export async function agentCalled(name: string, side = 0): Promise<LoadedAgent> {
  const key = `${side} ${name}`;
  const agent =
    loaded.get(key) ?? (await loadAgent(name, (pid, isRunning) => parentPort?.postMessage({ pid, isRunning })));
  loaded.set(key, agent);
  return agent;
}

export function dismissAgents(): void {
  for (const agent of loaded.values()) agent.dismiss?.();
  loaded.clear();
}

if (!isMainThread) new BroadcastChannel(DISMISSAL).unref().onmessage = dismissAgents;

export const refusing =
  <Work, Done>(work: (work: Work) => Promise<Done>) =>
  (given: Work): Promise<Done | Refusal> =>
    work(given).catch((error: unknown) => {
      if (error instanceof InputError) return { refusal: error.message };
      throw error;
    });
