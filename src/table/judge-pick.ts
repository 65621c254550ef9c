/** Whether one pick of a recorded game was costly. */
import { Node, searchTree } from '../bots/search/tree.ts';
import { at } from '../core/at.ts';
import type { Decision } from '../core/decision.ts';
import type { Match } from '../core/match.ts';
import type { Random } from '../core/random.ts';
import type { GameTypes, Seat } from '../core/rules.ts';
import type { Text } from '../core/text.ts';
import { lineOfPlay, trialOf } from './advice.ts';
import type { GameKind } from './games.ts';
import type { PlayedStep } from './record.ts';

/** A smaller loss than this is within the judge's own error. */
export const LEAST_LOSS = 0.03;
/** The search's work for a first look at a pick, and how many times that a pick that looks costly gets. */
const WORK = 400_000;
const SECOND_OPINIONS = 4;
/** In the second look, the odds that the search gives to the options that are not being compared. */
const OTHERS_ODDS = 0.02;

export interface CostlyPick {
  readonly preferred: readonly Text[];
  /** The seat's chance of winning after the move played, and how much higher the preferred one leaves it. */
  readonly chance: number;
  readonly loss: number;
}

export interface Judging<G extends GameTypes> {
  readonly game: GameKind<G>;
  readonly random: Random;
  /** Scales the search. */
  readonly effort: number;
}

const indexOfBest = (values: readonly number[]): number => values.indexOf(Math.max(...values));

/** As in the play of `hard`: a tree tells little where luck comes next. */
const suitsTree = <G extends GameTypes>({ guide }: GameKind<G>, { state }: Decision<G>): boolean =>
  !guide.rolloutMoves && !guide.isHorizon(state);

/** The option that the search prefers, and its chance after each. It looks hardest at those `compared`. */
function searched<G extends GameTypes>(
  { game, random, effort }: Judging<G>,
  decision: Decision<G>,
  looks: number,
  compared?: readonly number[],
): { best: number; chances: number[] } {
  const { state, question } = decision;
  const evaluator = game.evaluator();
  const choices = suitsTree(game, decision) ? evaluator.choices(state, question) : [];
  if (choices.length < 2) {
    const opinions = Array.from({ length: looks }, () => game.judge.weigh(decision, random));
    const chances = question.options.map(
      (_, option) => opinions.reduce((sum, each) => sum + at(each, option), 0) / looks,
    );
    return { best: indexOfBest(chances), chances };
  }
  const identities = game.guide.identities(state, question);
  const root = new Node();
  const oddsOf = (identity: number): number =>
    compared?.some((option) => identities[option] === identity) ? 1 : OTHERS_ODDS;
  if (compared) root.children = new Map(choices.map(({ identity }) => [identity, new Node(oddsOf(identity))]));
  const best = searchTree(evaluator, decision, choices, root, random, looks * effort * WORK).option;
  // An option that the search never tried is taken to be bad, until a second look has made it try.
  const chances = identities.map((identity) => Math.max(0, Math.min(1, root.children?.get(identity)?.worth || 0)));
  const isTried = (option: number): boolean => (root.children?.get(at(identities, option))?.visits ?? 0) > 0;
  return {
    best,
    chances: chances.map((chance, option) => (!compared || isTried(option) ? chance : at(chances, best))),
  };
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

/** Judges the first of `answers`, which are the rest of a step, before it is given. */
export function judgePick<G extends GameTypes>(
  judging: Judging<G>,
  match: Match<G>,
  answers: PlayedStep['answers'],
): CostlyPick | undefined {
  const [seat, key] = at(answers, 0);
  const decision = match.decision(seat);
  const picked = decision?.keys.indexOf(key) ?? -1;
  if (!decision || picked < 0 || decision.keys.length < 2) return undefined;
  const { best, chances: first } = searched(judging, decision, 1);
  if (at(first, best) - at(first, picked) < LEAST_LOSS) return undefined;

  // The best of many noisy figures is flattered, so the loss is measured on deals that played no part in choosing it.
  const { chances } = searched(judging, decision, SECOND_OPINIONS, [best, picked]);
  if (at(chances, best) - at(chances, picked) < LEAST_LOSS) return undefined;
  // A seat that goes straight on may only have put the better move off.
  const onward = decisionAfter(match, seat, answers);
  const later = onward && searched(judging, onward, SECOND_OPINIONS);
  const chance = Math.max(at(chances, picked), later ? at(later.chances, later.best) : 0);
  const loss = at(chances, best) - chance;
  if (loss < LEAST_LOSS) return undefined;
  const choose = (next: Decision<G>, picks: number): number => (picks === 0 ? best : searched(judging, next, 1).best);
  return { preferred: lineOfPlay(judging.game, match, seat, choose), chance, loss };
}
