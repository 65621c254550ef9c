import { at } from '../../src/core/at.ts';
import { Random } from '../../src/core/random.ts';
import type { Card } from '../../src/realms/card.ts';
import { ALL_CARDS, knownCard } from '../../src/realms/cards/catalogue.ts';
import { CHALLENGE_IDS, DIFFICULTIES } from '../../src/realms/extras.ts';
import type { Realms } from '../../src/realms/realms.ts';
import { unlockAllies } from '../../src/realms/rules/allies.ts';
import { authorityOf } from '../../src/realms/rules/pools.ts';
import type { Player, State } from '../../src/realms/rules/state.ts';
import { FORMATS, type Format, readSetup, SET_IDS } from '../../src/realms/setup.ts';
import { realmsBots } from '../../src/realms/strategy/bots.ts';
import { realmsGame } from '../../src/table/games/realms.ts';
import type { Subject } from './subject.ts';

const weights = Random.from('cards');
/** Tokens and scenarios come and go. */
const WEIGHTS = new Map(
  ALL_CARDS.map((card) => [card, card.token || card.type === 'scenario' ? 0 : 1 + weights.below(2 ** 30)]),
);
// The two sides of one card.
WEIGHTS.set(knownCard('coalition-stronghold'), WEIGHTS.get(knownCard('valkens-enterprise')) ?? Number.NaN);
const PODS = knownCard('pod').copies;

/** A sum that changes if a card is lost, doubled or turned into another. */
function weightOf({ players, tradeDeck, row, scrapHeap, spareGambits, explorers, seating, boss }: State): number {
  let sum = 0;
  const add = (card: Card | undefined): void => {
    if (card) sum += WEIGHTS.get(card) ?? Number.NaN;
  };
  for (const pile of [tradeDeck, row, scrapHeap, spareGambits, boss?.devoured ?? []]) pile.forEach(add);
  for (const { deck, hand, discard, inPlay, gambits, missions, completed, reserved } of players) {
    for (const pile of [deck, hand, discard, gambits, missions, completed, reserved]) pile.forEach(add);
    for (const { card } of inPlay) add(card);
  }
  return sum + explorers * (WEIGHTS.get(seating.explorer) ?? 0);
}

const isOutOfPlace = (card: Card): boolean => card.token !== undefined || !(card.type === 'ship' || card.isBase);

/** It changes the player only if an ability was left locked. */
function missedAnAlly(player: Player): boolean {
  const unlocked = (): number => player.inPlay.reduce((sum, entry) => sum + entry.unlocked, 0);
  const before = unlocked();
  unlockAllies(player);
  return unlocked() !== before;
}

function brokenBy(state: State, player: Player): string | undefined {
  const { seat, trade, combat, out, acting, inPlay, stacked, deck } = player;
  if (trade < 0 || combat < 0) return 'A pool is below zero';
  if (!out && authorityOf(state, seat) <= 0) return 'A player plays on without authority';
  if (acting && missedAnAlly(player)) return 'An ally ability is locked beside its partner';
  if (stacked.length > deck.length) return 'More cards are known on top of a deck than it holds';
  if (player.completed.length === 3 && !state.result) return 'A player plays on with three missions completed';
  if (state.fresh && [deck, player.hand, player.discard].some((pile) => !out && pile.some(isOutOfPlace))) {
    return 'A deck holds a card that cannot be played';
  }
  if (state.seating.teamOf[seat] === state.active) return undefined;
  const busy = acting || trade + combat > 0 || inPlay.some(({ card }) => card.type === 'ship');
  return busy ? "A player has ships, pools or the move outside their side's turn" : undefined;
}

/** Every format, with a random choice of sets, commanders, missions and scenario. */
export const realmsSubject: Subject<Realms> = {
  game: realmsGame,
  cards: [],
  setup(random) {
    const formats = Object.keys(FORMATS) as Format[];
    const format = at(formats, random.below(formats.length));
    const { players } = FORMATS[format];
    const surely = at(SET_IDS, random.below(SET_IDS.length));
    const sets = SET_IDS.filter((set) => set === surely || random.below(2) === 0);
    const isChallenge = format === 'challenge';
    return readSetup({
      format,
      players: at<number>(players, random.below(players.length)),
      sets,
      commanders: random.below(3) === 0,
      missions: !isChallenge && random.below(3) === 0,
      scenario: random.below(2) === 0,
      ...(isChallenge && {
        challenge: at(CHALLENGE_IDS, random.below(CHALLENGE_IDS.length)),
        difficulty: at(DIFFICULTIES, random.below(DIFFICULTIES.length)),
      }),
    });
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
      if (state.boss && state.boss.authority <= 0 && !state.result) return 'A boss plays on without authority';
      if (
        state.fresh &&
        state.players.flatMap(({ inPlay }) => inPlay).filter(({ card }) => card.token === 'pod pile').length > PODS
      ) {
        return 'There are more pods than the pile has';
      }
      return state.players.map((player) => brokenBy(state, player)).find(Boolean);
    };
  },
};
