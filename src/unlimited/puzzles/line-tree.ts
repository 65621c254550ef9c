/**
 * Every way to play out one action phase with all cards known. The bots' solver stops at the first win; this counts the
 * wins, which says how hard a puzzle is and which defence is the most stubborn. It needs no weights, so its answers
 * change only with the rules.
 */
import { POINTLESS } from '../../core/guide.ts';
import { widened } from '../../core/hash.ts';
import type { Host, Seat } from '../../core/rules.ts';
import { copyGame } from '../rules/copy.ts';
import type { Question } from '../rules/questions.ts';
import { type Game, NO_HOST } from '../rules/state.ts';
import { step } from '../rules/step.ts';
import { fingerprint } from '../strategy/fingerprints.ts';
import { guide } from '../strategy/guide.ts';

export const SOLVER: Seat = 0;

/** What is left to the solver against the defence that leaves least. */
export interface Outlook {
  /** How many sequences of picks win. Counting stops once it is past `mostLines`. */
  readonly lines: number;
  /** The chance that picks made at random win. */
  readonly odds: number;
  /** The solver's actions in the shortest of the lines. */
  readonly actions: number;
}

export interface Branch extends Outlook {
  readonly option: number;
}

export interface TreeLimits {
  /** With 0, it only asks whether there is a win. */
  readonly mostLines: number;
  /** Past so many moves tried, whatever is still unknown counts as lost, and `isSpent` is set. */
  readonly mostTries: number;
  /** Whether the solver may take an option. By default, any. */
  allows?(question: Question, option: number): boolean;
}

/** A run of picks whose order is of no account, and the sets of them that have been tried. */
interface Run {
  readonly picked: number;
  readonly tried: Set<number>;
}

const LOST: Outlook = { lines: 0, odds: 0, actions: Infinity };
const WON: Outlook = { lines: 1, odds: 1, actions: 0 };
/** Thrown through the rules code. Not Errors, which would cost a stack trace each time. */
const [ASKED, CHANCE] = [Symbol('asked'), Symbol('chance')];

const needsLuck = (): never => {
  throw CHANCE;
};

/** The quickest win for the solver; for the defender, the reply that leaves fewest, and then holds out longest. */
export function bestBranch(branches: readonly Branch[], seat: Seat): Branch | undefined {
  const order = (a: Branch, b: Branch): number =>
    seat === SOLVER ? a.actions - b.actions || b.odds - a.odds : a.lines - b.lines || b.actions - a.actions;
  return branches.toSorted(order)[0];
}

export class LineTree {
  tries = 0;
  private readonly limits: TreeLimits;
  private readonly known = new Map<number, Outlook>();

  constructor(limits: TreeLimits) {
    this.limits = limits;
  }

  get isSpent(): boolean {
    return this.tries > this.limits.mostTries;
  }

  /** Of a state between actions. */
  outlook(game: Game): Outlook {
    if (game.result) return game.result.winners.includes(SOLVER) ? WON : LOST;
    if (game.next !== 'action') return LOST;
    const print = fingerprint(game);
    let outlook = this.known.get(print);
    if (!outlook) {
      // A line that comes back to this state gains nothing by it.
      this.known.set(print, LOST);
      outlook = this.outlookAfter(game, []);
      this.known.set(print, outlook);
    }
    return outlook;
  }

  /** After the first picks of the next action, as indexes of options. A move that needs luck is no sure win. */
  outlookAfter(start: Game, picks: readonly number[], run?: Run): Outlook {
    this.tries++;
    if (this.isSpent) return LOST;
    const { game, question, hasFinished } = played(start, picks);
    if (hasFinished) {
      const rest = this.outlook(game);
      return start.active === SOLVER ? { ...rest, actions: rest.actions + 1 } : rest;
    }
    if (!question) return LOST;
    const branches = this.branches(start, picks, game, question, run);
    const best = bestBranch(branches, question.seat) ?? LOST;
    if (question.seat !== SOLVER || best.lines === 0) return best;
    const total = (field: 'lines' | 'odds'): number => branches.reduce((sum, branch) => sum + branch[field], 0);
    return { lines: total('lines'), odds: total('odds') / branches.length, actions: best.actions };
  }

  /** One for each different option of the question that follows `picks`, until the answer is clear. */
  branches(start: Game, picks: readonly number[], game: Game, question: Question, outer?: Run): Branch[] {
    const { mostLines, allows } = this.limits;
    const identities = guide.identities(game, question);
    const isFirst = !('picked' in question && question.picked?.length);
    const run = guide.isUnordered(question)
      ? (!isFirst && outer) || { picked: 0, tried: new Set<number>() }
      : undefined;
    const branches: Branch[] = [];
    let lines = 0;
    for (const [option, identity] of identities.entries()) {
      // Names of no card in the game are all alike, so one stands for them.
      if (identities.indexOf(identity) !== option || (identity === POINTLESS && question.kind === 'action')) continue;
      if (question.seat === SOLVER && allows?.(question, option) === false) continue;
      const next = run && { picked: run.picked + widened(identity), tried: run.tried };
      if (next?.tried.has(next.picked)) continue;
      next?.tried.add(next.picked);
      const branch = { ...this.outlookAfter(start, [...picks, option], next), option };
      branches.push(branch);
      lines += branch.lines;
      if (question.seat === SOLVER ? lines > mostLines : branch.lines === 0) break;
    }
    // Every order of these picks has been tried elsewhere in the run, so it decides nothing here.
    if (branches.length === 0 && question.seat !== SOLVER) return [{ ...WON, lines: Infinity, option: 0 }];
    return branches;
  }
}

/** Plays an action on a copy, as far as its picks go. */
function played(start: Game, picks: readonly number[]): { game: Game; question?: Question; hasFinished: boolean } {
  const game = copyGame(start);
  let used = 0;
  let open: Question | undefined;
  const choose = (question: Question): number => {
    if (used < picks.length) return picks[used++] as number;
    open = question;
    throw ASKED;
  };
  const chooseAll = (questions: readonly Question[]): number[] => questions.map(choose);
  const host: Host<Question> = { ...NO_HOST, choose, chooseAll, chance: { below: needsLuck, shuffle: needsLuck } };
  try {
    step(game, host);
    return { game, hasFinished: true };
  } catch (thrown) {
    if (thrown !== ASKED && thrown !== CHANCE) throw thrown;
    return { game, ...(open && { question: open }), hasFinished: false };
  }
}
