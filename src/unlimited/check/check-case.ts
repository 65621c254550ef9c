/** Checks one case: searches the engine's real decisions for a way to each recorded outcome in turn. */
import { InputError } from '../../core/input-error.ts';
import { type LogLine, lineFor, plainText } from '../../core/text.ts';
import { type Difference, differencesBetween, distance } from '../positions/differences.ts';
import { adoptDeckOrder, editPosition } from '../positions/edit-position.ts';
import { isPlayableId, loadPosition, nameOfId } from '../positions/load-position.ts';
import { idsIn, type Position } from '../positions/position.ts';
import { changed } from '../positions/read-position.ts';
import { boardOf } from '../positions/write-position.ts';
import { legalActions } from '../rules/actions.ts';
import { copyGame } from '../rules/copy.ts';
import type { Game } from '../rules/state.ts';
import { Attempt, attemptsAt, type Manner } from './attempt.ts';
import type { Case, Step } from './case.ts';
import { describeHints, describeLiberty, describeMove } from './describe.ts';
import { watchInvariants } from './invariants.ts';
import { isMove, legalDifferences, legalIn, moveOf } from './legal.ts';
import { hiddenStateOf } from './likeness.ts';
import { breachOfNever } from './never.ts';
import { anyWayAgrees, offerDifferences } from './offers.ts';
import { Path } from './path.ts';

/** Runs of the engine: to find a step's outcome, to find it again by another way, and for all going back. */
type Budget = Readonly<Record<'step' | 'anotherWay' | 'goingBack', number>>;
/** A shallow search comes first, so that a wide step cannot use up the runs that going back to an earlier one needs. */
const SHALLOW: Budget = { step: 300, anotherWay: 100, goingBack: 2000 };
const DEEP: Budget = { step: 10_000, anotherWay: 400, goingBack: 6000 };

export interface Finding {
  readonly id: string;
  /** Counted from 1; 0 is the start. */
  readonly step: number;
  readonly action: string;
  readonly differences: readonly Difference[];
}

export interface Failure extends Finding {
  readonly reason: string;
  readonly picks: string;
  /** Of the nearest outcome. */
  readonly log: readonly string[];
}

export type Verdict =
  | { readonly kind: 'passed'; readonly offers: readonly Finding[] }
  | { readonly kind: 'failed'; readonly failure: Failure }
  | { readonly kind: 'unsupported'; readonly cards: readonly string[] };

type Miss = Pick<Failure, 'reason'> & Partial<Pick<Failure, 'differences' | 'log'>>;

const READER = { you: undefined, names: ['Player 0', 'Player 1'] };

function logOf(game: Game, step: Step, path: readonly number[], manner: Manner): string[] {
  const lines: LogLine[] = [];
  try {
    new Attempt(game, step, new Path(path), manner, (line) => lines.push(line)).run();
  } catch {
    // The error is in the failure already; the log shows how far the step got.
  }
  return lines.map((line) => '  '.repeat(line.depth) + plainText(lineFor(line, 'all').text, READER));
}

const namedDifferences = (expected: Position, game: Game, shuffled = false): Difference[] =>
  differencesBetween(expected, boardOf(game), { shuffled, name: nameOfId });

const withoutStats = (position: Position): Position => ({
  ...position,
  players: position.players.map((side) => ({
    ...side,
    units: side.units.map((unit) => ({ ...unit, power: 0, hp: 0 })),
  })),
});

function missBeforeActing(game: Game, step: Step): Miss | undefined {
  if (game.result) return { reason: 'the game is already over' };
  if (game.active !== step.player) return { reason: `it is player ${game.active}'s turn` };
  const differences = step.legal ? legalDifferences(step.legal, legalIn(game), nameOfId) : [];
  if (differences.length > 0) return { reason: 'the legal actions differ', differences };
  const actions = legalActions(game, game.active);
  if (actions.some((action) => isMove(action, step))) return undefined;
  const moves = new Set(actions.map((action) => describeMove(moveOf(action))));
  return { reason: `we do not offer this action, only: ${[...moves].join('; ')}` };
}

class CaseSearch {
  /** The first miss at the furthest step reached. */
  failure: Failure | undefined;
  readonly offers: Finding[] = [];
  passed = false;
  cutShort = false;
  crashed = false;
  /** Of a search that passed: the first answer on its way that a strict one may not give. */
  liberty: Failure | undefined;
  private readonly manner: Manner;
  private readonly subject: Case;
  private readonly budget: Budget;
  private spare: number;
  private readonly deadEnds = new Set<string>();

  constructor(subject: Case, budget: Budget, manner: Manner) {
    this.subject = subject;
    this.manner = manner;
    this.budget = budget;
    this.spare = budget.goingBack;
  }

  /** Whether the steps from `index` on can all be followed. */
  follow(game: Game, index: number): boolean {
    const step = this.subject.steps[index];
    if (!step) return true;
    try {
      const miss = step.do === 'edit' ? undefined : missBeforeActing(game, step);
      if (miss) return this.fail(index + 1, () => miss);
      if (step.do === 'edit') return this.edit(copyGame(game), step, index);
      const breach = step.never.length > 0 ? breachOfNever(game, step) : undefined;
      if (breach)
        return this.crash(
          index + 1,
          new InputError(breach.reason),
          breach.path && logOf(game, step, breach.path, 'loose'),
        );
      return step.isOpen || this.act(game, step, index);
    } catch (error) {
      return this.crash(index + 1, error);
    }
  }

  fail(step: number, miss: () => Miss): false {
    if (this.failure && this.failure.step >= step) return false;
    this.failure = this.failureAt(step, miss());
    return false;
  }

  /** An error or a forbidden outcome is a fault on whatever path it lies, so it ends the search. */
  crash(step: number, error: unknown, log: string[] = []): false {
    this.failure = undefined;
    this.spare = 0;
    this.crashed = true;
    const stack = error instanceof Error ? error.stack : String(error);
    return this.fail(step, () => ({ reason: error instanceof InputError ? error.message : `${stack}`, log }));
  }

  private failureAt(step: number, miss: Miss): Failure {
    const picks = describeHints(this.subject.steps[step - 1]?.picks ?? []);
    return { ...this.finding(step, []), picks, log: [], ...miss };
  }

  private finding(step: number, differences: readonly Difference[]): Finding {
    const recorded = this.subject.steps[step - 1];
    const player = recorded?.player === undefined ? '' : `player ${recorded.player}: `;
    return { id: this.subject.id, step, action: recorded ? player + describeMove(recorded) : 'start', differences };
  }

  private edit(game: Game, step: Step, index: number): boolean {
    editPosition(game, step.after);
    // An edit is a setting, so the power and HP that follow from it are not observed until the next action.
    const [expected, actual] = [withoutStats(step.after), withoutStats(boardOf(game))];
    const differences = differencesBetween(expected, actual, { name: nameOfId });
    if (differences.length === 0) return this.follow(game, index + 1);
    return this.fail(index + 1, () => ({ reason: 'the position differs after the edit', differences }));
  }

  private act(game: Game, step: Step, index: number): boolean {
    let nearest: { attempt: Attempt; distance: number } | undefined;
    let left = this.budget.step;
    let tried = 0;
    const brokenIn = watchInvariants(game);
    for (const attempt of attemptsAt(game, step, this.manner)) {
      if (left-- <= 0 || (this.failure && this.spare-- <= 0)) {
        this.cutShort = true;
        break;
      }
      tried++;
      try {
        const broken = brokenIn(attempt.run().game);
        if (broken)
          return this.crash(
            index + 1,
            `an invariant is broken. ${broken}`,
            logOf(game, step, attempt.path.taken, this.manner),
          );
      } catch (error) {
        return this.crash(index + 1, error, logOf(game, step, attempt.path.taken, this.manner));
      }
      const off = distance(differencesBetween(step.after, boardOf(attempt.game), { shuffled: step.random }));
      if (!nearest || off < nearest.distance) nearest = { attempt, distance: off };
      if (off > 0) continue;
      if (this.carryOn(game, attempt, step, index)) return true;
      left = Math.min(left, this.budget.anotherWay);
    }
    if (!nearest || nearest.distance === 0) return false;
    const { attempt } = nearest;
    const ways = tried === 1 ? 'the only way' : `the nearest of ${left < 0 ? 'the first ' : ''}${tried} ways`;
    return this.fail(index + 1, () => ({
      reason: `the outcome differs (${ways})`,
      differences: namedDifferences(step.after, attempt.game, step.random),
      log: logOf(game, step, attempt.path.taken, this.manner),
    }));
  }

  private carryOn(before: Game, attempt: Attempt, step: Step, index: number): boolean {
    const { game } = attempt;
    const offers = offerDifferences(step, attempt);
    if (step.random && !game.result) adoptDeckOrder(game, step.after);
    const state = (): string => `${index} ${hiddenStateOf(game)}`;
    if (this.failure && this.deadEnds.has(state())) return false;
    if (!this.follow(game, index + 1)) {
      this.deadEnds.add(state());
      return false;
    }
    if (attempt.liberty) {
      const reason = `the outcome is reached only by leaving the picks: ${describeLiberty(attempt.liberty)}`;
      this.liberty = this.failureAt(index + 1, { reason, log: logOf(before, step, attempt.path.taken, this.manner) });
    }
    if (offers.length > 0 && !anyWayAgrees(before, step)) this.offers.unshift(this.finding(index + 1, offers));
    return true;
  }
}

function searchCase(subject: Case, ids: Set<string>, budget: Budget, manner: Manner): CaseSearch {
  const search = new CaseSearch(subject, budget, manner);
  try {
    const game = loadPosition(subject.start, ids);
    const differences = namedDifferences(subject.start, game);
    if (differences.length > 0) search.fail(0, () => ({ reason: 'the position differs', differences }));
    else if (game.lasting.length < subject.start.lasting.length)
      search.fail(0, () => ({ reason: 'a lasting effect names a card that is not there' }));
    else search.passed = search.follow(game, 0);
  } catch (error) {
    search.crash(0, error);
  }
  return search;
}

function searchDeepening(subject: Case, ids: Set<string>, manner: Manner): CaseSearch {
  const search = searchCase(subject, ids, SHALLOW, manner);
  return !search.passed && search.cutShort && !search.crashed ? searchCase(subject, ids, DEEP, manner) : search;
}

/** Where a strict check fails and a loose one gets further, what the loose one had to do says most about why. */
function explained(failure: Failure, subject: Case, ids: Set<string>): Failure {
  const loose = searchCase({ ...subject, steps: subject.steps.slice(0, failure.step) }, ids, SHALLOW, 'noting');
  return (loose.passed && loose.liberty) || failure;
}

export function checkCase(subject: Case, { strict = false }: { strict?: boolean | undefined } = {}): Verdict {
  const ids = idsIn([subject.start, ...subject.steps.map(({ after }) => after)]);
  for (const { never } of subject.steps)
    for (const id of idsIn(never.map((outcome) => changed(subject.start, outcome)))) ids.add(id);
  const cards = [...ids].filter((id) => !isPlayableId(id));
  if (cards.length > 0) return { kind: 'unsupported', cards };
  const search = searchDeepening(subject, ids, strict ? 'strict' : 'loose');
  if (search.passed) return { kind: 'passed', offers: search.offers };
  if (!search.failure) throw new Error(`${subject.id} failed without a reason`);
  return {
    kind: 'failed',
    failure: strict && !search.crashed ? explained(search.failure, subject, ids) : search.failure,
  };
}
