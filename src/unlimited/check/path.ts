/**
 * Every way through a run of choices, those that stray least from the first alternatives first (a limited-discrepancy
 * search). Plain depth-first order would spend the whole budget under one early answer that a hint got wrong.
 */

/** More questions than this in one go can only be a loop. */
const MOST_FORKS = 5000;

export class Path {
  /** The alternative taken at each fork, and how far each of its alternatives strays. */
  readonly taken: number[] = [];
  readonly forks: (readonly number[])[] = [];
  private readonly given: readonly number[];

  /** Beyond the given alternatives it takes the first. */
  constructor(given: readonly number[]) {
    this.given = given;
  }

  fork(costs: readonly number[]): number {
    if (this.taken.length > MOST_FORKS) throw new Error(`Over ${MOST_FORKS} questions were asked in one action`);
    const alternative = this.given[this.taken.length] ?? 0;
    this.taken.push(alternative);
    this.forks.push(costs);
    return alternative;
  }

  /** A fork at which all but the first alternative stray alike. */
  among(count: number): number {
    return this.fork(Array.from({ length: count }, (_, i) => Math.min(i, 1)));
  }
}

interface Branch {
  readonly parent: readonly number[];
  readonly fork: number;
  readonly alternative: number;
}

/** Each path must be walked before the next is asked for. */
export function* waysThrough(): Generator<Path> {
  const byCost: (Branch | undefined)[][] = [[undefined]];
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const branch of byCost[cost] ?? []) {
      const given = branch ? [...branch.parent.slice(0, branch.fork), branch.alternative] : [];
      const path = new Path(given);
      yield path;
      for (const [fork, costs] of path.forks.entries()) {
        if (fork < given.length) continue;
        for (const [alternative, extra] of costs.entries()) {
          if (alternative === 0) continue;
          const branches = byCost[cost + extra] ?? [];
          byCost[cost + extra] = branches;
          branches.push({ parent: path.taken, fork, alternative });
        }
      }
    }
  }
}
