import { expect, test } from 'vitest';
import { playOut } from '../core/playout.ts';
import { lookAhead } from './look-ahead.ts';
import { playAhead } from './play-ahead.ts';

/** Seat 0 may take a bait that looks good. Seat 1 may then spring the trap, which wins. */
const rules = {
  copy: (state) => ({ ...state }),
  result: ({ turn, trapped }) => (turn < 2 ? undefined : { winners: [trapped ? 1 : 0], reason: 'played' }),
  redeal() {},
  step(state, host) {
    const takes = host.choose({ seat: state.turn, options: ['leave', 'take'] }) === 1;
    if (state.turn++ === 0) state.baited = takes;
    else state.trapped = state.baited && takes;
  },
};
const worth = ({ baited, trapped }) => (trapped ? -3 : baited ? 0.3 : 0);
const foresight = { effort: 100, moves: 1, byHabit: false, hopeless: 1, mover: ({ turn }) => turn };

function play(makeBot) {
  let evaluations = 0;
  const evaluate = (state, seat) => {
    evaluations++;
    return (seat === 0 ? 1 : -1) * worth(state);
  };
  const mind = { rules, strategy: { evaluate, habit: () => 0, weighs: () => true } };
  const { winners } = playOut(rules, { turn: 0 }, [makeBot(mind), lookAhead(mind)], 'seed');
  return { winners, evaluations };
}

test('it sees the reply that one move ahead does not show', () => {
  expect(play(lookAhead).winners).toEqual([1]);
  expect(play((mind) => playAhead(mind, foresight)).winners).toEqual([0]);
});

test('its effort can be scaled', () => {
  const spent = (scale) => play((mind) => playAhead(mind, foresight).withEffort(scale)).evaluations;
  expect(spent(10) / spent(1)).toBeCloseTo(10, -0.4);
});
