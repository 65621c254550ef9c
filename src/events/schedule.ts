/** How many rounds an event has, what comes next, and who meets whom in it. */
import { at } from '../core/at.ts';
import { Random } from '../core/random.ts';
import { activeIn, type EventState, isBye, type Round, swissRounds, winnerOf } from './event.ts';
import { type Contestant, type PairingTask, pairRound } from './pairing.ts';
import { seatPods } from './pods.ts';
import { swissStandings } from './standings.ts';

export interface Plan {
  readonly rounds: number;
  readonly cut: number;
}

/** The official chart, which ends at 128. Tables of four have none: they play three rounds, or four from 17 players. */
export function suggestedPlan(players: number, pods: boolean): Plan {
  if (pods) return { rounds: players > 16 ? 4 : 3, cut: players > 8 ? 4 : 0 };
  return { rounds: Math.max(1, Math.ceil(Math.log2(players))), cut: players > 16 ? 8 : players > 8 ? 4 : 0 };
}

/** The chart goes by who was paired in round 1. */
export function planOf(state: EventState): Plan {
  const { settings, shape, rounds } = state;
  const suggested = suggestedPlan(rounds[0]?.field ?? activeIn(state).length, shape.pods);
  const cut = settings.cut ?? suggested.cut;
  return { rounds: settings.rounds ?? suggested.rounds, cut: shape.pods && cut > 0 ? 4 : cut };
}

/** Who would make the cut now, the best first. It shrinks if too few are left. Tables of four have only a final. */
function seedsOf(state: EventState): number[] {
  const active = new Set(activeIn(state).map(({ id }) => id));
  const most = Math.min(planOf(state).cut, active.size);
  if (most < 2) return [];
  const ranked = swissStandings(state).flatMap(({ entrant }) => (active.has(entrant) ? entrant : []));
  return ranked.slice(0, state.shape.pods ? most : 2 ** Math.floor(Math.log2(most)));
}

/** Seeds from 0, so that neighbours meet and the best meet last: 0 7, 3 4, 1 6, 2 5. */
const bracket = (size: number): number[] =>
  size === 1 ? [0] : bracket(size / 2).flatMap((seed) => [seed, size - 1 - seed]);

/** `undefined` where nobody is left on that side of the bracket. Nobody moves up: the opponent of a drop has a bye. */
function survivors(state: EventState, seeds: readonly number[]): (number | undefined)[] {
  const active = new Set(activeIn(state).map(({ id }) => id));
  const cut = state.rounds.filter((round) => round.seeds);
  const last = at(cut, cut.length - 1);
  return Array.from({ length: seeds.length / 2 ** cut.length }, (_, index) => {
    const board = last.boards.find(({ number }) => number === index + 1);
    const winner = board && winnerOf(board);
    return winner !== undefined && active.has(winner) ? winner : undefined;
  });
}

export type Next =
  | { readonly step: 'swiss' | 'finish' }
  /** The better seed first at each table. An empty table keeps the numbers of the rest in step with the bracket. */
  | { readonly step: 'cut'; readonly seeds: readonly number[]; readonly tables: number[][] };

export function nextStep(state: EventState): Next {
  const { rounds, shape } = state;
  const begun = rounds.at(-1)?.seeds;
  if (!begun && rounds.length < planOf(state).rounds && (activeIn(state).length > 1 || rounds.length === 0))
    return { step: 'swiss' };
  const seeds = begun ?? seedsOf(state);
  if (seeds.length === 0 || (begun && shape.pods)) return { step: 'finish' };
  if (shape.pods) return { step: 'cut', seeds, tables: [[...seeds]] };
  const line = begun ? survivors(state, seeds) : bracket(seeds.length).map((seed) => seeds[seed]);
  if (line.length < 2 || line.every((id) => id === undefined)) return { step: 'finish' };
  const tables = Array.from({ length: line.length / 2 }, (_, table) =>
    line
      .slice(2 * table, 2 * table + 2)
      .flatMap((id) => id ?? [])
      .sort((a, b) => seeds.indexOf(a) - seeds.indexOf(b)),
  );
  return { step: 'cut', seeds, tables };
}

export function roundName(rounds: readonly Pick<Round, 'seeds'>[], index: number, pods: boolean): string {
  const { seeds } = at(rounds, index);
  if (!seeds) return `Round ${index + 1}`;
  const left = pods ? 2 : seeds.length / 2 ** rounds.slice(0, index).filter((round) => round.seeds).length;
  return left > 4 ? 'Quarter-finals' : left > 2 ? 'Semi-finals' : 'Final';
}

export interface SwissTask extends PairingTask {
  readonly pods: boolean;
}

/** Pairing the same round again gives another draw, as the seed goes by the boards that have been dealt. */
export function swissTask(state: EventState): SwissTask {
  const boards = swissRounds(state).flatMap((round) => round.boards);
  const active = new Map(activeIn(state).map((entrant) => [entrant.id, entrant]));
  const field = swissStandings(state).flatMap(({ entrant: id, points }): Contestant[] => {
    const entrant = active.get(id);
    if (!entrant) return [];
    const own = boards.filter(({ players }) => players.includes(id));
    const isBot = entrant.bot !== undefined || entrant.kind === 'bot';
    return [
      {
        id,
        points,
        met: own.flatMap(({ players }) => players.filter((other) => other !== id)),
        byes: own.filter(isBye).length,
        draft: state.drafts.find(({ players }) => players.includes(id))?.number,
        medium: entrant.paper ? 'paper' : isBot ? 'bot' : 'screen',
      },
    ];
  });
  const seed = `${state.seed} ${state.lastBoard}`;
  // The lots stay the same, so going by them would give the bye of round 1 to whoever loses every tie.
  if (state.rounds.length === 0) Random.from(`${seed} order`).shuffle(field);
  const { rounds, cut } = planOf(state);
  return { field, seed, pods: state.shape.pods, byRank: cut > 0 && rounds > 1 && state.rounds.length === rounds - 1 };
}

export const swissTables = (task: SwissTask): number[][] => (task.pods ? seatPods(task) : pairRound(task));
