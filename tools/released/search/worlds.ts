/** Imagined games: one deal of the cards that a seat cannot see, in which a move can be tried any number of times. */
import { at } from '../../../src/core/at.ts';
import type { Chooser, Decision } from '../../../src/core/decision.ts';
import type { Random } from '../../../src/core/random.ts';
import type { GameTypes, Host, Rules, Seat } from '../../../src/core/rules.ts';
import type { Strategy } from './strategy.ts';

/** A game's rules, with what it tells a search. */
export interface Mind<G extends GameTypes> {
  readonly rules: Rules<G>;
  readonly strategy: Strategy<G>;
}

/** Plays the seat's move with `chooser` answering everything, and returns a new state. Its luck is always the same. */
export type World<G extends GameTypes> = (chooser: Chooser<G>) => G['state'];

class Pretence<G extends GameTypes> implements Host<G['question']> {
  readonly log = undefined;
  readonly chance: Random;
  private readonly state: G['state'];
  private readonly seat: Seat;
  private readonly chooser: Chooser<G>;

  constructor(state: G['state'], seat: Seat, chance: Random, chooser: Chooser<G>) {
    this.state = state;
    this.seat = seat;
    this.chance = chance;
    this.chooser = chooser;
  }

  choose(question: G['question']): number {
    return this.chooser(question, this.state);
  }

  chooseAll(questions: readonly G['question'][]): number[] {
    return questions.map((question) => this.choose(question));
  }

  chooseFirst(questions: readonly G['question'][]): { question: G['question']; option: number } {
    const question = questions.find(({ seat }) => seat === this.seat) ?? at(questions, 0);
    return { question, option: this.choose(question) };
  }

  commit(): void {}
}

function finishMove<G extends GameTypes>(mind: Mind<G>, state: G['state'], host: Pretence<G>): G['state'] {
  const { rules, strategy } = mind;
  while (strategy.goesOn?.(state) && !rules.result(state)) rules.step(state, host);
  return state;
}

/** The world of a state between steps, in which nothing is hidden any more. */
export function worldFrom<G extends GameTypes>(mind: Mind<G>, start: G['state'], seat: Seat, luck: Random): World<G> {
  return (chooser) => {
    const state = mind.rules.copy(start);
    const host = new Pretence<G>(state, seat, luck.copy(), chooser);
    mind.rules.step(state, host);
    return finishMove(mind, state, host);
  };
}

/** A world that agrees with what the deciding seat knows. */
export function worldFor<G extends GameTypes>(mind: Mind<G>, decision: Decision<G>, random: Random): World<G> {
  const { question } = decision;
  const { seat } = question;
  const luck = random.fork();
  if (mind.strategy.opensStep?.(question)) {
    const start = mind.rules.copy(decision.state);
    mind.rules.redeal(start, seat, luck);
    return worldFrom(mind, start, seat, luck);
  }
  return (chooser) => {
    const chance = luck.copy();
    const state = decision.imagine(chance, chooser);
    return finishMove(mind, state, new Pretence<G>(state, seat, chance, chooser));
  };
}
