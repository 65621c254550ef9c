/** The network plays itself, one move ahead, and keeps what there is to learn from the game. */
import type { Bot, Decision } from '../../core/decision.ts';
import { mix } from '../../core/hash.ts';
import { playOut } from '../../core/playout.ts';
import { Random } from '../../core/random.ts';
import { type GameTypes, pointsFor, type Seat } from '../../core/rules.ts';
import type { Evaluator } from '../search/evaluator.ts';
import type { Line } from '../search/lines.ts';
import { bestOf, byOption, linesFor, optionOf } from '../search/one-move.ts';
import { Plan } from '../search/plan.ts';
import { type PolicyExample, softmax } from './learner.ts';

const LINES = 7;
const SHORTFALL = 3;
/** The policy learns from one question in so many. */
const LESSONS = 3;
/** The policy learns each option's value over this, in log-odds. */
const TEMPERATURE = 0.08;
/** So that a game that is won outright does not make the policy's targets infinitely sharp. */
const SUREST = 8;
/**
 * In each game, each seat is curious about one card in so many, and uses it even where that looks this much worse.
 * A card that is used anyway loses nothing by it, so the cost goes to those that are being ignored.
 */
const CURIOUS_ABOUT = 8;
const CURIOSITY = 0.3;
/** One choice in so many is made at random, or the network would never learn what a blunder costs. */
const BLUNDERS = 70;
/** A choice that looks no more than this much worse than the best is taken as ordinary play. */
const NEGLIGIBLE = 0.05;

export interface Episode {
  /** For each seat, of one or two, each position between moves as it knew it. */
  readonly positions: readonly Int32Array[][];
  /** For each position, whether a choice made only to try it led there. */
  readonly explored: readonly boolean[];
  /** For seat 0: 1 for a win, 0.5 for a draw. */
  readonly outcome: number;
  readonly choices: readonly PolicyExample[];
}

function encoded<G extends GameTypes>({ guide, network }: Evaluator<G>, state: G['state'], seat: Seat): Int32Array {
  guide.describe(state, seat, network.position);
  network.position.finish();
  return network.position.copy();
}

function lessonOf<G extends GameTypes>(
  evaluator: Evaluator<G>,
  { state, question }: Decision<G>,
  lines: readonly Line<G>[],
): PolicyExample {
  const item = evaluator.network.option;
  const options = lines.map((line) => {
    item.clear();
    item.begin(0);
    evaluator.guide.describeOption(state, question, optionOf(line), item);
    return item.copy();
  });
  const targets = softmax(lines.map(({ value }) => Math.max(-SUREST, Math.min(SUREST, value)) / TEMPERATURE));
  return { position: encoded(evaluator, state, question.seat), options, targets };
}

export function selfPlay<G extends GameTypes>(evaluator: Evaluator<G>, setup: G['setup'], seed: string): Episode {
  const { rules, guide } = evaluator;
  const taste = Random.from(`${seed} curiosity`).below(2 ** 30);
  const positions: Int32Array[][] = Array.from({ length: rules.seats(setup) }, () => []);
  const explored: boolean[] = [];
  const choices: PolicyExample[] = [];
  let hasExplored = false;
  let plan: Plan<G> | undefined;

  function choose(decision: Decision<G>, random: Random): number {
    const { question, state } = decision;
    const open = evaluator.choices(state, question);
    if (open.length === 1) return open[0]?.option ?? 0;
    const isLesson = random.below(LESSONS) === 0;
    const planned = isLesson ? undefined : plan?.next(decision, open);
    if (planned) return planned.option;
    const isTried = (card: number): boolean => (mix(taste + question.seat, card) >>> 0) % CURIOUS_ABOUT === 0;
    const leaning = (option: number): number => guide.leaning(question, option, isTried);
    // A lesson looks at one option beside the likely ones, so that the policy can be proved wrong.
    const outsider = isLesson ? 1 + random.below(open.length - 1) : 0;
    const insists = (option: number, rank: number): boolean => rank === outsider || leaning(option) > 0;
    const breadth = { lines: LINES, shortfall: SHORTFALL, insists };
    const lines = byOption(linesFor(evaluator, decision, random, breadth, Math.ceil(guide.deals(question) / 2)));
    if (lines.length > 1 && isLesson) choices.push(lessonOf(evaluator, decision, lines));
    const chosen =
      random.below(BLUNDERS) === 0
        ? (lines[random.below(lines.length)] as Line<G>)
        : bestOf(lines, (line) => line.value + CURIOSITY * leaning(optionOf(line)));
    hasExplored ||= lines.some(({ value }) => value > chosen.value + NEGLIGIBLE);
    plan = new Plan(decision, chosen.picks);
    return optionOf(chosen);
  }

  const bot: Bot<G> = { looksAhead: true, choose };
  const state = rules.start(setup);
  const result = playOut(rules, state, [bot, bot], seed, () => {
    if (rules.result(state) || guide.goesOn(state)) return;
    for (const [seat, seen] of positions.entries()) seen.push(encoded(evaluator, state, seat));
    explored.push(hasExplored);
    hasExplored = false;
  });
  return { positions, explored, outcome: pointsFor(result, 0), choices };
}
