/**
 * Rules for the one step in the middle of which a game was forked. A step cannot be entered halfway, so it is run
 * from its true start, and the hidden cards are dealt again only once all its answers have been given.
 */
import { at } from '../core/at.ts';
import { type Chance, Random } from '../core/random.ts';
import type { GameTypes, Host, Rules, Seat } from '../core/rules.ts';
import { lineFor } from '../core/text.ts';
import type { Playable } from './playable.ts';

export interface ForkPoint {
  readonly seat: Seat;
  /** The true step's seed, and its answers as `StepSoFar` has them. */
  readonly stepSeed: string;
  readonly trail: readonly number[];
  readonly dealSeed: string;
  /** Deals at this commit after the last answer, or with 0 at that answer, and not at the open question. */
  readonly commit?: number;
}

function hostFrom<G extends GameTypes>(
  playable: Playable<G>,
  { seat, stepSeed, trail, commit }: ForkPoint,
  host: Host<G['question']>,
  state: G['state'],
  redeal: () => void,
): Host<G['question']> {
  let source: Chance = Random.from(stepSeed);
  let [used, commits, isOpen] = [0, 0, false];
  const deal = (open: readonly G['question'][]): void => {
    if (source === host.chance) return;
    source = host.chance;
    redeal();
    for (const question of open) if (question.seat !== seat) playable.relist?.(state, question, seat);
    host.commit();
  };
  const isPast = (questions: readonly G['question'][]): boolean => {
    isOpen = used === trail.length;
    if (isOpen) deal(questions);
    return !isOpen;
  };
  const next = (): number => at(trail, used++);
  const { log } = host;
  return {
    choose(question) {
      if (!isPast([question])) return host.choose(question);
      const option = next();
      if (commit === 0 && used === trail.length) deal([]);
      return option;
    },
    chooseAll: (questions) => (isPast(questions) ? questions.map(next) : host.chooseAll(questions)),
    chooseFirst: (questions) =>
      isPast(questions) ? { question: at(questions, next()), option: next() } : host.chooseFirst(questions),
    chance: { below: (bound) => source.below(bound), shuffle: (items) => source.shuffle(items) },
    commit() {
      if (used === trail.length && ++commits === commit) deal([]);
      else if (source === host.chance) host.commit();
    },
    log: log && ((line) => log(isOpen ? line : lineFor(line, seat))),
  };
}

export function dealtAgain<G extends GameTypes>(playable: Playable<G>, rules: Rules<G>, point: ForkPoint): Rules<G> {
  const redeal = (state: G['state']): void => rules.redeal(state, point.seat, Random.from(point.dealSeed));
  return {
    ...rules,
    stepWith: undefined,
    step: (state, host) =>
      rules.step(
        state,
        hostFrom(playable, point, host, state, () => redeal(state)),
      ),
    // A resignation can void the step, and so return to its true start.
    resign(state, leaver, reason, host) {
      redeal(state);
      rules.resign(state, leaver, reason, host);
    },
  };
}
