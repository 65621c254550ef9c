/**
 * Runs one server as several nodes, a process each, on one port. This process hands them the connections, adds up
 * their metrics and writes to SQLite for them.
 */
import cluster, { type Worker } from 'node:cluster';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { AggregatorRegistry } from 'prom-client';
import { InputError } from '../core/input-error.ts';
import type { Started, ThreadOptions } from './server-thread.ts';
import { type FromWriter, SqliteWriter, type ToWriter } from './storage/sqlite-writer.ts';
import { HEAP_FLAGS } from './v8-tuning.ts';

export interface ToNode {
  readonly writer?: FromWriter;
  readonly metrics?: string;
  readonly stop?: true;
}

export interface FromNode {
  readonly writer?: ToWriter;
  readonly started?: Started;
  readonly wantsMetrics?: true;
}

/** As `startServerThread`. If a node dies, the others stop and the process fails, as one server would. */
export async function startServerProcesses(options: ThreadOptions): Promise<{ url: string; stop(): void }> {
  cluster.setupPrimary({
    exec: fileURLToPath(new URL(`process-worker${extname(import.meta.url)}`, import.meta.url)),
    execArgv: [...process.execArgv, ...HEAP_FLAGS, '--max-semi-space-size=32'],
    args: [],
    serialization: 'advanced',
  });
  const writer = new SqliteWriter();
  const metrics = new AggregatorRegistry();
  const nodes: Worker[] = [];
  // A node that has gone needs no more messages.
  const tell = (node: Worker, message: ToNode): void => void node.send(message, () => {});
  const stop = (): void => {
    for (const node of nodes) tell(node, { stop: true });
  };

  const start = (): Promise<Started> =>
    new Promise((resolve) => {
      const node = cluster.fork({ STARDECK_NODE: JSON.stringify(options) });
      nodes.push(node);
      writer.serve({
        postMessage: (message) => tell(node, { writer: message }),
        on: (_, hear) => node.on('message', (message: FromNode) => message.writer && hear(message.writer)),
        close() {},
      });
      node.on('message', async ({ started, wantsMetrics }: FromNode) => {
        if (started) resolve(started);
        if (wantsMetrics) tell(node, { metrics: await metrics.clusterMetrics().catch(() => '') });
      });
      node.once('exit', (code, signal) => {
        if (code !== 0) {
          console.error(`error: A process of the server ended (${signal ?? `code ${code}`}), so the others stop.`);
          process.exitCode = 1;
        }
        resolve({ refusal: 'The server could not start.' });
        stop();
      });
    });

  const first = await start();
  if ('refusal' in first) throw new InputError(first.refusal);
  const others = await Promise.all(Array.from({ length: (options.processes ?? 1) - 1 }, start));
  for (const other of others) if ('refusal' in other) throw new InputError(other.refusal);
  return { url: first.url, stop };
}
