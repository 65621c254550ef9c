import { expect, test } from 'vitest';
import { playOut } from '../core/playout.ts';
import { easyBot } from './easy.ts';

/** A game of one step, in which seat 0 scores what `step` returns. */
function scoreOf(step, { weighs = () => true, hidden = 0 } = {}) {
  const rules = {
    copy: (state) => ({ ...state }),
    result: (state) => (state.score === undefined ? undefined : { winners: [], reason: 'played' }),
    redeal(state, _seat, chance) {
      state.hidden = chance.below(1000);
    },
    step(state, host) {
      state.score = step((options, seat = 0) => options[host.choose({ seat, options })], state);
    },
  };
  const bot = easyBot(rules, {
    evaluate: (state) => state.score,
    ruleOfThumb: () => 0,
    weighs,
    opensStep: () => false,
    goesOn: () => false,
  });
  const state = { hidden, score: undefined };
  playOut(rules, state, [bot, { looksAhead: false, choose: () => 0 }], 'seed');
  return state.score;
}

test('a move is judged by its best follow-up picks', () => {
  expect(scoreOf((pick) => (pick(['pass', 'attack']) === 'pass' ? 5 : pick([0, 4, 1]) + pick([0, 1, 3])))).toBe(7);
});

test("the opponent's picks are not chosen for it", () => {
  expect(scoreOf((pick) => (pick(['offer', 'keep']) === 'keep' ? 5 : pick([0, 100], 1)))).toBe(5);
});

test('a question that is not weighed is answered by rule of thumb', () => {
  expect(scoreOf((pick) => pick([1, 9]), { weighs: () => false })).toBe(1);
});

test('it does not see a hidden card', () => {
  const guess = (pick, state) => (pick([0, 1, 2]) === state.hidden ? 1 : 0);
  expect([0, 1, 2].map((hidden) => scoreOf(guess, { hidden }))).toEqual([1, 0, 0]);
});
