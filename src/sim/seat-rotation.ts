/** Who sits where in each game of a simulation of more than two decks. */

function* orders(items: readonly number[]): Generator<number[]> {
  if (items.length === 0) yield [];
  for (const first of items) for (const rest of orders(items.filter((item) => item !== first))) yield [first, ...rest];
}

/**
 * Every order of the decks, from the seat that starts. In each run of as many games as there are decks, each sits in
 * each seat once; then they change neighbours.
 */
export function seatings(decks: number): number[][] {
  const others = Array.from({ length: decks - 1 }, (_, i) => i + 1);
  return [...orders(others)].flatMap((order) => {
    const circle = [0, ...order];
    return circle.map((_, turn) => [...circle.slice(turn), ...circle.slice(0, turn)]);
  });
}
