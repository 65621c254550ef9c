/** What training and the ladder need to know of each game. */
import { at } from '../../src/core/at.ts';
import { InputError } from '../../src/core/input-error.ts';
import type { Random } from '../../src/core/random.ts';
import { type GameId, gameIds } from '../../src/table/games.ts';
import { keptBack, trainingPair } from './decks.ts';
import { realmsTrainingSetup } from './realms-setups.ts';

interface Subject {
  trainingSetup(random: Random): unknown;
  /** The ladder plays each of these twice, with the bots' seats swapped. */
  ladderSetup(pair: number): unknown;
}

export const subjects: Readonly<Record<GameId, Subject>> = {
  unlimited: {
    trainingSetup: (random) => ({ decks: trainingPair(random), first: random.below(2) }),
    ladderSetup(pair) {
      const count = keptBack.length;
      const apart = 1 + (Math.floor(pair / count) % (count - 1));
      return { decks: [at(keptBack, pair % count), at(keptBack, (pair + apart) % count)], first: 0 };
    },
  },
  realms: {
    trainingSetup: realmsTrainingSetup,
    ladderSetup: () => ({ format: 'duel', players: 2, sets: ['core'], first: 0 }),
  },
};

/** All of them, if none is named. */
export function gamesNamed(names: readonly string[]): readonly GameId[] {
  const unknown = names.find((name) => !Object.hasOwn(subjects, name));
  if (unknown) throw new InputError(`There is no game "${unknown}". The games are: ${gameIds.join(', ')}.`);
  return gameIds.filter((id) => names.length === 0 || names.includes(id));
}
