/** The tab's one simulation. It outlives its page, so that it goes on while one of its games is being watched. */
import { useSyncExternalStore } from 'react';
import { type Experiment, type ExperimentReport, experimentReport, plansOf } from '../../../sim/experiment.ts';
import { type Results, runSimulation } from '../../../sim/run.ts';
import { emptyTally } from '../../../sim/tally.ts';
import { openWorkerLanes } from './workers.ts';

export interface Run {
  /** Counts the tab's runs. */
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

const REDRAW_MS = 400;

let run: Run | undefined;
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useRun = (): Run | undefined => useSyncExternalStore(subscribe, () => run);

export async function startRun(
  experiment: Experiment,
  isGauntlet: boolean,
  games: number,
  seed: string,
): Promise<void> {
  const number = (run?.number ?? 0) + 1;
  const plans = plansOf(experiment);
  const stop = new AbortController();
  const cancel = (): void => stop.abort();
  let results: Results = { tallies: plans.map(() => emptyTally(2)), seed, seconds: 0, interrupted: false };
  const show = (state: Pick<Run, 'cancel' | 'fault'>): void => {
    run = {
      number,
      experiment,
      isGauntlet,
      total: games * plans.length,
      results,
      report: experimentReport(experiment, results),
      ...state,
    };
    for (const listener of listeners) listener();
  };
  const onProgress = (_: number, soFar: Results): void => {
    results = soFar;
  };

  show({ cancel });
  const redraw = setInterval(() => run?.results === results || show({ cancel }), REDRAW_MS);
  const lanes = openWorkerLanes();
  try {
    const simulation = { game: 'unlimited', plans, sides: 2, games, seed, listed: true } as const;
    results = await runSimulation(simulation, lanes, { signal: stop.signal, onProgress });
    show({});
  } catch (error) {
    cancel();
    show({ fault: (error as Error).message });
  } finally {
    clearInterval(redraw);
    lanes.close();
  }
}
