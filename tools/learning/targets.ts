/** What the evaluation should have said of a position: a blend of what it said later and of the result (TD(lambda)). */
import { chanceOf } from '../../src/bots/network.ts';
import type { Features, Score } from '../../src/core/features.ts';
import type { Episode } from './self-play.ts';

export interface Example {
  readonly features: Features;
  /** A chance of winning. */
  readonly target: number;
}

/** `scratch` has the length of one position's features. */
export function examplesOf(episode: Episode, score: Score, patience: number, scratch: Features): Example[] {
  const examples: Example[] = [];
  for (const seat of [0, 1]) {
    let target = seat === 0 ? episode.outcome : 1 - episode.outcome;
    let followsExploring = false;
    for (let position = episode.explored.length - 1; position >= 0; position--) {
      const start = (2 * position + seat) * scratch.length;
      const features = episode.features.subarray(start, start + scratch.length);
      scratch.set(features);
      const chance = chanceOf(score(scratch));
      // What follows a random choice says nothing of the position before it.
      if (!followsExploring) examples.push({ features, target });
      target = followsExploring ? chance : patience * target + (1 - patience) * chance;
      followsExploring = episode.explored[position] === true;
    }
  }
  return examples;
}
