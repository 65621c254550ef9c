/** The `normal` bot plays itself with the weights so far, and each position is kept as both seats saw it. */
import { candidates, lookAhead } from '../../src/bots/look-ahead.ts';
import { network, type Weights } from '../../src/bots/network.ts';
import type { Bot } from '../../src/core/decision.ts';
import { playOut } from '../../src/core/playout.ts';
import { Random } from '../../src/core/random.ts';
import { botOf } from '../../src/table/games.ts';
import { pick } from './decks.ts';
import { type Subject, subjectNamed } from './subjects.ts';

/** One choice in so many is made at random, or the bot would never learn what its mistakes cost. */
const EXPLORES = 25;

export interface Episode {
  /** For each position, the features of seat 0 and then of seat 1. */
  readonly features: Uint8ClampedArray;
  /** For each position, whether a choice made at random led to it. */
  readonly explored: readonly boolean[];
  /** For seat 0: 1 for a win, 0.5 for a draw. */
  readonly outcome: number;
}

export interface SelfPlay {
  readonly game: string;
  /** Without weights, the `random` bot plays. */
  readonly weights: Weights | undefined;
  readonly seeds: readonly string[];
}

function exploring(subject: Subject, weights: Weights, onExplore: () => void): Bot {
  const strategy = subject.strategy(network(weights));
  const normal = lookAhead({ rules: subject.game.rules, strategy });
  return {
    looksAhead: true,
    choose(decision, random) {
      const options = random.below(EXPLORES) === 0 ? candidates(strategy, decision) : [];
      if (options.length < 2) return normal.choose(decision, random);
      onExplore();
      return pick(options, random);
    },
  };
}

export function selfPlay({ game, weights, seeds }: SelfPlay): Episode[] {
  const subject = subjectNamed(game);
  const { rules } = subject.game;
  const described = subject.layout.blank();
  let hasExplored = false;
  const noteExploring = (): void => {
    hasExplored = true;
  };
  const bot = weights ? exploring(subject, weights, noteExploring) : botOf(subject.game, 'random');
  return seeds.map((seed) => {
    const state = rules.start(subject.trainingSetup(Random.from(`${seed} set-up`)));
    const rows: Uint8ClampedArray[] = [];
    const explored: boolean[] = [];
    hasExplored = false;
    const { winners } = playOut(rules, state, [bot, bot], seed, () => {
      if (rules.result(state) || !subject.isJudged(state)) return;
      for (const seat of [0, 1]) {
        subject.describe(state, seat, described);
        rows.push(described.slice());
      }
      explored.push(hasExplored);
      hasExplored = false;
    });
    const features = new Uint8ClampedArray(rows.length * described.length);
    for (const [i, row] of rows.entries()) features.set(row, i * described.length);
    return { features, explored, outcome: winners.length === 0 ? 0.5 : Number(winners.includes(0)) };
  });
}
