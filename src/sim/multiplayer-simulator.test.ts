import { expect, it } from 'vitest';
import { twinSunsStarters } from '../unlimited/decks/starters.ts';
import { multiplayerSimulator, seatings } from './multiplayer-simulator.ts';

it('seats each deck in each place in every run of four games, and uses every order', () => {
  const rota = seatings(4);
  expect(new Set(rota.map(String)).size).toBe(24);
  for (let from = 0; from < 24; from += 4)
    for (const seat of [0, 1, 2, 3])
      expect(new Set(rota.slice(from, from + 4).map((order) => order[seat])).size).toBe(4);
});

it('credits a win to the deck and its bot, wherever they sat', () => {
  const decks = twinSunsStarters.slice(0, 3).map(({ deck }) => deck);
  const play = multiplayerSimulator({ format: 'twin-suns', decks, bots: ['random', 'random', 'easy'] });
  const outcomes = [0, 1, 2].map((game) => play(game, 'rota'));
  expect(outcomes.map(({ first }) => first)).toEqual([0, 1, 2]);
  expect(outcomes.map(({ winners }) => winners)).toEqual([[2], [2], [2]]);
});
