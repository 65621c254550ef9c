/** How a bot meets a question, and how it looks ahead without seeing what its seat may not. */
import { at } from './at.ts';
import type { Chance, Random } from './random.ts';
import type { GameTypes, Host, Rules } from './rules.ts';

export type Chooser<G extends GameTypes> = (question: G['question'], state: G['state']) => number;

export interface Decision<G extends GameTypes = GameTypes> {
  readonly question: G['question'];
  /** The true state. A fair bot reads of it only what its seat may know; the invariants check that. */
  readonly state: G['state'];
  /**
   * Finishes the step in a world that agrees with what the seat knows, and returns that world.
   * `chooser` answers this question and all later ones, for every seat. Equal `random`s give equal worlds.
   * `onLuck` hears of each time from then on that chance is drawn or a hidden card is seen.
   */
  imagine(random: Random, chooser: Chooser<G>, onLuck?: () => void): G['state'];
  /** The step up to this question. Its `start` is the same object at each question of one step. */
  readonly step: StepSoFar<G>;
  /** Where the host limits a search by the clock too: the share of that time that is left. */
  readonly timeLeft?: () => number;
}

export interface Bot<G extends GameTypes = GameTypes> {
  /** Whether it calls `imagine`, for which a playout must copy the state at every step. */
  readonly looksAhead: boolean;
  /** The index of the chosen option. */
  choose(decision: Decision<G>, random: Random): number;
  /** The same bot, thinking `scale` times as much. Absent when it has no effort to scale. */
  withEffort?(scale: number): Bot<G>;
}

/** The decision with a time limit from now, if one is given. */
export function within<G extends GameTypes>(decision: Decision<G>, ms: number | undefined): Decision<G> {
  const start = performance.now();
  return ms === undefined ? decision : { ...decision, timeLeft: () => 1 - (performance.now() - start) / ms };
}

export const isLate = <G extends GameTypes>({ timeLeft }: Decision<G>): boolean =>
  timeLeft !== undefined && timeLeft() <= 0;

export const withEffort = <G extends GameTypes>(bot: Bot<G>, effort: number): Bot<G> =>
  effort === 1 ? bot : (bot.withEffort?.(effort) ?? bot);

/** All that is needed to run a step again up to its open question. */
export interface StepSoFar<G extends GameTypes> {
  readonly start: G['state'];
  readonly random: Random;
  /** The indexes answered, in the order asked; `chooseFirst` leaves the question's index and then the option's. */
  readonly trail: readonly number[];
}

export function imagine<G extends GameTypes>(
  rules: Rules<G>,
  step: StepSoFar<G>,
  seat: number,
  random: Random,
  chooser: Chooser<G>,
  onLuck?: () => void,
): G['state'] {
  const state = rules.copy(step.start);
  let source = step.random.copy();
  let used = 0;
  let open = false;
  const commit = (): void => {
    if (open) onLuck?.();
  };
  const drawn = (): Random => {
    commit();
    return source;
  };
  // Rules code may hold on to `host.chance`, so the object stays and its source changes.
  const chance: Chance = { below: (bound) => drawn().below(bound), shuffle: (items) => drawn().shuffle(items) };
  const replaying = (): boolean => {
    if (used < step.trail.length) return true;
    if (!open) {
      open = true;
      source = random;
      rules.redeal(state, seat, random);
    }
    return false;
  };
  const choose = (question: G['question']): number => (replaying() ? at(step.trail, used++) : chooser(question, state));
  const host: Host<G['question']> = {
    choose,
    chooseAll(questions) {
      // The open question is put first, wherever it stands among those that are answered with it.
      const own = open || used < step.trail.length ? undefined : questions.find((question) => question.seat === seat);
      const answer = own && choose(own);
      return questions.map((question) => (question === own ? (answer as number) : choose(question)));
    },
    chooseFirst(questions) {
      const own = open ? -1 : questions.findIndex((question) => question.seat === seat);
      const question = at(questions, replaying() ? at(step.trail, used++) : Math.max(own, 0));
      return { question, option: choose(question) };
    },
    chance,
    commit,
    log: undefined,
  };
  rules.step(state, host);
  return state;
}
