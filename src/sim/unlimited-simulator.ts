import { at } from '../core/at.ts';
import { playOut } from '../core/playout.ts';
import { unlimitedGame } from '../table/games/unlimited.ts';
import { type Card, idOf } from '../unlimited/rules/card.ts';
import type { Game } from '../unlimited/rules/state.ts';
import type { Deck } from '../unlimited/setup.ts';
import { UseWatch } from './card-uses.ts';
import { type MultiplayerPlan, multiplayerSimulator } from './multiplayer-simulator.ts';
import { choosing, type OpeningHand, stackedDeck } from './opening-hand.ts';
import { type Pilots, seatBots } from './pilots.ts';
import type { Simulator } from './tally.ts';

export interface WeightedDeck {
  readonly deck: Deck;
  readonly weight: number;
}

export interface Plan extends Pilots {
  readonly decks: readonly Deck[];
  /** They take the second deck's place in turn, each as often as its weight says. */
  readonly field?: readonly WeightedDeck[] | undefined;
  readonly hand?: OpeningHand | undefined;
  /** Plans with different salts meet different shuffles. */
  readonly salt?: string | undefined;
  /** Whether to follow what becomes of each card, which costs a little. */
  readonly withUses?: boolean | undefined;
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

/** Multiples of it spread evenly, so even a few games meet a field in its proportions. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

function opponentIn(field: readonly WeightedDeck[], game: number): Deck {
  const total = field.reduce((sum, { weight }) => sum + weight, 0);
  let left = total * ((Math.floor(game / 2) * GOLDEN_RATIO) % 1);
  for (const { deck, weight } of field) {
    left -= weight;
    if (left < 0) return deck;
  }
  return at(field, 0).deck;
}

const twoPlayerSimulator: Simulator<Plan> = (
  { decks, field, hand, salt = '', withUses, ...pilots },
  host = playOut,
) => {
  const { rules } = unlimitedGame;
  const bots = seatBots(unlimitedGame, pilots).map((bot, seat) => (hand && seat === 0 ? choosing(bot, hand) : bot));
  const starts = [0, 1].map((first) => rules.start({ decks, first }));
  return (game, runSeed) => {
    const { first, seed } = hand ? { first: hand.first, seed: `${runSeed}:${game}` } : openingOf(game, runSeed + salt);
    let seated = field ? decks.with(1, opponentIn(field, game)) : decks;
    if (hand) seated = seated.with(0, stackedDeck(seated, hand, seed));
    const state = seated === decks ? rules.copy(at(starts, first)) : rules.start({ decks: seated, first });
    let drawn: string[][] | undefined;
    let watch: UseWatch | undefined;
    const { winners } = host(rules, state, bots, seed, () => {
      drawn ??= watchDraws(state);
      if (withUses) watch ??= new UseWatch(state);
      watch?.afterStep();
    });
    const counts = { actions: state.actions, rounds: state.round };
    return { winners, first, counts, drawn, uses: watch?.finish(winners) };
  };
};

const simulator: Simulator<Plan | MultiplayerPlan> = (plan, host) =>
  'format' in plan ? multiplayerSimulator(plan, host) : twoPlayerSimulator(plan, host);

export default simulator;
