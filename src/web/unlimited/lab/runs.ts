/** The lab's runs: the last of each kind is stored as it goes, and one at a time is under way. */
import { useSyncExternalStore } from 'react';
import { type FieldTest, fieldInquiry } from '../../../sim/lab/field.ts';
import { type Inquiry, type Progress, pursue } from '../../../sim/lab/inquiry.ts';
import { type HandTest, handInquiry } from '../../../sim/lab/mulligan.ts';
import { type Sideboarding, sideboardingInquiry } from '../../../sim/lab/sideboarding.ts';
import { type Tuning, tuningInquiry } from '../../../sim/lab/tuning.ts';
import { Stored } from './stored.ts';
import { type Syllabus, studiedWeights } from './study.ts';
import { openWorkerLanes } from './workers.ts';

export interface Run<State extends Progress, Extra> {
  /** The deck that was asked about. */
  readonly deck: { readonly id: string; readonly name: string };
  readonly state: State;
  /** What the page needs beside the state. */
  readonly extra: Extra;
  /** What the bots study first, if anything. */
  readonly syllabus?: Syllabus | undefined;
  readonly fault?: string | undefined;
}

export interface Activity {
  readonly runs: unknown;
  readonly stop: () => void;
  /** While the bots are studying: the share done. */
  readonly studied?: number;
}

let activity: Activity | undefined;
const listeners = new Set<() => void>();

function announce(next: Activity | undefined): void {
  activity = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useActivity = (): Activity | undefined => useSyncExternalStore(subscribe, () => activity);

export class Runs<State extends Progress, Extra> extends Stored<Run<State, Extra> | null> {
  readonly inquiry: Inquiry<State>;

  constructor(kind: string, inquiry: Inquiry<State>) {
    super(`run ${kind}`, null);
    this.inquiry = inquiry;
  }

  change(changes: Partial<Run<State, Extra>>): void {
    if (this.value) void this.set({ ...this.value, ...changes });
  }

  start(run: Run<State, Extra>): void {
    void this.set(run);
    void this.goOn();
  }

  /** Stops whatever else is under way, which can be taken up again in its turn. */
  async goOn(): Promise<void> {
    const run = this.value;
    if (!run) return;
    activity?.stop();
    const stopping = new AbortController();
    const { signal } = stopping;
    const lanes = openWorkerLanes();
    const stop = (): void => {
      stopping.abort();
      lanes.close();
      if (activity?.stop === stop) announce(undefined);
    };
    const own = { runs: this, stop };
    announce(own);
    this.change({ fault: undefined });
    try {
      const onProgress = (studied: number): void => announce({ ...own, studied });
      const weights = run.syllabus && (await studiedWeights(run.syllabus, lanes, signal, onProgress));
      if (signal.aborted) return;
      announce(own);
      for await (const state of pursue(this.inquiry, run.state, lanes, signal, weights)) this.change({ state });
    } catch (error) {
      if (!signal.aborted) this.change({ fault: (error as Error).message });
    } finally {
      stop();
    }
  }
}

/** The id and weight of each deck of the field, in the order of the test. */
export const fieldRuns = new Runs<FieldTest, readonly { id: string; weight: number }[]>('field', fieldInquiry);
/** The swaps that have been applied, each as `out in`. */
export const tuningRuns = new Runs<Tuning, readonly string[]>('tuning', tuningInquiry);
export const sideboardRuns = new Runs<Sideboarding, null>('sideboard', sideboardingInquiry);
/** The opponent's name, and the player's own choice of resources. */
export const handRuns = new Runs<HandTest, { opponent: string; resources: readonly string[] }>('hand', handInquiry);
