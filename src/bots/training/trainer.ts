/** Training on one thread: play some games with the weights so far, learn from the latest games, and again. */
import { at } from '../../core/at.ts';
import type { Guide } from '../../core/guide.ts';
import { Random } from '../../core/random.ts';
import type { GameTypes, Rules } from '../../core/rules.ts';
import type { Weights } from '../network/weights.ts';
import { Evaluator } from '../search/evaluator.ts';
import { Learner, type ValueExample } from './learner.ts';
import { type Episode, selfPlay } from './self-play.ts';

const GAMES_A_LESSON = 50;
/** So many of Unlimited take about 1.3 GB. */
const MOST_GAMES_KEPT = 5000;
const BATCH = 256;
/** Positions of one game are much alike, so one in so many is used at each reading of it. */
const THINNING = 2;
/** How many times a game is read, on average. */
const READINGS = 4;
const POLICY_EXAMPLES_A_GAME = 60;

export interface Schedule {
  readonly rate: number;
  /** How much of a position's target comes from later than the next position: the λ of TD(λ). */
  readonly lambda: number;
}

/** How the training went, on games that had not been learned from yet. */
export interface Marks {
  /** The mean squared error of the chance of winning, against the result. */
  readonly error: number;
  /** How often the policy's favourite was the search's. */
  readonly agreement: number;
}

export class Trainer<G extends GameTypes> {
  private readonly learner: Learner;
  private readonly evaluator: Evaluator<G>;
  private readonly episodes: Episode[] = [];

  constructor(rules: Rules<G>, guide: Guide<G>) {
    this.learner = new Learner(guide.vocabulary, Random.from('first weights'));
    this.evaluator = new Evaluator(rules, guide, this.learner.network);
  }

  get tables(): Weights['tables'] {
    return this.learner.network.save();
  }

  load(weights: Weights): void {
    this.learner.network.load(weights);
  }

  train(setups: readonly G['setup'][], seed: string, schedule: Schedule): Marks {
    const random = Random.from(seed);
    const marks = { error: 0, agreement: 0 };
    for (let first = 0; first < setups.length; first += GAMES_A_LESSON) {
      const played = setups
        .slice(first, first + GAMES_A_LESSON)
        .map((setup, game) => selfPlay(this.evaluator, setup, `${seed} ${first + game}`));
      for (const episode of played) marks.error += this.errorIn(episode, random) / setups.length;
      this.episodes.push(...played);
      this.episodes.splice(0, Math.max(0, this.episodes.length - MOST_GAMES_KEPT));
      // While few games are kept each is read very often, and at the full rate their luck would be learned by heart.
      const eased = { ...schedule, rate: schedule.rate * Math.sqrt(this.episodes.length / MOST_GAMES_KEPT) };
      this.fitValue(played.length, eased, random);
      marks.agreement += (this.fitPolicy(played.length, eased, random) * played.length) / setups.length;
    }
    return marks;
  }

  private errorIn({ positions, outcome }: Episode, random: Random): number {
    const seen = at(positions, 0);
    const sample = Array.from({ length: 8 }, () => seen[random.below(seen.length)]).filter((position) => !!position);
    return sample.reduce((sum, position) => sum + (this.learner.chanceIn(position) - outcome) ** 2 / sample.length, 0);
  }

  /** What the value should have been: a blend of what it is later in the game and of the result. */
  private addExamples(examples: ValueExample[], episode: Episode, lambda: number, random: Random): void {
    const seat = random.below(episode.positions.length);
    const positions = at(episode.positions, seat);
    let target = seat === 0 ? episode.outcome : 1 - episode.outcome;
    let followsExploring = false;
    for (let i = positions.length - 1; i >= 0; i--) {
      const position = at(positions, i);
      const chance = this.learner.chanceIn(position);
      // What follows a choice made only to try it says nothing of the position before it.
      if (!followsExploring && random.below(THINNING) === 0) examples.push({ position, target });
      target = followsExploring ? chance : lambda * target + (1 - lambda) * chance;
      followsExploring = at(episode.explored, i);
    }
  }

  private fitValue(games: number, { rate, lambda }: Schedule, random: Random): void {
    const examples: ValueExample[] = [];
    for (let left = 2 * READINGS * games; left > 0; left--)
      this.addExamples(examples, this.recall(random), lambda, random);
    random.shuffle(examples);
    const size = Math.ceil(examples.length / Math.ceil(examples.length / BATCH));
    for (let from = 0; from < examples.length; from += size)
      this.learner.fitValue(examples.slice(from, from + size), rate);
  }

  private fitPolicy(games: number, { rate }: Schedule, random: Random): number {
    const batches = Math.ceil((POLICY_EXAMPLES_A_GAME * games) / BATCH);
    let agreement = 0;
    for (let left = batches; left > 0; left--) {
      const batch = Array.from({ length: BATCH }, () => {
        const { choices } = this.recall(random);
        return choices[random.below(choices.length)] ?? [];
      }).flat();
      if (batch.length > 0) agreement += this.learner.fitPolicy(batch, 4 * rate) / batches;
    }
    return agreement;
  }

  private recall(random: Random): Episode {
    return at(this.episodes, random.below(this.episodes.length));
  }
}
