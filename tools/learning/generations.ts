/** Training: play with the weights so far, learn from the latest games, and again. */
import { network, type Weights } from '../../src/bots/network.ts';
import { Random } from '../../src/core/random.ts';
import { pick } from './decks.ts';
import { Learner } from './learner.ts';
import type { Episode, SelfPlay } from './self-play.ts';
import type { Subject } from './subjects.ts';
import { type Example, examplesOf } from './targets.ts';
import { type Crew, runsOf } from './threads.ts';

/** The first weights come from random play, which costs next to nothing. */
const RANDOM_GAMES = 2000;
const GAMES_A_TASK = 25;
/** The targets are worked out anew for each lesson, with what the one before has taught. */
const LESSONS = 8;
const EXAMPLES_A_LESSON = 20_000;
/** Positions of one game are much alike, so one in so many is used. */
const THINNING = 3;
/** This many of Unlimited take about 1 GB. */
const MOST_GENERATIONS_KEPT = 20;
const FIRST_RATE = 1.5e-3;
const LAST_RATE = 2e-4;

function lessonFrom(subject: Subject, weights: Weights, episodes: readonly Episode[], random: Random): Example[] {
  const score = network(weights);
  const scratch = subject.layout.blank();
  const examples: Example[] = [];
  while (examples.length < EXAMPLES_A_LESSON) {
    const all = examplesOf(pick(episodes, random), score, subject.patience, scratch);
    examples.push(...all.filter(() => random.below(THINNING) === 0));
  }
  random.shuffle(examples);
  return examples;
}

export interface Progress {
  readonly generation: number;
  readonly weights: Weights;
  readonly error: number;
}

export async function* generationsOf(
  subject: Subject,
  seed: string,
  crew: Crew<SelfPlay, Episode[]>,
): AsyncGenerator<Progress> {
  const random = Random.from(seed);
  const played: Episode[][] = [];
  let learner: Learner | undefined;
  for (let generation = 0; generation <= subject.generations; generation++) {
    const weights = learner?.weights;
    const tasks = runsOf(weights ? subject.gamesEach : RANDOM_GAMES, GAMES_A_TASK).map((games) => ({
      game: subject.game.id,
      weights,
      seeds: games.map((game) => `${seed} ${generation} ${game}`),
    }));
    played.push((await crew.run(tasks)).flat());
    // Older games were played worse, so only the later half is kept.
    if (played.length > Math.min(MOST_GENERATIONS_KEPT, 1 + generation / 2)) played.shift();
    const episodes = played.flat();
    const size = subject.layout.blank().length;
    const sample = episodes.map(({ features }) => features.subarray(size * random.below(features.length / size)));
    learner ??= new Learner(subject.layout.names, subject.hidden, sample, random);
    const done = generation / subject.generations;
    let error = 0;
    for (let lesson = 0; lesson < LESSONS; lesson++) {
      const examples = lessonFrom(subject, learner.weights, episodes, random);
      error += learner.learn(examples, FIRST_RATE + done * (LAST_RATE - FIRST_RATE), 50 + 1000 * done) / LESSONS;
    }
    yield { generation, weights: learner.weights, error };
  }
}
