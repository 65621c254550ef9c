/** Unlimited in a format for more seats. The sides are the decks, which change seats from game to game. */
import { at } from '../core/at.ts';
import { playOut } from '../core/playout.ts';
import { unlimitedGame } from '../table/games/unlimited.ts';
import type { MultiplayerFormat } from '../unlimited/rules/rulesets.ts';
import type { Deck } from '../unlimited/setup.ts';
import { type Pilots, seatBots } from './pilots.ts';
import type { Simulator } from './tally.ts';

/** Each bot goes with its deck. */
export interface MultiplayerPlan extends Pilots {
  readonly format: MultiplayerFormat;
  readonly decks: readonly Deck[];
}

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

export const multiplayerSimulator: Simulator<MultiplayerPlan> = ({ format, decks, ...pilots }, host = playOut) => {
  const { rules } = unlimitedGame;
  const bots = seatBots(unlimitedGame, pilots);
  const rota = seatings(decks.length);
  return (game, seed) => {
    const seated = at(rota, game % rota.length);
    const state = rules.start({ format, decks: seated.map((side) => at(decks, side)), first: 0 });
    const players = seated.map((side) => at(bots, side));
    const { winners } = host(rules, state, players, `${seed}:${game}`);
    return {
      winners: winners.map((seat) => at(seated, seat)),
      first: at(seated, 0),
      seated,
      counts: { actions: state.actions, rounds: state.round },
    };
  };
};
