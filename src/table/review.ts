/** Judges a recorded game: the winning chances after each step, and the picks that lowered them. */
import { at } from '../core/at.ts';
import { InputError } from '../core/input-error.ts';
import { Match } from '../core/match.ts';
import { Random } from '../core/random.ts';
import type { GameTypes, Seat } from '../core/rules.ts';
import { pointsFor } from '../core/rules.ts';
import { AnswerError } from '../core/step-run.ts';
import type { Text } from '../core/text.ts';
import { lineOfPlay } from './advice.ts';
import type { GameKind } from './games.ts';
import { type CostlyPick, judgePick, LEAST_LOSS } from './judge-pick.ts';
import { certainWin, wordsOfWin } from './missed-win.ts';
import { framesOf, type GameRecord } from './record.ts';
import { holds } from './resume.ts';
import { originOf } from './start.ts';

/** A moment of a record: so many steps had been played, and so many answers of the next given. */
export interface ReviewedMoment {
  readonly place: number;
  readonly pick: number;
}

export interface CostlyMove extends CostlyPick, ReviewedMoment {
  readonly seat: Seat;
  /** If the question came in the middle of a step: its words, and the table as the seat then saw it. */
  readonly asked?: Text;
  readonly view?: unknown;
  readonly played: readonly Text[];
  /** `preferred` wins for certain. */
  readonly missedWin?: true;
}

export interface ReviewOptions {
  /** Scales the search. */
  readonly effort?: number;
  /** Judges only this seat's picks, from that moment on. */
  readonly only?: ReviewedMoment & { readonly seat: Seat };
}

export interface Finding {
  /** How many steps have been played. */
  readonly place: number;
  /** Each seat's chance there, from what it knows. Absent where the present rules cannot follow the record. */
  readonly chances?: readonly number[];
  /** Of the step that led here: at most one for each seat. */
  readonly costly: readonly CostlyMove[];
}

function chanceOf<G extends GameTypes>({ judge }: GameKind<G>, { result, settled }: Match<G>, seat: Seat): number {
  if (!result) return judge.chance(settled, seat);
  return pointsFor(result, seat);
}

/** Whether the seat wins with its next steps, before anyone else takes one and before the round or turn ends. */
function winsAtOnce({ steps, progress }: GameRecord, place: number, seat: Seat): boolean {
  const isOwn = ({ answers, checkpoint }: GameRecord['steps'][number]): boolean =>
    !checkpoint && (answers[0]?.[0] ?? seat) === seat;
  return progress.result?.winners.includes(seat) === true && steps.slice(place).every(isOwn);
}

/** Gives a step's answers to the match, judging each. */
function judgeStep<G extends GameTypes>(
  game: GameKind<G>,
  match: Match<G>,
  record: GameRecord,
  place: number,
  { effort = 1, only }: ReviewOptions,
): CostlyMove[] {
  const { answers } = at(record.steps, place);
  const worst = new Map<Seat, CostlyMove>();
  let won: CostlyMove | undefined;
  for (const [pick, [seat, key]] of answers.entries()) {
    const decision = match.decision(seat);
    const isJudged = !only || (seat === only.seat && (place - only.place || pick - only.pick) >= 0);
    if (decision?.keys.includes(key) && isJudged) {
      const random = Random.from(`review ${place} ${pick}`);
      const described = (costly: CostlyPick): CostlyMove => ({
        ...costly,
        ...{ seat, place, pick },
        ...(!game.guide.opensStep(decision.question) && { asked: match.prompt(seat)?.text, view: match.view(seat) }),
        played: lineOfPlay(game, match, seat, ({ keys }, picks) => keys.indexOf(answers[pick + picks]?.[1] ?? '')),
      });
      const proof = pick === 0 && !winsAtOnce(record, place, seat) && certainWin(game, match, seat, random);
      if (proof) won = described({ preferred: wordsOfWin(game, match, seat, proof), chance: 1, loss: 0 });
      const costly = won?.seat !== seat && judgePick({ game, random, effort }, match, answers.slice(pick));
      if (costly && costly.loss > (worst.get(seat)?.loss ?? 0)) worst.set(seat, described(costly));
    }
    match.answer(seat, key);
  }
  // A win that is still there has only been put off.
  if (won && !certainWin(game, match, won.seat, Random.from(`review ${place + 1} 0`))) {
    const chance = chanceOf(game, match, won.seat);
    if (1 - chance >= LEAST_LOSS) worst.set(won.seat, { ...won, chance, loss: 1 - chance, missedWin: true });
  }
  return [...worst.values()];
}

/**
 * Yields a finding for each step in turn. Where the present rules part from the record, nothing is judged until its
 * next checkpoint. The same record always gets the same review.
 */
export function* review<G extends GameTypes>(
  game: GameKind<G>,
  record: GameRecord,
  options: ReviewOptions = {},
): Generator<Finding> {
  const { rules } = game;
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

  for (const [place, step] of steps.entries()) {
    let finding: Finding = { place: place + 1, costly: [] };
    try {
      run ??= startAt(place);
      if (run) {
        const { match, from } = run;
        const costly = judgeStep(game, match, record, place, options);
        // Steps that ask nothing run by themselves, so the match may be ahead.
        const reached = from + match.steps.length;
        if (reached > place && holds(rules.view(match.settled, 'all'), frames[reached - 1]?.view)) {
          if (!chances || !game.judgedByTurn || step.checkpoint || match.result)
            chances = players.map((_, seat) => chanceOf(game, match, seat));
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
