/**
 * Rules for the one step in the middle of which a game was forked. A step cannot be entered halfway, so it is run
 * from its true start up to the open question, and only there are the hidden cards dealt again.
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
}

function hostFrom<G extends GameTypes>(
  { seat, stepSeed, trail }: ForkPoint,
  host: Host<G['question']>,
  deal: (open: readonly G['question'][]) => void,
): Host<G['question']> {
  let source: Chance = Random.from(stepSeed);
  let used = 0;
  const isPast = (questions: readonly G['question'][]): boolean => {
    if (used < trail.length) return true;
    if (source !== host.chance) {
      source = host.chance;
      deal(questions);
      host.commit();
    }
    return false;
  };
  const next = (): number => at(trail, used++);
  const { log } = host;
  return {
    choose: (question) => (isPast([question]) ? next() : host.choose(question)),
    chooseAll: (questions) => (isPast(questions) ? questions.map(next) : host.chooseAll(questions)),
    chooseFirst: (questions) =>
      isPast(questions) ? { question: at(questions, next()), option: next() } : host.chooseFirst(questions),
    chance: { below: (bound) => source.below(bound), shuffle: (items) => source.shuffle(items) },
    commit: () => host.commit(),
    log: log && ((line) => log(source === host.chance ? line : lineFor(line, seat))),
  };
}

export function dealtAgain<G extends GameTypes>(playable: Playable<G>, rules: Rules<G>, point: ForkPoint): Rules<G> {
  const { seat, dealSeed } = point;
  const deal = (state: G['state'], open: readonly G['question'][]): void => {
    rules.redeal(state, seat, Random.from(dealSeed));
    for (const question of open) if (question.seat !== seat) playable.relist?.(state, question, seat);
  };
  return {
    ...rules,
    stepWith: undefined,
    step: (state, host) =>
      rules.step(
        state,
        hostFrom(point, host, (open) => deal(state, open)),
      ),
    // A resignation can void the step, and so return to its true start.
    resign(state, leaver, reason, host) {
      deal(state, []);
      rules.resign(state, leaver, reason, host);
    },
  };
}
