// A task for a simulation's thread: the bytes that its heap holds after a garbage collection.
import { getHeapStatistics } from 'node:v8';

export default function heapInUse() {
  if (!globalThis.gc) throw new Error('Run with --expose-gc');
  globalThis.gc();
  return getHeapStatistics().used_heap_size;
}
