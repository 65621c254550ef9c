/** A node that server-processes.ts starts. */
import cluster from 'node:cluster';
import { AggregatorRegistry } from 'prom-client';
import { InputError } from '../core/input-error.ts';
import { Metrics } from './metrics.ts';
import { startServer } from './server.ts';
import type { FromNode, ToNode } from './server-processes.ts';
import type { WriterLine } from './storage/sqlite.ts';
import { lowerHelperThreads } from './v8-tuning.ts';

lowerHelperThreads();

const tell = (message: FromNode): void => void process.send?.(message);
const leave = (): void => void cluster.worker?.disconnect();

const sqliteWriter: WriterLine = {
  postMessage: (writer) => tell({ writer }),
  on: (_, hear) => process.on('message', ({ writer }: ToNode) => writer && hear(writer)),
  close() {},
};

const scrapes: ((text: string) => void)[] = [];
const metrics = new Metrics(
  () =>
    new Promise((resolve) => {
      scrapes.push(resolve);
      tell({ wantsMetrics: true });
    }),
);
AggregatorRegistry.setRegistries([metrics.registry]);
// Making one is what lets this process answer the primary's.
new AggregatorRegistry();

const stopped = new Promise<void>((resolve) => {
  process.on('message', (message: ToNode) => {
    if (message.metrics !== undefined) scrapes.shift()?.(message.metrics);
    if (message.stop) resolve();
  });
  // Ctrl+C reaches every process of the group.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, resolve);
});

try {
  const server = await startServer({ ...JSON.parse(process.env.STARDECK_NODE ?? ''), sqliteWriter, metrics });
  tell({ started: { url: server.url } });
  void stopped.then(server.close).then(leave);
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  tell({ started: { refusal: error.message } });
  leave();
}
