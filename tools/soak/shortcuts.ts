/** Plays a game again without its shortcuts, such as skipped refreshes, which must change nothing. */
import type { Chooser } from '../../src/core/decision.ts';
import type { GameTypes } from '../../src/core/rules.ts';
import { BrokenInvariant, type Subject } from './subject.ts';
import { WatchedPlay } from './watched-play.ts';

/** For each question: the state's digest, the number of options, and the answer. */
export type Trace = number[];

export function tracing<G extends GameTypes>({ shortcuts }: Subject<G>, player: Chooser<G>, trace: Trace): Chooser<G> {
  return (question, state) => {
    const option = player(question, state);
    trace.push(shortcuts?.digest(state) ?? 0, question.options.length, option);
    return option;
  };
}

/** `reached` hears how far it has got. */
export function checkShortcuts<G extends GameTypes>(
  subject: Subject<G>,
  setup: G['setup'],
  seed: string,
  trace: Trace,
  reached: (step: number) => void,
): void {
  const { game, shortcuts } = subject;
  if (!shortcuts) return;
  const state = game.rules.start(setup);
  shortcuts.forbid(state);
  let read = 0;
  const expect = (isSame: boolean): void => {
    if (!isSame) throw new BrokenInvariant('The game goes differently without its shortcuts');
  };
  const play = new WatchedPlay({ ...subject, watch: () => () => undefined }, state, ({ options }) => {
    expect(trace[read++] === shortcuts.digest(state) && trace[read++] === options.length);
    return trace[read++] as number;
  });
  while (!game.rules.result(state)) {
    reached(play.steps);
    play.step(`${seed} ${play.steps}`);
  }
  expect(read === trace.length);
}
