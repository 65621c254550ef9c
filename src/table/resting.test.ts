/** A table that rests between moves, as a server's does, shares its states and views with those before. */
import { expect, test } from 'vitest';
import { Random } from '../core/random.ts';
import { playableCards } from '../unlimited/catalogue.ts';
import { loadGame } from './games.ts';
import { Table } from './table.ts';

const game = await loadGame('unlimited');
const idsOf = (...types) =>
  playableCards.filter(({ token, type }) => !token && types.includes(type)).map(({ id }) => id);
const [LEADERS, BASES, CARDS] = [idsOf('leader'), idsOf('base'), idsOf('unit', 'event', 'upgrade')];

/** After each move of a game with random decks: what a resting table told, and what one that never rests did. */
function* toldBy(seed, seats) {
  const random = Random.from(seed);
  const any = (items) => items[random.below(items.length)];
  const decks = Array.from({ length: seats }, (_, seat) => ({
    leader: any(LEADERS.slice(seats)),
    ...(seats > 2 && { secondLeader: LEADERS[seat] }),
    base: any(BASES),
    cards: Array.from({ length: 40 }, () => any(CARDS)),
  }));
  const setup = { decks, ...(seats > 2 && { format: 'twin-suns' }) };
  const tables = [0, 1].map(() => Table.open(game, { setup, players: decks.map(() => ({ name: 'Ann' })), seed }));
  const [resting, plain] = tables;
  while (!plain.result) {
    const seat = any(plain.deciding);
    const takesBack = random.below(60) === 0 && plain.canTakeBack(seat);
    const move = takesBack ? { type: 'take-back' } : { type: 'answer', key: any(plain.prompt(seat).options).key };
    // Not everyone looks at every position.
    const viewers = [...decks.keys(), 'spectator'].filter(() => random.below(4) > 0);
    yield tables.map((table) => {
      table.play(seat, move);
      return { update: table.update(), views: viewers.map((viewer) => table.view(viewer)) };
    });
    resting.rest();
  }
}

test.each([...[2, 2, 2, 2, 2, 2, 3, 4].entries()])(
  'its views and its record are those of any other table, also after later moves (game %i, %i seats)',
  (seed, seats) => {
    const told = [...toldBy(`${seed}`, seats)];
    expect(told.length).toBeGreaterThan(50);
    for (const [resting, plain] of told) expect(JSON.stringify(resting)).toBe(JSON.stringify(plain));
  },
);

test('most parts of a view are the very objects of an earlier one', () => {
  const sides = [...toldBy('sharing', 2)].flatMap(([{ views }]) => views.flatMap((view) => view.sides));
  for (const part of ['base', 'leaders', 'units', 'hand', 'discard', 'resources'])
    expect(new Set(sides.map((side) => side[part])).size, part).toBeLessThan(sides.length / 3);
});
