/**
 * Every way through a step, those that stray least from the hints first (a limited-discrepancy search). Plain
 * depth-first order would spend the whole budget under one early answer that a hint got wrong.
 */
import type { Game } from '../rules/state.ts';
import { Attempt, type Manner } from './attempt.ts';
import type { Step } from './case.ts';

interface Branch {
  readonly parent: readonly number[];
  readonly fork: number;
  readonly alternative: number;
}

/** Each attempt is yielded before it has run, and must be run before the next is asked for. */
export function* attemptsAt(game: Game, step: Step, manner: Manner = 'loose'): Generator<Attempt> {
  const byCost: (Branch | undefined)[][] = [[undefined]];
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const branch of byCost[cost] ?? []) {
      const path = branch ? [...branch.parent.slice(0, branch.fork), branch.alternative] : [];
      const attempt = new Attempt(game, step, path, manner);
      yield attempt;
      for (const [fork, costs] of attempt.forks.entries()) {
        if (fork < path.length) continue;
        for (const [alternative, extra] of costs.entries()) {
          if (alternative === 0) continue;
          const branches = byCost[cost + extra] ?? [];
          byCost[cost + extra] = branches;
          branches.push({ parent: attempt.taken, fork, alternative });
        }
      }
    }
  }
}
