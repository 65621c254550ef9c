import type { Answer } from './step-run.ts';
import type { LogLine } from './text.ts';

export interface Step {
  readonly seed: string;
  readonly answers: readonly Answer[];
  readonly log: readonly LogLine[];
  /** How many answers had been given when something hidden was last seen or another seat asked, if ever. */
  readonly committedAt: number | undefined;
}

type PackedLine = [text: string, depth: number, rest?: Omit<LogLine, 'text' | 'depth'>];
type Packed = [seed: string, answers: [number, string][], log: PackedLine[]];

/** One move reads the newest step many times. */
let latest: { readonly packed: string; readonly unpacked: Packed } | undefined;

/** A finished step, kept as one string: as objects and concatenated text, a game's past takes four times the room. */
export class FinishedStep implements Step {
  readonly committedAt: number | undefined;
  /** The length of this step's log and all before it. */
  readonly linesSoFar: number;
  private readonly packed: string;

  constructor({ seed, answers, log, committedAt }: Step, previous: FinishedStep | undefined) {
    const packed: Packed = [
      seed,
      answers.map(({ seat, key }) => [seat, key]),
      log.map(({ text, depth, ...rest }) => (Object.values(rest).some(Boolean) ? [text, depth, rest] : [text, depth])),
    ];
    this.committedAt = committedAt;
    this.linesSoFar = (previous?.linesSoFar ?? 0) + log.length;
    this.packed = JSON.stringify(packed);
    latest = { packed: this.packed, unpacked: packed };
  }

  get seed(): string {
    return this.unpacked[0];
  }

  get answers(): Answer[] {
    return this.unpacked[1].map(([seat, key]) => ({ seat, key }));
  }

  get log(): LogLine[] {
    return this.unpacked[2].map(([text, depth, rest]) => ({ text, depth, ...rest }));
  }

  private get unpacked(): Packed {
    if (latest?.packed !== this.packed) latest = { packed: this.packed, unpacked: JSON.parse(this.packed) };
    return latest.unpacked;
  }
}
