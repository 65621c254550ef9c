/** One run of a case's step through the engine, steered by a path: which alternative to take at each fork. */
import { at } from '../../core/at.ts';
import type { Chance } from '../../core/random.ts';
import type { Host } from '../../core/rules.ts';
import type { LogLine } from '../../core/text.ts';
import type { Card } from '../rules/card.ts';
import { copyGame } from '../rules/copy.ts';
import type { Question } from '../rules/questions.ts';
import type { Game } from '../rules/state.ts';
import { playAction } from './action-and-regroup.ts';
import type { Hint, Step } from './case.ts';
import { cardsOffered, Hints, pickedSoFar } from './hints.ts';
import { isMove } from './legal.ts';
import { likenessesOf } from './likeness.ts';
import { type Path, waysThrough } from './path.ts';
import { steerShuffle } from './shuffle.ts';
import { StrictHints } from './strict-hints.ts';

/** In a run of picks the order rarely matters, so other orders are tried late. */
const OTHER_ORDER = 4;

/** The cards that a question offered, and the pick that its answer followed. */
export interface Offer {
  readonly cards: readonly string[];
  readonly source: Card | undefined;
  readonly hint: Hint | undefined;
}

/** An answer that a strict check may not give. */
export interface Liberty {
  readonly question: Question;
  readonly index: number;
}

/** How picks are taken: as hints; as binding; or as hints, noting the first answer that a strict check may not give. */
export type Manner = 'loose' | 'strict' | 'noting';

export class Attempt implements Host<Question> {
  readonly game: Game;
  readonly path: Path;
  readonly offers: Offer[] = [];
  readonly followed = new Set<Hint>();
  readonly chance: Chance;
  readonly log: ((line: LogLine) => void) | undefined;
  usedChance = false;
  /** The first that was taken. */
  liberty: Liberty | undefined;
  private readonly strict: boolean;
  private readonly step: Step;
  private readonly hints: Hints;
  /** The options of the run of picks under way, in the one order in which they are tried. */
  private runOrder: unknown[] = [];

  constructor(start: Game, step: Step, path: Path, manner: Manner, log?: (line: LogLine) => void) {
    this.game = copyGame(start);
    this.step = step;
    this.path = path;
    this.log = log;
    this.strict = manner === 'strict';
    this.hints = manner === 'loose' ? new Hints(step.picks) : new StrictHints(step.picks);
    const below = (bound: number): number => path.among(bound);
    this.chance = {
      below: (bound) => {
        this.usedChance = true;
        return below(bound);
      },
      shuffle: (items) => {
        this.usedChance = true;
        steerShuffle(items, this.game, step, below);
      },
    };
  }

  run(): this {
    playAction(this.game, this);
    return this;
  }

  choose(question: Question): number {
    // There are over a thousand names, and a case always says which was given.
    const named = question.kind === 'name' ? this.hints.nameAmong(question) : -1;
    if (named >= 0) {
      this.follow(question, named);
      return named;
    }
    const ranks = this.hints.ranks(question);
    const faithful =
      this.hints instanceof StrictHints && question.kind !== 'action' ? this.hints.allowed(question) : undefined;
    const order = this.distinctOptions(question, this.strict ? faithful : undefined).sort(
      (a, b) => Math.sign(at(ranks, a) - at(ranks, b)) || a - b,
    );
    const alternatives = this.alternatives(question, order, ranks);
    const { index } = at(alternatives, this.path.fork(alternatives.map(({ cost }) => cost)));
    if (faithful && !faithful[index]) this.liberty ??= { question, index };
    if (question.kind !== 'action') this.note(question, index);
    return index;
  }

  chooseAll(questions: readonly Question[]): number[] {
    return questions.map((question) => this.choose(question));
  }

  chooseFirst(questions: readonly Question[]): { question: Question; option: number } {
    const question = at(questions, 0);
    return { question, option: this.choose(question) };
  }

  commit(): void {}

  private distinctOptions(question: Question, allowed: readonly boolean[] | undefined): number[] {
    if (question.options.length === 1) return [0];
    const first = new Map<string, number>();
    for (const [i, likeness] of likenessesOf(this.game, question).entries()) {
      const isAllowed =
        question.kind === 'action' ? isMove(at(question.options, i), this.step) : (allowed?.[i] ?? true);
      if (isAllowed && !first.has(likeness)) first.set(likeness, i);
    }
    return [...first.values()];
  }

  private alternatives(question: Question, order: number[], ranks: number[]): { index: number; cost: number }[] {
    const options: readonly unknown[] = question.options;
    const last = pickedSoFar(question).at(-1);
    if (!last) this.runOrder = [...new Set([...order.map((i) => options[i]), ...options])];
    const place = (option: unknown): number => this.runOrder.indexOf(option);
    const goesBack = (i: number): boolean =>
      last !== undefined && options[i] !== 'done' && place(options[i]) < place(last) && at(ranks, i) > -2;
    const onward = order.filter((i) => !goesBack(i));
    const back = order.filter(goesBack).slice(0, question.kind === 'card' ? undefined : onward.length > 0 ? 0 : 1);
    return [
      ...onward.map((index, i) => ({ index, cost: Math.min(i, 1) })),
      ...back.map((index) => ({ index, cost: OTHER_ORDER })),
    ];
  }

  private follow(question: Question, index: number): Hint | undefined {
    const hint = this.hints.follow(question, at<Question['options'][number]>(question.options, index));
    if (hint) this.followed.add(hint);
    return hint;
  }

  private note(question: Question, index: number): void {
    const hint = this.follow(question, index);
    if (pickedSoFar(question).length > 0) return;
    const cards = cardsOffered(question);
    if (cards.length > 0) this.offers.push({ cards, source: question.source, hint });
  }
}

/** Each attempt is yielded before it has run, and must be run before the next is asked for. */
export function* attemptsAt(game: Game, step: Step, manner: Manner = 'loose'): Generator<Attempt> {
  for (const path of waysThrough()) yield new Attempt(game, step, path, manner);
}
