/** Keeps V8's own work, collecting garbage and compiling, from holding up the games. */
import { readdirSync } from 'node:fs';
import { constants, getPriority, setPriority } from 'node:os';

export const HEAP_FLAGS = [
  // Memory is spent on making full collections rare.
  '--heap-growing-percent=150',
  // It would compact the heap every 100 seconds, however busy the server is.
  '--no-memory-reducer',
  // These tasks hurry a full collection through in half a second, in which hardly a game moves.
  '--no-incremental-marking-task',
  // The games would wait for helpers of a lower priority.
  '--no-parallel-scavenge',
  // Some copies of a game live long, from which V8 would conclude that all belong in the old generation.
  '--no-allocation-site-pretenuring',
];

/**
 * Lowers the priority of all this process's threads so far but the main one. V8 has four, which can take every core of
 * a small host for seconds, as when the first bot's code is compiled. Only Linux ranks threads by their ids.
 */
export function lowerHelperThreads(): void {
  if (process.platform !== 'linux') return;
  const priority = Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL);
  try {
    for (const id of readdirSync('/proc/self/task').map(Number)) if (id !== process.pid) setPriority(id, priority);
  } catch {
    // A sandbox may forbid it, and the server is then only less even.
  }
}
