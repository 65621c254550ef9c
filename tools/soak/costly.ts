/** The invariants that cost far more than the game itself. They take a game that has been played, and play it again. */
import { at } from '../../src/core/at.ts';
import { Match } from '../../src/core/match.ts';
import { Random } from '../../src/core/random.ts';
import type { GameTypes, Rules } from '../../src/core/rules.ts';
import { StepRun } from '../../src/core/step-run.ts';
import { ViewMemory } from '../../src/core/view-memory.ts';
import type { GameKind } from '../../src/table/games.ts';
import { readRecord } from '../../src/table/read-record.ts';
import { Table } from '../../src/table/table.ts';
import { expectSame, watchForChange } from './sameness.ts';
import { checkSecrecy } from './secrecy.ts';
import { BrokenInvariant, type ScriptStep, type Subject } from './subject.ts';

/** One step in this many is checked for sharing with its copy. */
const COPY_SAMPLE = 8;
/** How many of a game's decisions are undone, and saved at. */
const MOMENTS = 2;

const isSampled = ({ seed }: ScriptStep): boolean => Random.from(seed).below(COPY_SAMPLE) === 0;
const throughJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
const CARD_NUMBERS = ['ref', 'attacker', 'defenders'];
const UNSAID = /undefined|NaN|\[object/;

function checkPrompts<G extends GameTypes>(rules: Rules<G>, start: G['state'], { seed, answers }: ScriptStep): void {
  for (const count of answers.keys()) {
    const { state, open } = new StepRun(rules, start, seed, answers.slice(0, count));
    for (const question of open) {
      const prompt = rules.prompt(state, question);
      const keys = prompt.options.map(({ key }) => key);
      expectSame("A prompt's keys are not its question's, or repeat", [...new Set(rules.keys(state, question))], keys);
      const texts = [prompt.text, ...prompt.options.map(({ label }) => label)];
      if (texts.some((text) => text === '' || UNSAID.test(text)))
        throw new BrokenInvariant(`A prompt has a gap in its words\n  ${texts.join(' | ')}`);
    }
  }
}

function runStep<G extends GameTypes>(rules: Rules<G>, start: G['state'], { seed, answers }: ScriptStep): StepRun<G> {
  const run = new StepRun(rules, start, seed, answers);
  if (run.open.length > 0) throw new BrokenInvariant('A step asks more when it is run again on a copy');
  const gap = run.lines.find(({ text, secret }) => UNSAID.test(text + (secret?.text ?? '')));
  if (gap) throw new BrokenInvariant(`The log has a gap in its words\n  ${gap.text}`);
  return run;
}

/** The opening answer, tried on a copy as a search would, must lead where the step did. */
function checkStepWith<G extends GameTypes>(
  rules: Rules<G>,
  start: G['state'],
  step: ScriptStep,
  run: StepRun<G>,
): void {
  const [first, ...rest] = step.answers;
  const opening = new StepRun(rules, start, step.seed, []);
  const question = opening.open.find(({ seat }) => seat === first?.seat);
  if (!rules.stepWith || !first || !question) return;
  const option = rules.keys(opening.state, question).indexOf(first.key);
  const change = isSampled(step) ? watchForChange(opening.state) : undefined;
  const trying: Rules<G> = { ...rules, step: (state, host) => rules.stepWith?.(state, question, option, host) };
  const tried = runStep(trying, start, { seed: step.seed, answers: rest });
  // Listing the options may number a card in a deck, which shifts the numbers of all later cards.
  const outcome = ({ state, lines }: StepRun<G>): unknown =>
    JSON.stringify([lines, rules.view(state, 'all')], (key, value) => (CARD_NUMBERS.includes(key) ? undefined : value));
  expectSame('Trying an option on a copy differs from choosing it', outcome(run), outcome(tried));
  if (change?.()) throw new BrokenInvariant(`Trying an option changed the state that asked: ${change()}`);
}

/** Prompts, copies, sharing, checkpoints and secrecy, at each step. `reached` hears how far it has got. */
export function checkSteps<G extends GameTypes>(
  subject: Subject<G>,
  origin: G['state'],
  script: readonly ScriptStep[],
  seats: number,
  reached: (step: number) => void,
): void {
  const { rules } = subject.game;
  let state = origin;
  let restored: G['state'] | undefined;
  let shared = state;
  const memory = new ViewMemory(rules);
  for (const [index, step] of script.entries()) {
    reached(index);
    const checkpoint = rules.checkpoint(state);
    if (checkpoint !== undefined) {
      restored = rules.restore(throughJson(checkpoint));
      expectSame('Restoring changes a checkpoint', checkpoint, rules.checkpoint(restored));
    }
    const changeInOriginal = isSampled(step) ? watchForChange(state) : undefined;
    const run = runStep(rules, state, step);
    checkPrompts(rules, state, step);
    checkStepWith(rules, state, step, run);
    const change = changeInOriginal?.();
    if (change) throw new BrokenInvariant(`Playing on a copy changed the original: ${change}`);
    checkSecrecy(subject, state, step, seats);
    if (restored) {
      const again = runStep(rules, restored, step);
      expectSame('A game restored from a checkpoint goes on differently', run.lines, again.lines);
      restored = again.state;
    }
    state = run.state;
    if (!rules.sharingWith) continue;
    shared = rules.sharingWith(state, shared);
    for (const viewer of ['all', index % seats] as const)
      expectSame(
        'Sharing with the position before changes a view',
        rules.view(state, viewer),
        memory.view(shared, viewer),
      );
  }
}

/** Undoing and redoing, and saving and loading, at a few decisions of a whole game. */
export function checkGoingBack<G extends GameTypes>(
  game: GameKind<G>,
  setup: G['setup'],
  seed: string,
  script: readonly ScriptStep[],
  end: G['state'],
): void {
  const { rules } = game;
  const random = Random.from(`${seed} moments`);
  const answers = script.flatMap(({ answers }, step) => answers.map((answer, count) => ({ ...answer, step, count })));
  const moments = Array.from({ length: MOMENTS }, () => random.below(answers.length));
  const players = Array.from({ length: rules.seats(setup) }, (_, seat) => ({ name: `Seat ${seat}` }));
  const match = new Match(rules, rules.start(setup), (step) => at([...script, { seed }], step).seed);
  let table = Table.open(game, { setup, players, seed });
  for (const [i, { seat, key }] of answers.entries()) {
    if (moments.includes(i)) {
      const seen = (): unknown => [match.view('all'), match.log('all'), match.prompt(seat), match.deciding];
      const before = throughJson(seen());
      const undone = answers.slice(Math.max(0, i - 1 - random.below(12)), i + 1);
      match.rewind(at(undone, 0).step, at(undone, 0).count);
      for (const answer of undone.slice(0, -1)) match.answer(answer.seat, answer.key);
      expectSame('Undoing and redoing changes the game', before, seen());
      const loaded = Table.resume(game, readRecord(JSON.stringify(table.record())));
      expectSame('Saving and loading changes the game', table.snapshot(seat), loaded.snapshot(seat));
      table = loaded;
    }
    match.answer(seat, key);
    table.play(seat, { type: 'answer', key });
    if (i % 2 === 0) table.rest();
  }
  for (const view of [match.view('all'), table.view('all')])
    expectSame('A game that was paused ends unlike one that was not', rules.view(end, 'all'), view);
}
