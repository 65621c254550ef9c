/** Seating more than two at a table: Twin Suns rounds, and drafts. */
import { at } from '../core/at.ts';
import { Random } from '../core/random.ts';
import { awkwardness, type Contestant, type PairingTask } from './pairing.ts';

const MET_BEFORE = 100;
const MOST_PASSES = 8;
const LARGEST_DRAFT = 8;

/** Fours, and as few threes as make it come out. Five play as one table with real cards; a screen seats only four. */
export function podSizes(players: number, onPaper: boolean): number[] {
  if (players === 5) return onPaper ? [5] : [3, 2];
  if (players < 5) return [players];
  const threes = (4 - (players % 4)) % 4;
  return [...Array((players - 3 * threes) / 4).fill(4), ...Array(threes).fill(3)];
}

/** As few tables of up to eight as will do, and all but one even, so that each can be paired within itself. */
export function draftSizes(players: number): number[] {
  const tables = Math.ceil(players / LARGEST_DRAFT);
  const pairs = Math.floor(players / 2);
  const sizes = Array.from({ length: tables }, (_, table) => 2 * Math.floor((pairs + tables - 1 - table) / tables));
  return players % 2 === 0 ? sizes : sizes.with(-1, at(sizes, tables - 1) + 1);
}

export function dealtInto<T>(players: readonly T[], sizes: readonly number[]): T[][] {
  const rest = [...players];
  return sizes.map((size) => rest.splice(0, size));
}

/** By points from the top, and then players change places for as long as that parts those who have met. */
export function seatPods({ field, seed }: PairingTask): number[][] {
  const random = Random.from(seed);
  const order = [...field];
  random.shuffle(order);
  order.sort((a, b) => b.points - a.points);
  const pods = dealtInto(
    order,
    podSizes(
      field.length,
      field.every(({ medium }) => medium === 'paper'),
    ),
  );
  const strain = (player: Contestant, pod: readonly Contestant[], seat: number): number =>
    pod.reduce((sum, other, each) => {
      if (each === seat) return sum;
      const met = player.met.filter((id) => id === other.id).length;
      return sum + MET_BEFORE * met + (player.points - other.points) ** 2 + awkwardness(player, other) / 8;
    }, 0);
  const seats = pods.flatMap((pod) => pod.map((_, seat) => ({ pod, seat })));
  for (let pass = 0, hasChanged = true; hasChanged && pass < MOST_PASSES; pass++) {
    hasChanged = false;
    for (const [index, here] of seats.entries()) {
      for (const there of seats.slice(index + 1)) {
        if (here.pod === there.pod) continue;
        const [a, b] = [at(here.pod, here.seat), at(there.pod, there.seat)];
        const now = strain(a, here.pod, here.seat) + strain(b, there.pod, there.seat);
        if (strain(b, here.pod, here.seat) + strain(a, there.pod, there.seat) >= now) continue;
        here.pod[here.seat] = b;
        there.pod[there.seat] = a;
        hasChanged = true;
      }
    }
  }
  for (const pod of pods) random.shuffle(pod);
  return pods.map((pod) => pod.map(({ id }) => id));
}
