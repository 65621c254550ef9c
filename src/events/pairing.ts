/** One Swiss round, as a matching of least cost. Going down the list could leave the last two having met. */
import blossom from 'edmonds-blossom-fixed';
import { at } from '../core/at.ts';
import { Random } from '../core/random.ts';

/** What pairing needs to know of a player. */
export interface Contestant {
  readonly id: number;
  readonly points: number;
  /** Once for each time. */
  readonly met: readonly number[];
  readonly byes: number;
  /** The table at which they drafted. */
  readonly draft?: number | undefined;
  /** Who has real cards cannot easily meet who has only a screen, and a bot least of all. */
  readonly medium?: 'paper' | 'screen' | 'bot';
}

/** Plain data, so that another thread can work on it. */
export interface PairingTask {
  /** The best first. */
  readonly field: readonly Contestant[];
  readonly seed: string;
  /** For the last round before a cut. */
  readonly byRank: boolean;
}

/** Each cost outweighs all of those below it that a round can hold, and sums stay exact in a double. */
const REMATCH = 2e13;
const BYE_RANK = 5e10;
const GAP = 1e5;
const WIDEST_GAP = 1024;
const OTHER_DRAFT = 2 * WIDEST_GAP * GAP;
const OTHER_MEDIUM = 200;
const CHANCE = 100;

/** How many pairs going down by rank may try before the matching takes over. */
const MOST_TRIES = 5000;

const timesMet = (a: Contestant, b: Contestant): number => a.met.filter((id) => id === b.id).length;

export function awkwardness(a: Contestant, b: Contestant): number {
  const [paper, other] = a.medium === 'paper' ? [a, b] : [b, a];
  if (paper.medium !== 'paper' || other.medium === 'paper') return 0;
  return other.medium === 'bot' ? 2 : 1;
}

/** Those who have had the fewest byes, the lowest ranked first. */
function dueABye(field: readonly Contestant[]): Contestant[] {
  const fewest = Math.min(...field.map(({ byes }) => byes));
  return field.length % 2 === 0 ? [] : field.filter(({ byes }) => byes === fewest).reverse();
}

/** The best unpaired player takes the nearest below whom they have not met, unless that leaves the rest no way. */
function downTheRanks(field: readonly Contestant[]): number[][] | undefined {
  let tries = 0;
  const pair = ([best, ...rest]: readonly Contestant[]): number[][] | undefined => {
    if (!best) return [];
    for (const [index, other] of rest.entries()) {
      if (timesMet(best, other) > 0 || best.draft !== other.draft || ++tries > MOST_TRIES) continue;
      const others = pair(rest.toSpliced(index, 1));
      if (others) return [[best.id, other.id], ...others];
    }
    return undefined;
  };
  const [bye] = dueABye(field);
  const pairs = pair(field.filter((player) => player !== bye));
  return pairs && bye ? [...pairs, [bye.id]] : pairs;
}

function byMatching({ field, seed, byRank }: PairingTask): number[][] {
  const random = Random.from(seed);
  const costs: [number, number, number][] = [];
  for (const [i, a] of field.entries()) {
    for (let j = i + 1; j < field.length; j++) {
      const b = at(field, j);
      const gap = Math.min(WIDEST_GAP, (byRank ? j - i : a.points - b.points) ** 2);
      const cost = REMATCH * timesMet(a, b) + OTHER_DRAFT * Number(a.draft !== b.draft) + GAP * gap;
      costs.push([i, j, cost + OTHER_MEDIUM * awkwardness(a, b) + random.below(CHANCE)]);
    }
  }
  for (const [order, player] of dueABye(field).entries())
    costs.push([field.indexOf(player), field.length, BYE_RANK * order]);
  const dearest = costs.reduce((most, [, , cost]) => Math.max(most, cost), 0);
  const partners = blossom(
    costs.map(([i, j, cost]) => [i, j, dearest + 1 - cost]),
    true,
  );
  const tables = field.flatMap(({ id }, i) => {
    const j = at(partners, i);
    return j < i ? [] : [j === field.length ? [id] : [id, at(field, j).id]];
  });
  return tables.sort((a, b) => b.length - a.length);
}

/** The players of each table, the best table first and a bye last. */
export function pairRound(task: PairingTask): number[][] {
  return (task.byRank ? downTheRanks(task.field) : undefined) ?? byMatching(task);
}
