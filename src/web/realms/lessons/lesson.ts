/** A lesson is a position of Star Realms and a goal to reach by the end of the round. These are the words to write one in. */
import { at } from '../../../core/at.ts';
import type { Realms } from '../../../realms/realms.ts';
import type { PlayerView } from '../../../realms/view/shapes.ts';
import type { Lesson as AnyLesson, Scene } from '../../learn/lessons/school.ts';

type Pile = readonly string[];

interface Side extends Partial<Record<'hand' | 'discard' | 'inPlay' | 'missions' | 'completed', Pile>> {
  readonly authority?: number;
  /** The top card first. By default, ten Scouts. */
  readonly deck?: Pile;
}

export interface Lesson extends AnyLesson<Realms> {
  readonly you: Side;
  readonly rival: Side;
  /** The cards of the trade row that matter. The others cost more than the learner can pay. */
  readonly row?: Pile;
}

export const times = (count: number, item: string): string[] => new Array(count).fill(item);

const DEAR = ['command-ship', 'brain-world', 'fleet-hq', 'blob-world', 'mothership'];

const seatOf = ({ deck = times(10, 'scout'), ...side }: Side): object => ({
  ...{ authority: 50, out: false, owes: 0, stacked: [], hand: [], discard: [], inPlay: [], gambits: [] },
  ...side,
  deck: deck.toReversed(),
});

export const checkpointOf = ({ you, rival, row = [] }: Lesson): unknown => ({
  version: 2,
  setup: { missions: you.missions !== undefined },
  ...{ first: 0, active: 0, round: 1, turns: 1, actions: 0, explorers: 10, scrapHeap: [], spareGambits: [] },
  row: [...row, ...DEAR].slice(0, DEAR.length),
  tradeDeck: ['machine-base', 'central-office', 'dreadnaught'],
  players: [seatOf(you), seatOf(rival)],
});

export const yours = ({ view }: Scene<Realms>): PlayerView => at(view.players, 0);
export const theirs = ({ view }: Scene<Realms>): PlayerView => at(view.players, 1);

/** The card will be drawn before the discard pile is next shuffled. */
export const isComing = (id: string, { hand = [], unseen }: PlayerView): boolean => [...hand, ...unseen].includes(id);
