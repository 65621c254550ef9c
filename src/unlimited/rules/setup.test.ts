import { expect, it } from 'vitest';
import { Match } from '../../core/match.ts';
import { findStarter } from '../decks/starters.ts';
import { positionOf } from '../positions/write-position.ts';
import { unlimited } from '../unlimited.ts';

const decks = ['sor-luke-skywalker', 'sor-darth-vader'].map((id) => findStarter(id).deck);
const open = (opening) => new Match(unlimited, unlimited.start({ decks, ...opening }), (step) => `test ${step}`);
const keys = (match, seat) => match.decision(seat).keys;
const handOf = (match, seat) => positionOf(match.state).players[seat].hand;

function keepAndResource(match) {
  while (match.state.round === 0) match.answer(match.deciding[0], keys(match, match.deciding[0])[0]);
  return match;
}

it('5.2.1c: one player chooses who starts with the initiative', () => {
  const match = open({ chooser: 1 });
  expect(match.deciding).toEqual([1]);
  match.answer(1, 'player:0');
  expect(positionOf(keepAndResource(match).state)).toMatchObject({ initiative: 0, active: 0 });
});

it('5.2.1e: each player may mulligan once, the initiative holder first', () => {
  const match = open({ first: 1 });
  const first = handOf(match, 1);
  match.answer(1, 'mulligan');
  expect(handOf(match, 1)).toHaveLength(6);
  expect(handOf(match, 1)).not.toEqual(first);
  expect(match.deciding).toEqual([0]);
  match.answer(0, 'keep');
  expect(keys(match, 1)).not.toContain('mulligan');
});

it('5.2.1f: each player starts with 4 cards in hand and 2 ready resources', () => {
  for (const side of positionOf(keepAndResource(open({ first: 0 })).state).players)
    expect(side).toMatchObject({ hand: { length: 4 }, deck: { length: 44 }, resources: { ready: 2 } });
});

it('an undone mulligan, redone, deals the same hand', () => {
  const match = open({ first: 0 });
  match.answer(0, 'mulligan');
  const hand = handOf(match, 0);
  match.rewind(0, 0);
  match.answer(0, 'mulligan');
  expect(handOf(match, 0)).toEqual(hand);
});

it('undoing an action restores the record of passes', () => {
  const match = keepAndResource(open({ first: 0 }));
  match.answer(0, 'initiative');
  const steps = match.steps.length;
  match.answer(
    1,
    keys(match, 1).find((key) => key !== 'pass'),
  );
  match.rewind(steps, 0);
  expect(positionOf(match.state)).toMatchObject({ passed: true, initiativeTaken: true, active: 1 });
  match.answer(1, 'pass');
  expect(match.state.phase).toBe('regroup');
});

it('5.6.4: a player may concede at any time', () => {
  const match = keepAndResource(open({ first: 0 }));
  match.answer(1, 'conceded');
  expect(match.result).toEqual({ winners: [0], reason: 'conceded' });
});
