import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { building } from './building.ts';
import { drafting } from './drafting.ts';
import { trilogy } from './trilogy.ts';

const stored = JSON.parse(readFileSync(new URL('samples/stages-1.json', import.meta.url), 'utf8'));

test('a stored Sealed table starts its game with the deck that was sent', () => {
  const staging = building('SOR');
  expect(staging.waitingFor(stored.building)).toEqual([1]);
  const { decks } = staging.match.setup(staging.timeUp(stored.building), 0);
  expect(decks[0].leader).toBe(stored.building.holdings[0].list.leaders[0]);
  expect(decks.map(({ cards }) => cards.length)).toEqual([30, 30]);
});

test('a stored draft goes on, with the pick that was waiting', () => {
  const staging = drafting('JTL');
  const { picked, turn } = staging.view(stored.drafting, 0);
  const next = staging.act(stored.drafting, 1, { card: staging.view(stored.drafting, 1).pack[0] });
  expect([turn, staging.turn(next)]).toEqual([5, 6]);
  expect(staging.view(next, 0).picks.at(-1)).toBe(picked);
});

test('a stored Trilogy keeps its bans and its secret pick', () => {
  const staging = trilogy('premier');
  expect(staging.view(stored.trilogy, 1)).toMatchObject({ step: 'pick', banned: [0, 2], picked: [null, null] });
  const { decks } = staging.match.setup(staging.act(stored.trilogy, 1, { deck: 0 }), 0);
  expect(decks[0].base).toBe(stored.trilogy.decks[0][1].base);
});
