import { at } from '../core/at.ts';
import { playOut } from '../core/playout.ts';
import { unlimitedGame } from '../table/games/unlimited.ts';
import { type Card, idOf } from '../unlimited/rules/card.ts';
import type { Side } from '../unlimited/rules/state.ts';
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

/** The cards as set-up left them. A hand given up in a mulligan does not count as drawn. */
interface Dealt {
  readonly kept: readonly Card[];
  readonly deck: readonly Card[];
}

const dealtTo = ({ hand, resources, deck }: Side): Dealt => ({ kept: hand.concat(resources), deck: deck.slice() });

function drawnFrom({ kept, deck }: Dealt): Set<string> {
  const ids = new Set<string>();
  for (const card of kept) ids.add(idOf(card));
  for (const card of deck) {
    let stay = card.next;
    while (stay && stay.zone !== 'hand') stay = stay.next;
    if (stay) ids.add(idOf(card));
  }
  return ids;
}

const simulator: Simulator<Plan> = ({ decks, ...pilots }) => {
  const { rules } = unlimitedGame;
  const bots = seatBots(unlimitedGame, pilots);
  const starts = [0, 1].map((first) => rules.start({ decks, first }));
  return (game, runSeed) => {
    const { first, seed } = openingOf(game, runSeed);
    const state = rules.copy(at(starts, first));
    let dealt: Dealt[] | undefined;
    const { winners } = playOut(rules, state, bots, seed, () => {
      dealt ??= state.sides.map(dealtTo);
    });
    return { winners, first, counts: { actions: state.actions, rounds: state.round }, drawn: dealt?.map(drawnFrom) };
  };
};

export default simulator;
