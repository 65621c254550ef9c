import type { Answer } from './step-run.ts';
import type { LogLine } from './text.ts';

export interface Step {
  readonly seed: string;
  readonly answers: readonly Answer[];
  readonly log: readonly LogLine[];
  /** How many answers had been given when something hidden was last seen or another seat asked, if ever. */
  readonly committedAt: number | undefined;
}

type Contents = Pick<Step, 'seed' | 'answers' | 'log'>;
type PackedLine = [text: string, depth: number, rest?: Omit<LogLine, 'text' | 'depth'>];
type Packed = [seed: string, answers: [number, string][], log: PackedLine[]];

const packedLine = ({ text, depth, heading, rule, secret }: LogLine): PackedLine =>
  heading || rule || secret ? [text, depth, { heading, rule, secret }] : [text, depth];

export class FinishedStep implements Step {
  readonly committedAt: number | undefined;
  /** The length of this step's log and all before it. */
  readonly linesSoFar: number;
  private contents: Contents | string;

  constructor(step: Step, previous: FinishedStep | undefined) {
    this.committedAt = step.committedAt;
    this.linesSoFar = (previous?.linesSoFar ?? 0) + step.log.length;
    this.contents = step;
  }

  get seed(): string {
    return this.unpacked.seed;
  }

  get answers(): readonly Answer[] {
    return this.unpacked.answers;
  }

  get log(): readonly LogLine[] {
    return this.unpacked.log;
  }

  get isPacked(): boolean {
    return typeof this.contents === 'string';
  }

  /** Keeps it as one string: as objects and concatenated text, a game's past takes four times the room. */
  pack(): void {
    const { seed, answers, log } = this.unpacked;
    const packed: Packed = [seed, answers.map(({ seat, key }) => [seat, key]), log.map(packedLine)];
    // `join` makes one object, where `stringify` alone leaves several for the collector to trace.
    this.contents = packed.map((part) => JSON.stringify(part)).join();
  }

  private get unpacked(): Contents {
    if (typeof this.contents !== 'string') return this.contents;
    const [seed, answers, log]: Packed = JSON.parse(`[${this.contents}]`);
    return {
      seed,
      answers: answers.map(([seat, key]) => ({ seat, key })),
      log: log.map(([text, depth, rest]) => ({ text, depth, ...rest })),
    };
  }
}
