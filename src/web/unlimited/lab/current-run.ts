/** The simulator's one run. It goes on while one of its games is being watched, and what it has played outlasts a reload. */
import { useMemo } from 'react';
import { type Experiment, type ExperimentReport, experimentReport, plansOf } from '../../../sim/experiment.ts';
import { type Results, runSimulation } from '../../../sim/run.ts';
import { emptyTally } from '../../../sim/tally.ts';
import { keep } from './storage.ts';
import { Stored, useStored } from './stored.ts';
import { openWorkerLanes } from './workers.ts';

export interface Run {
  /** Counts the runs. */
  readonly number: number;
  readonly experiment: Experiment;
  /** The first deck meets the others, rather than all meeting all. */
  readonly isGauntlet: boolean;
  readonly total: number;
  readonly results: Results;
  readonly report: ExperimentReport;
  /** Present while it runs. */
  readonly cancel?: () => void;
  readonly fault?: string;
}

const KEY = 'simulation';
const REDRAW_MS = 400;
/** Each copies every game played. */
const STORE_MS = 5000;

const current = new Stored<Omit<Run, 'report'> | null>(KEY, null);

export function useRun(): Run | null {
  const run = useStored(current);
  return useMemo(() => run && { ...run, report: experimentReport(run.experiment, run.results) }, [run]);
}

export async function startRun(
  experiment: Experiment,
  isGauntlet: boolean,
  games: number,
  seed: string,
): Promise<void> {
  const plans = plansOf(experiment);
  const about = { number: (current.value?.number ?? 0) + 1, experiment, isGauntlet, total: games * plans.length };
  const stop = new AbortController();
  const cancel = (): void => stop.abort();
  let results: Results = { tallies: plans.map(() => emptyTally(2)), seed, seconds: 0, interrupted: false };
  const onProgress = (_: number, soFar: Results): void => {
    results = soFar;
  };

  current.show({ ...about, results, cancel });
  const timers = [
    setInterval(() => current.value?.results === results || current.show({ ...about, results, cancel }), REDRAW_MS),
    setInterval(() => keep(KEY, { ...about, results }), STORE_MS),
  ];
  const lanes = openWorkerLanes();
  try {
    const simulation = { game: 'unlimited', plans, sides: 2, games, seed, listed: true } as const;
    results = await runSimulation(simulation, lanes, { signal: stop.signal, onProgress });
    void current.set({ ...about, results });
  } catch (error) {
    cancel();
    void current.set({ ...about, results, fault: (error as Error).message });
  } finally {
    timers.forEach(clearInterval);
    lanes.close();
  }
}
