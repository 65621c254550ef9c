/** A lesson is a position of Unlimited and a goal to reach in its action phase. These are the words to write one in. */
import { at } from '../../../core/at.ts';
import type { WrittenPosition, WrittenSide } from '../../../unlimited/positions/read-position.ts';
import type { Unlimited } from '../../../unlimited/unlimited.ts';
import type { UnitView } from '../../../unlimited/view/shapes.ts';
import type { Lesson as AnyLesson, Scene } from '../../learn/lessons/school.ts';

export { survive, win } from '../../learn/lessons/school.ts';

export type Goal = (scene: Scene<Unlimited>) => boolean;

export interface Lesson extends AnyLesson<Unlimited> {
  readonly you: Side;
  readonly rival: Side;
  /** The opponent has just passed, so the learner cannot wait for it to spend its attacks. */
  readonly passed?: true;
  /** With a third player it is a game of Twin Suns. */
  readonly secondRival?: Side;
  readonly counters?: WrittenPosition['counters'];
}

type Unit = NonNullable<WrittenSide['units']>[number];

interface Side extends Pick<WrittenSide, 'hand' | 'deck' | 'discard'> {
  /** By default one that is spent, and gives only its aspects. */
  readonly leader?: WrittenSide['leader'];
  readonly secondLeader?: WrittenSide['leader'];
  readonly base?: string;
  /** What is left of a base of 30 HP. */
  readonly life?: number;
  readonly units?: readonly (string | Unit)[];
  /** All ready: so many that do not matter, or the cards. */
  readonly resources?: number | readonly string[];
}

const FILLER = 'underworld-thug';

export const spent = (card: string): NonNullable<WrittenSide['leader']> => ({ card, exhausted: true, epicUsed: true });
export const exhausted = (card: string, more: Partial<Unit> = {}): Unit => ({ card, exhausted: true, ...more });

/** The answers that pick the usual bases. With the usual leaders, you have Command, Heroism and Aggression. */
export const YOUR_BASE = '0:kestro-city';
export const RIVAL_BASE = '1:capital-city';

function written(side: Side, usual: { leader: string; base: string }): WrittenSide {
  const {
    leader = spent(usual.leader),
    secondLeader,
    base = usual.base,
    life = 30,
    units = [],
    resources = 0,
    ...piles
  } = side;
  const cards = typeof resources === 'number' ? new Array<string>(resources).fill(FILLER) : [...resources];
  return {
    ...piles,
    deck: [...(piles.deck ?? []), `${FILLER}*10`],
    ...(secondLeader ? { leaders: [leader, secondLeader] } : { leader }),
    base: { card: base, damage: 30 - life },
    units: units.map((unit) => (typeof unit === 'string' ? { card: unit } : unit)),
    resources: { ready: cards.length, cards },
  };
}

export const positionOf = ({ you, rival, secondRival, passed, counters }: Lesson): WrittenPosition => ({
  ...(secondRival && { format: 'twin-suns', counters }),
  active: 0,
  initiative: 0,
  passed: passed ?? false,
  players: [
    written(you, { leader: 'leia-organa-alliance-general', base: 'kestro-city' }),
    written(rival, { leader: 'darth-vader-dark-lord-of-the-sith', base: 'capital-city' }),
    ...(secondRival ? [written(secondRival, { leader: 'boba-fett-collecting-the-bounty', base: 'echo-base' })] : []),
  ],
});

export const atTheEnd: Goal = ({ over }) => over;

export const defeat =
  (...ids: string[]): Goal =>
  ({ view }) =>
    ids.every((id) => at(view.sides, 1).discard.cards.some((card) => card.id === id));

export const defeatAll: Goal = ({ view }) => at(view.sides, 1).units.length === 0;

export const field =
  (test: (units: readonly UnitView[]) => boolean): Goal =>
  ({ view }) =>
    test(at(view.sides, 0).units);

export const have = (...ids: string[]): Goal =>
  field((units) => ids.every((id) => units.some((unit) => unit.id === id)));

export const all =
  (...goals: Goal[]): Goal =>
  (scene) =>
    goals.every((goal) => goal(scene));
