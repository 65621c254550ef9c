/** Shares tasks out among threads that run the script itself. Results keep their order, whatever the threads. */
import { Piscina } from 'piscina';

export interface Crew<Task, Done> {
  run(tasks: readonly Task[]): Promise<Done[]>;
  close(): Promise<void>;
}

/** `script` is the URL of a module whose default export is `work`. */
export function crewOf<Task, Done>(
  script: string,
  work: (task: Task) => Promise<Done>,
  threads: number,
): Crew<Task, Done> {
  const resourceLimits = { maxYoungGenerationSizeMb: 96 };
  const pool =
    threads > 1
      ? new Piscina<Task, Done>({ filename: script, minThreads: threads, maxThreads: threads, resourceLimits })
      : undefined;
  return {
    run: async (tasks) => Promise.all(tasks.map((task) => (pool ? pool.run(task) : work(task)))),
    close: async () => pool?.destroy(),
  };
}

/** The numbers below `count`, in runs of `size`. */
export function runsOf(count: number, size: number): number[][] {
  return Array.from({ length: Math.ceil(count / size) }, (_, run) =>
    Array.from({ length: Math.min(size, count - run * size) }, (_, i) => run * size + i),
  );
}
