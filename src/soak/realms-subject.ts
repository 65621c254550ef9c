import { at } from '../core/at.ts';
import type { Realms } from '../realms/realms.ts';
import type { State } from '../realms/rules/state.ts';
import { FORMATS, type Format, SET_IDS } from '../realms/setup.ts';
import { realmsBots } from '../realms/strategy/bots.ts';
import { realmsGame } from '../table/games/realms.ts';
import type { Subject } from './subject.ts';

function cardsIn({ players, tradeDeck, row, scrapHeap, spareGambits, explorers }: State): number {
  let count = tradeDeck.length + row.filter(Boolean).length + scrapHeap.length + spareGambits.length + explorers;
  for (const { deck, hand, discard, inPlay, gambits } of players)
    count += deck.length + hand.length + discard.length + inPlay.length + gambits.length;
  return count;
}

/** Every format, with a random choice of sets. */
export const realmsSubject: Subject<Realms> = {
  game: realmsGame,
  cards: [],
  setup(random) {
    const formats = Object.keys(FORMATS) as Format[];
    const format = at(formats, random.below(formats.length));
    const { players } = FORMATS[format];
    const sets = SET_IDS.filter((set) => set === 'core' || random.below(2) === 0);
    return { format, players: at<number>(players, random.below(players.length)), sets };
  },
  player: (random) => (question, state) => realmsBots.random.choose({ question, state, imagine: () => state }, random),
  watch() {
    let dealt: number | undefined;
    return (state) => {
      dealt ??= cardsIn(state);
      if (cardsIn(state) !== dealt) return `Cards are not conserved: ${dealt} became ${cardsIn(state)}`;
      return state.players.some(({ trade, combat }) => trade < 0 || combat < 0) ? 'A pool is below zero' : undefined;
    };
  },
};
