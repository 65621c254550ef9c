/** A guided game as it is written, and where a list of the learner's answers stands in it. */
import type { GameTypes } from '../../../core/rules.ts';
import type { Text } from '../../../core/text.ts';
import type { GameKind } from '../../../table/games.ts';
import type { Start } from '../../../table/start.ts';

export interface Step {
  readonly title: string;
  readonly say: Text;
  /** A topic of the rules reference. */
  readonly rule?: string;
  /** The answers that complete it, in any order that the game allows. A step without any is only read. */
  readonly do?: readonly string[];
  /** The beginnings of other answers that do the script no harm. */
  readonly may?: readonly string[];
  /** A CSS selector for what to point at until the step is begun. Otherwise its next answer is pointed at. */
  readonly point?: string;
  /** What the opponent then wishes to do, dearest wish first. */
  readonly reply?: readonly string[];
}

export interface Tutorial<G extends GameTypes = GameTypes> {
  readonly game: GameKind<G>;
  readonly start: Start;
  readonly steps: readonly Step[];
  /** Answers that may come ahead of their step. */
  readonly early: readonly string[];
  /** Answers that pick a copy of the right card from elsewhere, each with the answers of the script that it settles. */
  readonly standsFor?: Readonly<Record<string, readonly string[]>>;
  /** What a whole game has that this one left out. */
  readonly farewell: Text;
  /** Starts a first real game. */
  readonly playForReal: () => Promise<void>;
}

export class Place {
  private readonly tutorial: Tutorial;
  /** For each step, the answers still to be given. */
  private readonly owed: string[][];

  constructor(tutorial: Tutorial, given: readonly string[]) {
    this.tutorial = tutorial;
    this.owed = tutorial.steps.map((step) => [...(step.do ?? [])]);
    for (const key of given.flatMap((each) => this.inScript(each))) {
      const owed = this.owed[this.stepFor(key)];
      owed?.splice(owed.indexOf(key), 1);
    }
  }

  /** The first step with something left to do; -1 at the end. */
  get task(): number {
    return this.owed.findIndex((keys) => keys.length > 0);
  }

  /** The answers that the task still needs. */
  get wanted(): readonly string[] {
    return this.owed[this.task] ?? [];
  }

  get begun(): boolean {
    return this.wanted.length !== this.tutorial.steps[this.task]?.do?.length;
  }

  /** The step to show to someone who has read all those before `read`. Doing the task skips the reading before it. */
  shown(read: number): number {
    const { task } = this;
    const afterLastTask = this.tutorial.steps.findLastIndex((step, index) => index < task && step.do) + 1;
    return this.begun ? task : Math.min(task, Math.max(read, afterLastTask));
  }

  allows(key: string): boolean {
    const harmless = this.tutorial.steps[this.task]?.may ?? [];
    return (
      this.inScript(key).every((each) => this.stepFor(each) >= 0) || harmless.some((start) => key.startsWith(start))
    );
  }

  /** Any copy of a card will do, and a script names the first. */
  private inScript(key: string): readonly string[] {
    const ofFirstCopy = key.replace(/#\d+$/, '');
    return this.tutorial.standsFor?.[ofFirstCopy] ?? [ofFirstCopy];
  }

  private stepFor(key: string): number {
    const first = this.owed.findIndex((keys) => keys.includes(key));
    return first === this.task || this.tutorial.early.includes(key) ? first : -1;
  }
}
