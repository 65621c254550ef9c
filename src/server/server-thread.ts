/**
 * Runs the server on a thread of its own, since only a new thread takes new settings for its heap.
 * That leaves this one free to write to SQLite.
 */
import { once } from 'node:events';
import { extname } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { InputError } from '../core/input-error.ts';
import type { ServerOptions } from './options.ts';
import { startWriter } from './storage/sqlite-writer.ts';
import { HEAP_FLAGS, lowerHelperThreads } from './v8-tuning.ts';

export type ThreadOptions = Omit<ServerOptions, 'logTo' | 'games' | 'thinker' | 'sqliteWriter' | 'metrics'>;

export type Started = { readonly url: string } | { readonly refusal: string };

/** Throws as `startServer` does. `stop` finishes the moves under way, and then lets the process end. */
export async function startServerThread(options: ThreadOptions): Promise<{ url: string; stop(): void }> {
  for (const flag of HEAP_FLAGS) setFlagsFromString(flag);
  lowerHelperThreads();
  const sqliteWriter = startWriter();
  const worker = new Worker(new URL(`server-worker${extname(import.meta.url)}`, import.meta.url), {
    workerData: { ...options, sqliteWriter },
    transferList: [sqliteWriter],
    resourceLimits: { maxYoungGenerationSizeMb: 96 },
  });
  const [started] = (await once(worker, 'message')) as [Started];
  if ('refusal' in started) throw new InputError(started.refusal);
  return { url: started.url, stop: () => worker.postMessage('stop') };
}
