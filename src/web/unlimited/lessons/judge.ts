/**
 * Says how a lesson stands. Its opponent is predictable and its position small, so whether the goal can still be met
 * is found by trying everything that the learner could do. Lessons therefore need no list of ways to fail.
 */
import { Match } from '../../../core/match.ts';
import type { Seat } from '../../../core/rules.ts';
import type { GameKind } from '../../../table/games.ts';
import { originOf } from '../../../table/start.ts';
import type { Unlimited } from '../../../unlimited/unlimited.ts';
import { LEARNER, OPPONENT, wishedFor } from '../../learn/practice-table.ts';
import { type Lesson, positionOf } from './lesson.ts';

export interface Verdict {
  readonly state: 'open' | 'met' | 'lost';
  /** The learner's next answer on a way to the goal. An open lesson without one needs Back, or the opponent to move. */
  readonly next?: string | undefined;
}

/** How the lesson has ended, if it has. It is judged only between actions. */
function ending(lesson: Lesson, match: Match<Unlimited>): 'met' | 'lost' | undefined {
  if (match.current.answers.length > 0) return undefined;
  const { result } = match;
  const view = match.view('all');
  const over = result !== undefined || view.phase !== 'action' || view.round > 1;
  if (lesson.goal({ view, result, over })) return 'met';
  return over ? 'lost' : undefined;
}

/** The first of the learner's answers from which the goal can be reached. The match is left as it was. */
function wayOn(lesson: Lesson, match: Match<Unlimited>): string | undefined {
  const moment = [match.steps.length, match.current.answers.length] as const;
  const offered = match.decision(LEARNER)?.keys ?? [];
  // Trying the written solution first keeps the advice free of needless moves.
  for (const key of new Set([...lesson.solution.filter((each) => offered.includes(each)), ...offered])) {
    match.answer(LEARNER, key);
    let end = ending(lesson, match);
    for (let asked = match.decision(OPPONENT); !end && asked; asked = match.decision(OPPONENT)) {
      match.answer(OPPONENT, wishedFor(lesson.wishes ?? [], asked.keys));
      end = ending(lesson, match);
    }
    const reaches = end ? end === 'met' : wayOn(lesson, match) !== undefined;
    match.rewind(...moment);
    if (reaches) return key;
  }
  return undefined;
}

export function judge(
  game: GameKind<Unlimited>,
  lesson: Lesson,
  answers: readonly (readonly [Seat, string])[],
): Verdict {
  // No lesson draws on chance, so any seed plays as the table does.
  const match = new Match(game.rules, originOf(game, { start: { position: positionOf(lesson) } }), String);
  for (const [seat, key] of answers) {
    match.answer(seat, key);
    const state = ending(lesson, match);
    if (state) return { state };
  }
  if (!match.deciding.includes(LEARNER)) return { state: 'open' };
  const next = wayOn(lesson, match);
  // A doomed action is left to finish, so that the learner sees why.
  return next || match.current.answers.length > 0 ? { state: 'open', next } : { state: 'lost' };
}
