import { expect, test } from 'vitest';
import { playOut } from '../core/playout.ts';
import { starters } from './decks/starters.ts';
import { sharingWith } from './sharing.ts';
import { random } from './strategy/random.ts';
import { unlimited } from './unlimited.ts';

/** After each step: a plain copy of the game, and one that shares with the one before. */
function statesOf(first) {
  const game = unlimited.start({ decks: [starters[first].deck, starters[first + 1].deck] });
  const states = [];
  playOut(unlimited, game, [random, random], `sharing ${first}`, () => {
    const plain = unlimited.copy(game);
    states.push({ plain, shared: sharingWith(game, states.at(-1)?.shared ?? unlimited.copy(game)) });
  });
  return states;
}

test.each([0, 4, 8, 12])('a state that shares equals a plain copy, also after later ones are made (%i)', (first) => {
  const states = statesOf(first);
  expect(states.length).toBeGreaterThan(30);
  for (const { plain, shared } of states) {
    expect(unlimited.view(shared, 'all')).toEqual(unlimited.view(plain, 'all'));
    const [one, other] = [plain, shared].map((state) => {
      const copy = unlimited.copy(state);
      playOut(unlimited, copy, [random, random], 'on');
      return unlimited.view(copy, 'all');
    });
    expect(other).toEqual(one);
  }
});

test('most resources are the very objects of the state before', () => {
  const resources = statesOf(0).map(({ shared }) => shared.sides[0].resources);
  const kept = resources.slice(1).flatMap((pile, before) => pile.map((card) => resources[before].includes(card)));
  expect(kept.filter(Boolean).length).toBeGreaterThan(0.9 * kept.length);
});
