/** Judges a recorded game: the winning chances after each step, and the picks that lowered them. */
import { at } from '../core/at.ts';
import type { Decision } from '../core/decision.ts';
import { InputError } from '../core/input-error.ts';
import { Match } from '../core/match.ts';
import { Random } from '../core/random.ts';
import type { GameTypes, Seat } from '../core/rules.ts';
import { pointsFor } from '../core/rules.ts';
import { AnswerError } from '../core/step-run.ts';
import type { Text } from '../core/text.ts';
import { lineOfPlay, trialOf } from './advice.ts';
import type { GameKind } from './games.ts';
import { framesOf, type GameRecord, type PlayedStep } from './record.ts';
import { holds } from './resume.ts';
import { originOf } from './start.ts';

/** A smaller loss than this is within the judge's own error. */
const LEAST_LOSS = 0.03;
/** How often a pick that looks costly is weighed again, on other deals. */
const SECOND_OPINIONS = 4;

export interface CostlyMove {
  readonly seat: Seat;
  /** How many steps had been played before it. */
  readonly place: number;
  /** The question, if it came in the middle of a step. */
  readonly asked?: Text;
  readonly played: readonly Text[];
  readonly preferred: readonly Text[];
  /** The seat's chance of winning after the move played, and how much higher the preferred one leaves it. */
  readonly chance: number;
  readonly loss: number;
}

export interface Finding {
  /** How many steps have been played. */
  readonly place: number;
  /** Each seat's chance there, from what it knows. Absent where the present rules cannot follow the record. */
  readonly chances?: readonly number[];
  /** Of the step that led here: at most one for each seat. */
  readonly costly: readonly CostlyMove[];
}

const indexOfBest = (values: readonly number[]): number => values.indexOf(Math.max(...values));

function weighAgain<G extends GameTypes>(judge: GameKind<G>['judge'], decision: Decision<G>, random: Random): number[] {
  const opinions = Array.from({ length: SECOND_OPINIONS }, () => judge.weigh(decision, random));
  const meanOf = (option: number): number =>
    opinions.reduce((sum, each) => sum + at(each, option), 0) / SECOND_OPINIONS;
  return decision.question.options.map((_, option) => meanOf(option));
}

/** The seat's decision once the step has ended with `answers`, if it acts again having seen nothing new. */
function decisionAfter<G extends GameTypes>(
  match: Match<G>,
  seat: Seat,
  answers: PlayedStep['answers'],
): Decision<G> | undefined {
  const trial = trialOf(match);
  for (const answer of answers) trial.answer(...answer);
  const sawNothing = [...trial.steps, trial.current].every(({ committedAt }) => committedAt === undefined);
  return sawNothing && trial.steps.length === 1 ? trial.decision(seat) : undefined;
}

/** Judges the next answer of a step, the one at `index`, before it is given. */
function judgePick<G extends GameTypes>(
  { judge }: GameKind<G>,
  match: Match<G>,
  { answers }: PlayedStep,
  index: number,
  random: Random,
): Omit<CostlyMove, 'place'> | undefined {
  const [seat, key] = at(answers, index);
  const decision = match.decision(seat);
  const picked = decision?.keys.indexOf(key) ?? -1;
  if (!decision || picked < 0 || decision.keys.length < 2) return undefined;
  const first = judge.weigh(decision, random);
  const best = indexOfBest(first);
  if (at(first, best) - at(first, picked) < LEAST_LOSS) return undefined;

  // The best of many noisy figures is flattered, so the loss is measured on deals that played no part in choosing it.
  const chances = weighAgain(judge, decision, random);
  const onward = decisionAfter(match, seat, answers.slice(index));
  // A seat that goes straight on may only have put the better move off.
  const chance = Math.max(at(chances, picked), ...(onward ? weighAgain(judge, onward, random) : []));
  const loss = at(chances, best) - chance;
  if (loss < LEAST_LOSS) return undefined;
  return {
    seat,
    ...(index > 0 && { asked: match.prompt(seat)?.text }),
    played: lineOfPlay(match, seat, ({ keys }, picks) => keys.indexOf(answers[index + picks]?.[1] ?? '')),
    preferred: lineOfPlay(match, seat, (next, picks) => (picks === 0 ? best : indexOfBest(judge.weigh(next, random)))),
    chance,
    loss,
  };
}

/** Gives a step's answers to the match, judging each. */
function judgeStep<G extends GameTypes>(
  game: GameKind<G>,
  match: Match<G>,
  step: PlayedStep,
  place: number,
): CostlyMove[] {
  const worst = new Map<Seat, CostlyMove>();
  for (const [index, [seat, key]] of step.answers.entries()) {
    const pick = judgePick(game, match, step, index, Random.from(`review ${place} ${index}`));
    if (pick && pick.loss > (worst.get(seat)?.loss ?? 0)) worst.set(seat, { ...pick, place });
    match.answer(seat, key);
  }
  return [...worst.values()];
}

/**
 * Yields a finding for each step in turn. Where the present rules part from the record, nothing is judged until its
 * next checkpoint. The same record always gets the same review.
 */
export function* review<G extends GameTypes>(game: GameKind<G>, record: GameRecord): Generator<Finding> {
  const { rules, judge } = game;
  const { steps, players } = record;
  const frames = framesOf(record);
  let run: { match: Match<G>; from: number } | undefined;
  let chances: number[] | undefined;

  const startAt = (from: number): typeof run => {
    const checkpoint = steps[from - 1]?.checkpoint;
    if (from > 0 && !checkpoint) return undefined;
    const origin = originOf(game, from === 0 ? record : { start: { checkpoint } });
    return { from, match: new Match(rules, origin, (step) => steps[from + step]?.seed ?? '') };
  };
  const chanceOf = ({ result, settled }: Match<G>, seat: Seat): number => {
    if (!result) return judge.chance(settled, seat);
    return pointsFor(result, seat);
  };

  for (const [place, step] of steps.entries()) {
    let finding: Finding = { place: place + 1, costly: [] };
    try {
      run ??= startAt(place);
      if (run) {
        const { match, from } = run;
        const costly = judgeStep(game, match, step, place);
        // Steps that ask nothing run by themselves, so the match may be ahead.
        const reached = from + match.steps.length;
        if (reached > place && holds(rules.view(match.settled, 'all'), frames[reached - 1]?.view)) {
          if (!chances || !game.judgedByTurn || step.checkpoint || match.result)
            chances = players.map((_, seat) => chanceOf(match, seat));
          finding = { place: place + 1, chances, costly };
        } else run = undefined;
      }
    } catch (error) {
      if (!(error instanceof AnswerError || error instanceof InputError)) throw error;
      run = undefined;
    }
    if (!finding.chances) chances = undefined;
    yield finding;
  }
}
