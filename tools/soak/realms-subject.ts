import { at } from '../../src/core/at.ts';
import { Random } from '../../src/core/random.ts';
import type { Card } from '../../src/realms/card.ts';
import { ALL_CARDS } from '../../src/realms/cards/catalogue.ts';
import type { Realms } from '../../src/realms/realms.ts';
import { authorityOf } from '../../src/realms/rules/pools.ts';
import type { Player, State } from '../../src/realms/rules/state.ts';
import { FORMATS, type Format, SET_IDS } from '../../src/realms/setup.ts';
import { realmsBots } from '../../src/realms/strategy/bots.ts';
import { realmsGame } from '../../src/table/games/realms.ts';
import type { Subject } from './subject.ts';

const weights = Random.from('cards');
const WEIGHTS = new Map(ALL_CARDS.map((card) => [card, 1 + weights.below(2 ** 30)]));

/** A sum that changes if a card is lost, doubled or turned into another. */
function weightOf({ players, tradeDeck, row, scrapHeap, spareGambits, explorers, seating }: State): number {
  let sum = 0;
  const add = (card: Card | undefined): void => {
    if (card) sum += WEIGHTS.get(card) ?? Number.NaN;
  };
  for (const pile of [tradeDeck, row, scrapHeap, spareGambits]) pile.forEach(add);
  for (const { deck, hand, discard, inPlay, gambits } of players) {
    for (const pile of [deck, hand, discard, gambits]) pile.forEach(add);
    for (const { card } of inPlay) add(card);
  }
  return sum + explorers * (WEIGHTS.get(seating.explorer) ?? 0);
}

function brokenBy(state: State, player: Player): string | undefined {
  const { seat, trade, combat, out, acting, inPlay, stacked, deck } = player;
  if (trade < 0 || combat < 0) return 'A pool is below zero';
  if (!out && authorityOf(state, seat) <= 0) return 'A player plays on without authority';
  if (stacked.length > deck.length) return 'More cards are known on top of a deck than it holds';
  if (state.seating.teamOf[seat] === state.active) return undefined;
  const busy = acting || trade + combat > 0 || inPlay.some(({ card }) => card.type === 'ship');
  return busy ? "A player has ships, pools or the move outside their side's turn" : undefined;
}

/** Every format, with a random choice of sets. */
export const realmsSubject: Subject<Realms> = {
  game: realmsGame,
  cards: [],
  setup(random) {
    const formats = Object.keys(FORMATS) as Format[];
    const format = at(formats, random.below(formats.length));
    const { players } = FORMATS[format];
    const surely = at(SET_IDS, random.below(SET_IDS.length));
    const sets = SET_IDS.filter((set) => set === surely || random.below(2) === 0);
    return { format, players: at<number>(players, random.below(players.length)), sets };
  },
  player: (random) => (question, state) =>
    realmsBots.random.choose(
      { question, state, step: { start: state, random, trail: [] }, imagine: () => state },
      random,
    ),
  watch() {
    let dealt: number | undefined;
    return (state) => {
      dealt ??= weightOf(state);
      // Weighing is slow, and a card that is lost stays lost, so every tenth turn and the end are enough.
      if (((state.fresh && state.turns % 10 === 0) || state.result) && weightOf(state) !== dealt)
        return 'Cards are not conserved';
      if (state.explorers < 0) return 'An Explorer was taken from an empty pile';
      return state.players.map((player) => brokenBy(state, player)).find(Boolean);
    };
  },
};
