/** The thread that server-thread.ts starts. */
import { parentPort, workerData } from 'node:worker_threads';
import { InputError } from '../core/input-error.ts';
import { startServer } from './server.ts';
import type { Started } from './server-thread.ts';

const tell = (started: Started): void => parentPort?.postMessage(started);

try {
  const server = await startServer(workerData);
  parentPort?.once('message', () => server.close());
  tell({ url: server.url });
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  tell({ refusal: error.message });
}
