import { expect, test } from 'vitest';
import { toyGame } from '../../test/toy-game.ts';
import { playOut } from './playout.ts';

const { rules, bots } = toyGame();

function played(seed, ...players) {
  const state = rules.start({ seats: 2 });
  return { result: playOut(rules, state, players, seed), state };
}

test('a seed decides the whole game', () => {
  expect(played('a', bots.random, bots.random)).toEqual(played('a', bots.random, bots.random));
  expect(played('a', bots.random, bots.random).state).not.toEqual(played('b', bots.random, bots.random).state);
});

test('looking ahead, even in the middle of a step, leaves the true game alone', () => {
  const points = [];
  const dreamer = {
    looksAhead: true,
    choose(decision, random) {
      const world = decision.imagine(random, () => 0);
      if (decision.question.options[0] === 'plainly') points.push(world.seats[0].points);
      return 0;
    },
  };
  expect(played('a', dreamer, bots.first)).toEqual(played('a', bots.first, bots.first));
  expect(points).toEqual([1, 2, 3]);
});
