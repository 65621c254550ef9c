import { playOut } from '../../core/playout.ts';
import { unlimitedGame } from '../../table/games/unlimited.ts';
import { botOf } from '../../table/games.ts';
import type { Deck } from '../../unlimited/setup.ts';
import type { Simulator } from './tally.ts';

export interface Plan {
  readonly decks: readonly Deck[];
  readonly bots: readonly string[];
}

const simulator: Simulator<Plan> = ({ decks, bots }) => {
  const { rules } = unlimitedGame;
  const seated = bots.map((name) => botOf(unlimitedGame, name));
  const starts = [rules.start({ decks, first: 0 }), rules.start({ decks, first: 1 })] as const;
  return (game, seed) => {
    const first = game % 2 === 0 ? 0 : 1;
    const state = rules.copy(starts[first]);
    const { winners } = playOut(rules, state, seated, seed);
    return { winners, firstPlayerWon: winners.includes(first), counts: { actions: state.actions } };
  };
};

export default simulator;
