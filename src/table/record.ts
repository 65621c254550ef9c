/** The stored form of a game, finished or not. docs/records.md describes it. Nothing here needs an engine. */
import type { Result, Seat } from '../core/rules.ts';
import type { Answer } from '../core/step-run.ts';
import type { LogLine } from '../core/text.ts';
import { type Change, withChange } from './changes.ts';
import type { Player } from './client.ts';
import type { Beginning } from './start.ts';

export const RECORD_VERSION = 1;

export interface PlayedStep {
  readonly seed: string;
  readonly answers: readonly (readonly [Seat, string])[];
}

export interface RecordedStep extends PlayedStep {
  readonly log: readonly LogLine[];
  /** What it did to the position: the view with every card shown. */
  readonly change?: Change;
  /** The whole state after it, when that is the start of a round or turn. */
  readonly checkpoint?: unknown;
}

/** The part of a record that is replaced at every move. */
export interface Progress {
  readonly seq: number;
  /** The unfinished step. */
  readonly current: PlayedStep;
  /** The steps before this one were played under other rules, and are never run again. */
  readonly resumedAt?: number;
  readonly notice?: string;
  readonly result?: Result;
}

export interface GameRecord extends Beginning {
  readonly format: 'stardeck-record';
  readonly version: typeof RECORD_VERSION;
  readonly game: string;
  readonly players: readonly Player[];
  /** One person plays every seat, to try something out. */
  readonly sandbox?: true;
  /** Gives the seeds of steps yet to be played. */
  readonly seed: string;
  /** The position before the first step. */
  readonly opening: unknown;
  readonly steps: readonly RecordedStep[];
  readonly progress: Progress;
}

/** What a move did to a record: keep the first `kept` steps, then add `steps`. */
export interface RecordUpdate {
  readonly kept: number;
  readonly steps: readonly RecordedStep[];
  readonly progress: Progress;
}

export function withUpdate(record: GameRecord, { kept, steps, progress }: RecordUpdate): GameRecord {
  return { ...record, steps: [...record.steps.slice(0, kept), ...steps], progress };
}

export const playedStep = (step: { seed: string; answers: readonly Answer[] }): PlayedStep => ({
  seed: step.seed,
  answers: step.answers.map(({ seat, key }) => [seat, key]),
});

export const answersOf = ({ answers }: PlayedStep): Answer[] => answers.map(([seat, key]) => ({ seat, key }));

export interface Frame<View = unknown> {
  /** With every card shown. */
  readonly view: View;
  /** The lines of the step that led here, secrets included: pass them through `lineFor`. */
  readonly log: readonly LogLine[];
}

/** A replay: the position after each step. */
export function framesOf<View = unknown>(record: GameRecord): Frame<View>[] {
  let view = record.opening;
  return record.steps.map(({ change, log }) => {
    view = withChange(view, change);
    return { view: view as View, log };
  });
}
