/** Two states that differ only in what a seat may not know must look the same to it, and to its bots. */
import { imagine } from '../../src/core/decision.ts';
import { Random } from '../../src/core/random.ts';
import type { GameTypes, Seat } from '../../src/core/rules.ts';
import { AnswerError, StepRun } from '../../src/core/step-run.ts';
import { lineFor } from '../../src/core/text.ts';
import type { GameKind } from '../../src/table/games.ts';
import { expectSame } from './sameness.ts';
import type { ScriptStep, Subject } from './subject.ts';

/** Bots that search are slow, so they are asked at one in this many of the decisions compared. */
const SEARCHING_BOT_SAMPLE = 40;
/** A bot that peeks does so however little it thinks. */
const EFFORT = 0.05;

type Seen = Record<'deciding' | 'log' | 'prompt' | 'view', unknown>;

function seenBy<G extends GameTypes>({ rules }: GameKind<G>, seat: Seat, run: StepRun<G>): Seen {
  const question = run.open.find((each) => each.seat === seat);
  return {
    deciding: run.open.map((each) => each.seat),
    log: run.lines.map((line) => lineFor(line, seat)),
    prompt: question && rules.prompt(run.state, question),
    view: rules.view(run.state, seat),
  };
}

function botAnswers<G extends GameTypes>(
  { rules, bots }: GameKind<G>,
  seat: Seat,
  [start, run]: readonly [G['state'], StepRun<G>],
  seed: string,
  withSearch: boolean,
): unknown {
  const question = run.open.find((each) => each.seat === seat);
  if (!question) return undefined;
  const step = { start, random: Random.from(seed), trail: run.trail };
  return Object.entries(bots)
    .filter(([, bot]) => withSearch || !bot.looksAhead)
    .map(([name, bot]) => [
      name,
      (bot.withEffort?.(EFFORT) ?? bot).choose(
        { question, state: run.state, step, imagine: (...given) => imagine(rules, step, seat, ...given) },
        Random.from(name),
      ),
    ]);
}

/** Deals the unknown cards again before the step, and follows both worlds until either shows something new. */
function compareWorlds<G extends GameTypes>(
  subject: Subject<G>,
  start: G['state'],
  { seed, answers }: ScriptStep,
  seat: Seat,
  random: Random,
): void {
  const { game } = subject;
  const { rules } = game;
  const hasLearnt = ({ state }: StepRun<G>): boolean =>
    subject.unknownTo?.(state, seat) !== subject.unknownTo?.(start, seat);
  const twin = rules.copy(start);
  rules.redeal(twin, seat, random);
  expectSame('A view shows a hidden card', rules.view(start, seat), rules.view(twin, seat));
  for (let count = 0; count <= answers.length; count++) {
    const given = answers.slice(0, count);
    const real = new StepRun(rules, start, seed, given);
    let other: StepRun<G>;
    try {
      other = new StepRun(rules, twin, seed, given);
    } catch (error) {
      // Another seat played a card that it does not hold in this world.
      if (error instanceof AnswerError && given.some((answer) => answer.seat !== seat)) return;
      throw error;
    }
    if (real.committedAt !== undefined || other.committedAt !== undefined) return;
    const [here, there] = [seenBy(game, seat, real), seenBy(game, seat, other)];
    if (hasLearnt(real) || hasLearnt(other)) {
      // The acting seat has shown a card of its own. While it shows the same in both worlds, it must pause alike.
      if (JSON.stringify(here.log) !== JSON.stringify(there.log)) return;
      expectSame('A pause betrays a hidden card', here.deciding, there.deciding);
      continue;
    }
    expectSame('What a seat sees depends on hidden cards', here, there);
    const withSearch = random.below(SEARCHING_BOT_SAMPLE) === 0;
    expectSame(
      "A bot's answer depends on hidden cards",
      botAnswers(game, seat, [start, real], seed, withSearch),
      botAnswers(game, seat, [twin, other], seed, withSearch),
    );
  }
}

/** Deals them again in the middle of the step, after whatever it has shown. */
function compareAtQuestion<G extends GameTypes>(
  { rules }: GameKind<G>,
  start: G['state'],
  { seed, answers }: ScriptStep,
  random: Random,
): void {
  const run = new StepRun(rules, start, seed, answers.slice(0, random.below(answers.length)));
  for (const question of run.open) {
    const seen = (): unknown => [rules.view(run.state, question.seat), rules.prompt(run.state, question)];
    const before = JSON.parse(JSON.stringify(seen()));
    rules.redeal(run.state, question.seat, random);
    expectSame('A view or prompt shows a hidden card', before, seen());
  }
}

export function checkSecrecy<G extends GameTypes>(
  subject: Subject<G>,
  start: G['state'],
  step: ScriptStep,
  seats: number,
): void {
  const random = Random.from(`${step.seed} secrecy`);
  compareWorlds(subject, start, step, random.below(seats), random);
  compareAtQuestion(subject.game, start, step, random);
}
