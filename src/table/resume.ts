/** Brings a record back to life, under rules that may have changed since it was written. */
import { at } from '../core/at.ts';
import { InputError } from '../core/input-error.ts';
import { Match } from '../core/match.ts';
import type { GameTypes, Rules } from '../core/rules.ts';
import type { GameKind } from './games.ts';
import { answersOf, framesOf, type GameRecord, type PlayedStep } from './record.ts';
import { originOf } from './start.ts';

export interface Resumed<G extends GameTypes> {
  readonly match: Match<G>;
  /** The state from which the match starts, and how many recorded steps lie before it. */
  readonly origin: G['state'];
  readonly from: number;
  readonly setBack: boolean;
}

export function resume<G extends GameTypes>(
  game: GameKind<G>,
  record: GameRecord,
  seedFor: (step: number) => string,
): Resumed<G> {
  const { rules } = game;
  const { steps, progress } = record;
  const played = [...steps, progress.current];
  const frames = framesOf(record);
  const startAt = (from: number, setBack: boolean): Resumed<G> => {
    const origin = from === 0 ? originOf(game, record) : rules.restore(at(steps, from - 1).checkpoint);
    // Seeds are nearly always those that would be derived again, and then need not be kept.
    const seeds = new Map(played.flatMap(({ seed }, step) => (seed === seedFor(step) ? [] : [[step, seed] as const])));
    const match = matchFrom(rules, origin, from, seeds, seedFor, setBack ? [] : played.slice(from));
    if (!setBack) {
      const agrees =
        from + match.steps.length === steps.length &&
        (steps.length === 0 || holds(rules.view(match.settled, 'all'), frames.at(-1)?.view));
      if (!agrees) throw new Error('The rules reach another position');
    }
    return { match, origin, from, setBack };
  };

  try {
    return startAt(progress.resumedAt ?? 0, false);
  } catch {
    if (progress.result) throw new InputError('This game was played under other rules. It can only be replayed.');
  }
  try {
    return startAt(steps.findLastIndex((step) => step.checkpoint) + 1, true);
  } catch (cause) {
    throw new InputError('This version cannot resume this game. It can still be replayed.', { cause });
  }
}

/** Apart from `resume`, so that the match's closure does not keep the whole record alive. */
function matchFrom<G extends GameTypes>(
  rules: Rules<G>,
  origin: G['state'],
  from: number,
  seeds: ReadonlyMap<number, string>,
  seedFor: (step: number) => string,
  played: readonly PlayedStep[],
): Match<G> {
  return new Match(rules, origin, (step) => seeds.get(from + step) ?? seedFor(from + step), played.map(answersOf));
}

/** Whether `now` says all that `recorded` does. A later version may show more without disagreeing. */
export function holds(now: unknown, recorded: unknown): boolean {
  if (recorded === undefined) return true;
  if (typeof recorded !== 'object' || recorded === null) return now === recorded;
  if (typeof now !== 'object' || now === null) return false;
  if (Array.isArray(recorded) && (now as unknown[]).length !== recorded.length) return false;
  return Object.entries(recorded).every(([key, value]) => holds((now as Record<string, unknown>)[key], value));
}
