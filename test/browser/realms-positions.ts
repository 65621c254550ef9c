/** Positions of Star Realms, for tests. Seat 0 is a person, and it is their turn. */
import { realmsGame } from '../../src/table/games/realms.ts';
import { Table } from '../../src/table/table.ts';

const times = (count, id) => new Array(count).fill(id);

export function tableAt(
  seats,
  { format = 'duel', extras, row, tradeDeck = times(9, 'cutter'), people = [0], ...more } = {},
) {
  const checkpoint = {
    version: 2,
    setup: { format, players: seats.length, sets: ['core'], ...extras },
    first: 0,
    active: 0,
    round: 6,
    turns: 10,
    actions: 0,
    explorers: 10,
    row: row ?? ['blob-carrier', 'recycling-station', 'federation-shuttle', 'patrol-mech', 'brain-world'],
    tradeDeck,
    scrapHeap: [],
    spareGambits: [],
    players: seats.map(({ bases = [], ...seat }) => ({
      authority: 50,
      out: false,
      owes: 0,
      stacked: [],
      gambits: [],
      hand: times(5, 'scout'),
      deck: times(8, 'scout'),
      discard: [],
      inPlay: bases,
      ...seat,
    })),
    ...more,
  };
  const players = seats.map((_, seat) =>
    people.includes(seat) ? { name: `Player ${seat + 1}` } : { name: `Easy bot ${seat + 1}`, bot: 'easy' },
  );
  return Table.open(realmsGame, { start: { checkpoint }, players, seed: 'position' });
}

const CROWDED_HAND = {
  bases: ['trading-post', 'blob-world', 'barter-world', 'space-station'],
  hand: 'ram blob-fighter battle-blob imperial-frigate survey-ship explorer cutter dreadnaught trade-bot supply-bot freighter viper scout'.split(
    ' ',
  ),
  discard: 'scout viper explorer ram cutter corvette trade-pod missile-bot the-hive flagship'.split(' '),
};
const PLAYED = 'ram blob-fighter battle-blob imperial-frigate survey-ship explorer cutter dreadnaught'.split(' ');

/** Twelve cards of the person's are in play and five or more are in hand, against these rivals' bases. */
export function crowded(rivalBases, format = 'duel') {
  const table = tableAt([CROWDED_HAND, ...rivalBases.map((bases) => ({ bases }))], { format });
  // With several rivals, the Frigate asks who must discard.
  for (const id of PLAYED) table.play(0, { type: 'answers', keys: [`play:${id}`, 'player:1'] });
  return table;
}
