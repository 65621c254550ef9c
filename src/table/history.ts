/** All the steps of a table: those of its match, after any that were played under other rules. */
import { at } from '../core/at.ts';
import type { Match } from '../core/match.ts';
import type { GameTypes, Seat, Viewer } from '../core/rules.ts';
import { isResignation } from '../core/step-run.ts';
import { type LogLine, lineFor } from '../core/text.ts';
import { type GameRecord, playedStep, type RecordedStep, type RecordUpdate } from './record.ts';
import { Recorder } from './recorder.ts';
import type { Resumed } from './resume.ts';
import type { Moment } from './undo.ts';

export class History<G extends GameTypes> {
  /** Steps played under other rules, which are never run again. */
  readonly past: readonly RecordedStep[];
  private readonly pastOpening: unknown;
  private readonly match: Match<G>;
  private readonly origin: G['state'];
  private readonly recorder: Recorder<G>;

  constructor({ match, origin, from, setBack }: Resumed<G>, record: GameRecord | undefined) {
    this.match = match;
    this.origin = origin;
    this.past = record?.steps.slice(0, from) ?? [];
    this.pastOpening = from > 0 ? record?.opening : undefined;
    this.recorder =
      record && !setBack
        ? new Recorder(match.rules, origin, match.steps.length, match.settled)
        : new Recorder(match.rules, origin);
  }

  /** How many steps have finished. */
  get length(): number {
    return this.past.length + this.match.steps.length;
  }

  resignations(): Seat[] {
    const answers = [...this.past, ...this.match.steps.map(playedStep)].flatMap((step) => step.answers);
    return answers.filter(([, key]) => isResignation(key)).map(([seat]) => seat);
  }

  logFrom(step: number, viewer: Viewer): { skipped: number; lines: LogLine[] } {
    const { past, match } = this;
    const inMatch = Math.max(0, Math.min(step, this.length) - past.length);
    let skipped = inMatch > 0 ? at(match.steps, inMatch - 1).linesSoFar : 0;
    for (const { log } of past.slice(0, step)) skipped += log.length;
    const old = past.slice(step).flatMap(({ log }) => log.map((line) => lineFor(line, viewer)));
    return { skipped, lines: old.concat(match.log(viewer, inMatch)) };
  }

  rewind({ steps, answers }: Moment): void {
    this.match.rewind(steps, answers);
    this.recorder.rewind(steps);
  }

  /** Runs the game again. */
  whole(): Pick<GameRecord, 'opening' | 'steps'> {
    const { match, origin } = this;
    return {
      opening: this.pastOpening ?? match.rules.view(origin, 'all'),
      steps: [...this.past, ...new Recorder(match.rules, origin).take(match)],
    };
  }

  /** What has changed since the last call. */
  news(): Pick<RecordUpdate, 'kept' | 'steps'> {
    return { kept: this.past.length + this.recorder.kept, steps: this.recorder.take(this.match) };
  }
}
