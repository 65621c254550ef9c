/** A Star Realms position to test from: seat 0's turn, with whatever piles are named. Decks are listed top first. */
import { Match } from '../../src/core/match.ts';
import { plainText } from '../../src/core/text.ts';
import { realms } from '../../src/realms/realms.ts';

export const many = (count, id) => Array(count).fill(id);

export function given(...parts) {
  const {
    format = 'duel',
    players = 2,
    extras,
    row = [],
    tradeDeck = many(20, 'cutter'),
    ...table
  } = parts[0].table ?? {};
  const state = realms.restore({
    version: 2,
    setup: { format, players, ...extras },
    first: 0,
    active: 0,
    round: 1,
    turns: 1,
    actions: 0,
    explorers: 10,
    row: [...row, ...many(5, 'dreadnaught')].slice(0, 5),
    tradeDeck: tradeDeck.toReversed(),
    scrapHeap: [],
    spareGambits: [],
    players: many(players, {}).map((_, seat) => {
      const { deck = many(10, 'scout'), ...piles } = parts[seat] ?? {};
      const empty = { stacked: [], hand: [], discard: [], inPlay: [], gambits: [] };
      return { authority: 50, out: false, owes: 0, ...empty, ...piles, deck: deck.toReversed() };
    }),
    ...table,
  });
  return playing(state, 'test');
}

/** A game as it is dealt, which seat 0 starts. */
export const dealt = (setup, seed = 'test') => playing(realms.start({ first: 0, ...setup }), seed);

function playing(state, seed) {
  const match = new Match(realms, state, (step) => `${seed} ${step}`);
  const game = {
    match,
    /** Each answer is the first deciding seat's, unless it is written `2>key`. */
    do(...answers) {
      for (const answer of answers) {
        const [, seat = match.deciding[0], key] = /^(?:(\d)>)?(.*)$/.exec(answer);
        match.answer(Number(seat), key);
      }
      return game;
    },
    /** Plays these cards, which must ask nothing. */
    play: (...cards) => game.do(...cards.map((card) => `play:${card}`)),
    keys: (seat = match.deciding[0]) => match.prompt(seat).options.map(({ key }) => key),
    starting: (start, seat) => game.keys(seat).filter((key) => key.startsWith(start)),
    seat: (seat) => match.view('all').players[seat],
    inPlay: (seat) => game.seat(seat).inPlay.map(({ card }) => card),
    log: (viewer = 'all') => match.log(viewer).map(({ text }) => plainText(text)),
    get me() {
      return game.seat(0);
    },
    get view() {
      return match.view('all');
    },
  };
  return game;
}
