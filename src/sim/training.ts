/**
 * Shares training out among lanes. In each round every lane plays games of its own and learns from them, starting from
 * the same weights, and the results are averaged. So only weights travel, and any number of machines can help.
 */
import { blend, type Weights } from '../bots/network/weights.ts';
import type { Marks } from '../bots/training/trainer.ts';
import { Random } from '../core/random.ts';
import type { GameId } from '../table/games.ts';
import type { Learnt, Lesson } from './lesson.ts';
import { weightsAsText, weightsFromText } from './weights-text.ts';

export interface Training {
  readonly game: GameId;
  /** Without them it starts from nothing. */
  readonly from: Weights | undefined;
  setup(random: Random): unknown;
  readonly minutes: number;
  readonly seed: string;
  /** The learning rate at first. It falls to a fifth by the end. */
  readonly rate: number;
}

export interface Classrooms {
  /** It may change during a run. */
  readonly count: number;
  play(lesson: Lesson): Promise<Learnt>;
}

export interface Round extends Marks {
  /** The mean of the latest rounds, which plays better than any one of them. */
  readonly weights: Weights;
  /** In this run so far. */
  readonly games: number;
  readonly seconds: number;
}

const LAMBDA = 0.75;
const LAST_RATE = 0.2;
const FIRST_GAMES = 4;
const MOST_GROWTH = 4;
/** Long enough to outweigh sending the weights, and short enough that the lanes do not drift apart. */
const ROUND_SECONDS = 15;
/** The mean is over about so many games, or the latest quarter of a shorter run. */
const SMOOTHED_GAMES = 15_000;

/** Yields after each round. The last one ends at about the time given. */
export async function* roundsOf(training: Training, rooms: Classrooms): AsyncGenerator<Round> {
  const { game, from, minutes, seed } = training;
  const run = crypto.randomUUID();
  const began = performance.now();
  const secondsLeft = (): number => 60 * minutes - (performance.now() - began) / 1000;
  let [latest, smoothed] = [from, from];
  let games = 0;
  let size = FIRST_GAMES;
  do {
    const rate = training.rate * (LAST_RATE + ((1 - LAST_RATE) * secondsLeft()) / (60 * minutes));
    const weights = latest && weightsAsText(latest);
    const lessons = Array.from({ length: rooms.count }, (_, room): Lesson => {
      // A run that goes on from another's weights plays other games.
      const own = `${seed} ${(from?.games ?? 0) + games} ${room}`;
      const random = Random.from(`${own} set-ups`);
      const setups = Array.from({ length: size }, () => training.setup(random));
      return { game, run, weights, setups, seed: own, schedule: { rate, lambda: LAMBDA } };
    });
    const learnt = await Promise.all(lessons.map((lesson) => rooms.play(lesson)));
    const mean = (of: (one: Learnt) => number): number => learnt.reduce((sum, one) => sum + of(one), 0) / learnt.length;
    const played = size * learnt.length;
    games += played;
    const parts = learnt.map((one) => weightsFromText(one.weights)) as [Weights, ...Weights[]];
    latest = {
      ...blend(
        parts,
        parts.map(() => 1 / parts.length),
      ),
      games: (from?.games ?? 0) + games,
    };
    // Given weights may have other rows than the learner's, so the mean starts with the first round.
    const share = Math.min(1, played / Math.min(SMOOTHED_GAMES, games / 4));
    smoothed = smoothed && games > played ? blend([latest, smoothed], [share, 1 - share]) : latest;
    const seconds = Math.min(ROUND_SECONDS, secondsLeft());
    size = Math.ceil(size * Math.min(MOST_GROWTH, (1000 * seconds) / mean(({ milliseconds }) => milliseconds)));
    const [error, agreement] = [mean(({ marks }) => marks.error), mean(({ marks }) => marks.agreement)];
    yield { weights: smoothed, games, seconds: (performance.now() - began) / 1000, error, agreement };
  } while (secondsLeft() > 1);
}
