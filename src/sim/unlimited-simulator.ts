import { at } from '../core/at.ts';
import { playOut } from '../core/playout.ts';
import { unlimitedGame } from '../table/games/unlimited.ts';
import { type Card, idOf } from '../unlimited/rules/card.ts';
import type { Game } from '../unlimited/rules/state.ts';
import type { Deck } from '../unlimited/setup.ts';
import { type Pilots, seatBots } from './pilots.ts';
import type { Simulator } from './tally.ts';

export interface Plan extends Pilots {
  readonly decks: readonly Deck[];
}

/** Games come in pairs that share a seed, each deck starting one: luck that helps one deck then helps the other. */
export function openingOf(game: number, seed: string): { first: number; seed: string } {
  const first = game % 2;
  return { first, seed: `${seed}:${game - first}` };
}

/** The ids of the cards that reach each hand from now on. A hand given up in a mulligan does not count as drawn. */
function watchDraws(game: Game): string[][] {
  const drawn = game.sides.map((): string[] => []);
  const note = (card: Card): void => {
    const ids = at(drawn, card.owner);
    if (!ids.includes(idOf(card))) ids.push(idOf(card));
  };
  for (const { hand, resources } of game.sides) hand.concat(resources).forEach(note);
  game.onEnteringHand = note;
  return drawn;
}

const simulator: Simulator<Plan> = ({ decks, ...pilots }) => {
  const { rules } = unlimitedGame;
  const bots = seatBots(unlimitedGame, pilots);
  const starts = [0, 1].map((first) => rules.start({ decks, first }));
  return (game, runSeed) => {
    const { first, seed } = openingOf(game, runSeed);
    const state = rules.copy(at(starts, first));
    let drawn: string[][] | undefined;
    const { winners } = playOut(rules, state, bots, seed, () => {
      drawn ??= watchDraws(state);
    });
    return { winners, first, counts: { actions: state.actions, rounds: state.round }, drawn };
  };
};

export default simulator;
