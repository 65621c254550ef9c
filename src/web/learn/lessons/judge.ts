/**
 * Says how a lesson stands. Its opponent is predictable and its position small, so whether the goal can still be met
 * is found by trying everything that the learner could do. Lessons therefore need no list of ways to fail.
 */
import { Match } from '../../../core/match.ts';
import type { GameTypes, Seat } from '../../../core/rules.ts';
import { originOf } from '../../../table/start.ts';
import { LEARNER, practiceSeed, wishedFor } from '../practice-table.ts';
import type { Lesson, School } from './school.ts';

export interface Verdict {
  readonly state: 'open' | 'met' | 'lost';
  /** The learner's next answer on a way to the goal. An open lesson without one needs Back, or the opponent to move. */
  readonly next?: string | undefined;
  /** The answer after that, since one button may give both. */
  readonly second?: string | undefined;
}

const isBetweenActions = (match: Match<GameTypes>): boolean => match.current.answers.length === 0;
const rivalAsked = ({ deciding }: Match<GameTypes>): Seat | undefined => deciding.find((seat) => seat !== LEARNER);

/** How the lesson has ended, if it has. It is judged only between actions. */
function ending(school: School, lesson: Lesson, match: Match<GameTypes>): 'met' | 'lost' | undefined {
  if (!isBetweenActions(match)) return undefined;
  const { result } = match;
  const view = match.view('all');
  const over = result !== undefined || school.isOver(view);
  if (lesson.goal({ view, result, over })) return 'met';
  return over ? 'lost' : undefined;
}

/** The learner's answers on a way to the goal. The match is left as it was. */
function wayOn(school: School, lesson: Lesson, match: Match<GameTypes>, hopeless: Set<string>): string[] | undefined {
  const print = isBetweenActions(match) ? school.fingerprint?.(match.view('all')) : undefined;
  if (print && hopeless.has(print)) return undefined;
  const moment = [match.steps.length, match.current.answers.length] as const;
  const prompt = school.worthTrying && match.prompt(LEARNER);
  const offered = (prompt && school.worthTrying?.(prompt)) ?? match.decision(LEARNER)?.keys ?? [];
  // Trying the written solution first keeps the advice free of needless moves.
  for (const key of new Set([...lesson.solution.filter((each) => offered.includes(each)), ...offered])) {
    match.answer(LEARNER, key);
    let end = ending(school, lesson, match);
    for (let seat = rivalAsked(match); !end && seat !== undefined; seat = rivalAsked(match)) {
      match.answer(seat, wishedFor(lesson.wishes ?? [], match.decision(seat)?.keys ?? []));
      end = ending(school, lesson, match);
    }
    const rest = end ? end === 'met' && [] : wayOn(school, lesson, match, hopeless);
    match.rewind(...moment);
    if (rest) return [key, ...rest];
  }
  if (print) hopeless.add(print);
  return undefined;
}

export function judge(school: School, lesson: Lesson, answers: readonly (readonly [Seat, string])[]): Verdict {
  const { game } = school;
  const match = new Match(game.rules, originOf(game, { start: school.startOf(lesson) }), practiceSeed);
  for (const [seat, key] of answers) {
    match.answer(seat, key);
    const state = ending(school, lesson, match);
    if (state) return { state };
  }
  if (!match.deciding.includes(LEARNER)) return { state: 'open' };
  const [next, second] = wayOn(school, lesson, match, new Set()) ?? [];
  // A doomed action is left to finish, so that the learner sees why.
  return next || !isBetweenActions(match) ? { state: 'open', next, second } : { state: 'lost' };
}
