/** What an agent is handed. Its view and log are made when they are read. */
import type { GameTypes, Seat } from '../core/rules.ts';
import { type LogLine, plainText } from '../core/text.ts';
import type { Moment } from './moment.ts';
import type { Game, Seed, Turn } from './types.ts';

export const plainLines = (lines: readonly LogLine[]): string[] =>
  lines.map(({ text, depth }) => '  '.repeat(depth) + plainText(text));

export class LazyTurn<G extends GameTypes> implements Turn<G['prompt'], G['view']> {
  readonly seat: Seat;
  readonly prompt: G['prompt'];
  readonly options: G['prompt']['options'];
  readonly fork: (seed?: Seed) => Game<G['prompt'], G['view']>;
  readonly #here: () => Moment<G>;
  #view: G['view'] | undefined;
  #log: string[] | undefined;

  constructor(here: () => Moment<G>, seat: Seat, prompt: G['prompt'], fork: LazyTurn<G>['fork']) {
    this.#here = here;
    this.seat = seat;
    this.prompt = prompt;
    this.options = prompt.options;
    this.fork = fork;
  }

  get view(): G['view'] {
    this.#view ??= this.#here().told.view(this.seat);
    return this.#view;
  }

  get log(): string[] {
    this.#log ??= plainLines(this.#here().log(this.seat));
    return this.#log;
  }

  toJSON(): Omit<Turn<G['prompt'], G['view']>, 'fork'> {
    const { seat, prompt, options, view, log } = this;
    return { seat, prompt, options, view, log };
  }
}

/** The same as a plain object, which can be spread and compared. */
export const plainTurn = <G extends GameTypes>(turn: LazyTurn<G>): Turn<G['prompt'], G['view']> => ({
  seat: turn.seat,
  prompt: turn.prompt,
  options: turn.options,
  get view() {
    return turn.view;
  },
  get log() {
    return turn.log;
  },
  fork: turn.fork,
});
