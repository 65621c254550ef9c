/** What every thread that runs agents needs. */
import { isMainThread, parentPort } from 'node:worker_threads';
import { InputError } from '../../core/input-error.ts';
import { type LoadedAgent, loadAgent } from './load.ts';

/** An error loses its class between threads. */
export interface Refusal {
  readonly refusal: string;
}

// What an agent prints must not end up in a report.
if (!isMainThread) process.stdout.write = process.stderr.write.bind(process.stderr);

const loaded = new Map<string, LoadedAgent>();

/** The same each time. A program has a process for each seat. */
export async function agentCalled(name: string, seat = 0): Promise<LoadedAgent> {
  const key = `${seat} ${name}`;
  const agent =
    loaded.get(key) ?? (await loadAgent(name, (pid, isRunning) => parentPort?.postMessage({ pid, isRunning })));
  loaded.set(key, agent);
  return agent;
}

export function closeAgents(): void {
  for (const agent of loaded.values()) agent.close?.();
  loaded.clear();
}

export const refusing =
  <Work, Done>(work: (work: Work) => Promise<Done>) =>
  (given: Work): Promise<Done | Refusal> =>
    work(given).catch((error: unknown) => {
      if (error instanceof InputError) return { refusal: error.message };
      throw error;
    });
