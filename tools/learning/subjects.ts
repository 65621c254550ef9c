/** What training and the ladder need to know of each game. */
import { at } from '../../src/core/at.ts';
import type { Features, Layout, Score } from '../../src/core/features.ts';
import { InputError } from '../../src/core/input-error.ts';
import type { Random } from '../../src/core/random.ts';
import type { GameTypes, Seat } from '../../src/core/rules.ts';
import type { Strategy } from '../../src/core/strategy.ts';
import type { Realms } from '../../src/realms/realms.ts';
import { SET_IDS } from '../../src/realms/setup.ts';
import { describeDuel, layout as realmsLayout } from '../../src/realms/strategy/features.ts';
import { learnedStrategy as realmsStrategy } from '../../src/realms/strategy/learned.ts';
import { realmsGame } from '../../src/table/games/realms.ts';
import { unlimitedGame } from '../../src/table/games/unlimited.ts';
import type { GameKind } from '../../src/table/games.ts';
import { describe, layout } from '../../src/unlimited/strategy/features/describe.ts';
import { learnedStrategy } from '../../src/unlimited/strategy/learned.ts';
import type { Unlimited } from '../../src/unlimited/unlimited.ts';
import { keptBack, pick, trainingPair } from './decks.ts';

export interface Subject<G extends GameTypes = GameTypes> {
  readonly game: GameKind<G>;
  readonly layout: Layout;
  strategy(score: Score): Strategy<G>;
  describe(state: G['state'], seat: Seat, features: Features): void;
  /** Whether the bots evaluate states like this one. */
  isJudged(state: G['state']): boolean;
  trainingSetup(random: Random): G['setup'];
  /** The ladder plays each of these twice, with the bots' seats swapped. */
  ladderSetup(pair: number): G['setup'];
  readonly hidden: number;
  readonly generations: number;
  readonly gamesEach: number;
  /** How much of a position's target comes from later than the next position: the lambda of TD(lambda). */
  readonly patience: number;
}

const unlimited: Subject<Unlimited> = {
  game: unlimitedGame,
  layout,
  strategy: learnedStrategy,
  describe,
  isJudged: (game) => game.next !== 'action' || game.actors.length > 0,
  trainingSetup: (random) => ({ decks: trainingPair(random), first: random.below(2) }),
  ladderSetup(pair) {
    const count = keptBack.length;
    const apart = 1 + (Math.floor(pair / count) % (count - 1));
    return { decks: [at(keptBack, pair % count), at(keptBack, (pair + apart) % count)], first: 0 };
  },
  hidden: 40,
  generations: 64,
  gamesEach: 600,
  patience: 0.88,
};

const LARGE_SETS = SET_IDS.slice(0, 3);

const realms: Subject<Realms> = {
  game: realmsGame,
  layout: realmsLayout,
  strategy: realmsStrategy,
  describe: (state, seat, features) => describeDuel(state, seat, 1 - seat, features),
  isJudged: (state) => state.fresh,
  trainingSetup(random) {
    const mixed = [pick(LARGE_SETS, random), ...SET_IDS.filter(() => random.below(4) === 0)];
    return { format: 'duel', players: 2, sets: random.below(2) === 0 ? ['core'] : mixed };
  },
  ladderSetup: () => ({ format: 'duel', players: 2, sets: ['core'], first: 0 }),
  hidden: 16,
  generations: 24,
  gamesEach: 1000,
  patience: 0.7,
};

const subjects: Readonly<Record<string, Subject>> = { unlimited, realms };

export const subjectIds = Object.keys(subjects);

export function subjectNamed(id: string): Subject {
  const subject = Object.hasOwn(subjects, id) ? subjects[id] : undefined;
  if (!subject) throw new InputError(`There is no game "${id}". The games are: ${subjectIds.join(', ')}.`);
  return subject;
}
