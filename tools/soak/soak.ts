/** Seeded random games against the invariants. A game's seed is all that is needed to play it again. */
import { Random } from '../../src/core/random.ts';
import type { GameTypes } from '../../src/core/rules.ts';
import { checkGoingBack, checkSteps } from './costly.ts';
import { checkShortcuts, type Trace, tracing } from './shortcuts.ts';
import type { ScriptStep, Subject } from './subject.ts';
import { WatchedPlay } from './watched-play.ts';

export interface Fault<G extends GameTypes = GameTypes> {
  readonly seed: string;
  readonly error: Error;
  readonly setup: G['setup'];
  /** Up to the step that went wrong. */
  readonly script: readonly ScriptStep[];
}

export interface Tally {
  games: number;
  /** The games on which the costly invariants were checked too. */
  costly: number;
  /** The games that were played again without shortcuts. */
  compared: number;
  /** The games drawn by a limit on rounds or triggers. */
  limited: number;
  readonly played: Set<string>;
}

export const emptyTally = (): Tally => ({ games: 0, costly: 0, compared: 0, limited: 0, played: new Set() });

/** Errors are of one kind if they begin alike. */
export const kindOf = ({ message }: Error): string => message.replace(/[:\n].*/s, '').replace(/\d+/g, 'N');

export function soakGame<G extends GameTypes>(
  subject: Subject<G>,
  seed: string,
  tally: Tally,
  depth: 'cheap' | 'recorded' | 'costly',
  setup: G['setup'] = subject.setup(Random.from(`${seed} set-up`)),
  isCompared = depth === 'costly',
): Fault<G> | undefined {
  const { game } = subject;
  const random = Random.from(`${seed} players`);
  const state = game.rules.start(setup);
  const player = subject.player(random, tally.played);
  const trace: Trace = [];
  const play = new WatchedPlay(subject, state, isCompared ? tracing(subject, player, trace) : player);
  const script: ScriptStep[] = [];
  if (depth !== 'cheap') play.script = script;
  let reached = Number.POSITIVE_INFINITY;
  const reach = (step: number): void => {
    reached = step;
  };
  let fault: Fault<G> | undefined;
  try {
    while (!game.rules.result(state)) play.step(`${seed} ${play.steps}`);
    if (isCompared) checkShortcuts(subject, setup, seed, trace, reach);
    if (depth === 'costly') {
      checkSteps(subject, game.rules.start(setup), script, game.rules.seats(setup), reach);
      checkGoingBack(game, setup, seed, script, state);
    }
  } catch (error) {
    fault = { seed, error: error as Error, setup, script: script.slice(0, reached + 1) };
    if (depth === 'cheap') return soakGame(subject, seed, tally, 'recorded', setup, isCompared) ?? fault;
  }
  tally.games++;
  if (depth === 'costly') tally.costly++;
  if (isCompared && subject.shortcuts) tally.compared++;
  if (game.rules.result(state)?.reason === 'limit') tally.limited++;
  return fault;
}
