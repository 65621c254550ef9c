import { performance } from 'node:perf_hooks';

const SPAN_MS = 1000;

/** Tells the share of its time for which this thread has lately been busy. */
export function threadLoad(): () => number {
  let start = performance.eventLoopUtilization();
  let load = 0;
  return () => {
    const now = performance.eventLoopUtilization();
    const { idle, active, utilization } = performance.eventLoopUtilization(now, start);
    if (idle + active >= SPAN_MS) {
      start = now;
      load = utilization;
    }
    return load;
  };
}
