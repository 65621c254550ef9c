import { expect, it } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { unlimitedGame } from '../../src/table/games/unlimited.ts';
import { readRecord } from '../../src/table/read-record.ts';
import { Table } from '../../src/table/table.ts';
import { unlimitedSubject } from './unlimited-subject.ts';

const GAMES = 9;

it('a game of three or four goes on without whoever leaves it, at any moment, and can be loaded again', () => {
  const subject = unlimitedSubject(undefined, ['twin-suns', 'multiplayer']);
  for (let game = 0; game < GAMES; game++) {
    const random = Random.from(`leaving ${game}`);
    const pick = (items) => items[random.below(items.length)];
    const setup = subject.setup(random);
    const players = setup.decks.map((_, seat) => ({ name: `Seat ${seat}` }));
    let table = Table.open(unlimitedGame, { setup, players, seed: `${game}` });
    let staying = [...players.keys()];
    // Some leave during the set-up, and the others later.
    for (const answers of [random.below(game % 3 === 0 ? 12 : 150), random.below(40), random.below(40)]) {
      for (let i = 0; i < answers && !table.result; i++) {
        expect(staying, `game ${game}`).toEqual(expect.arrayContaining(table.deciding));
        const seat = pick(table.deciding);
        table.play(seat, { type: 'answer', key: pick(table.prompt(seat).options).key });
      }
      if (table.result) break;
      const leaver = pick(random.below(2) === 0 ? table.deciding : staying);
      staying = staying.filter((seat) => seat !== leaver);
      table.play(leaver, { type: pick(['concede', 'time-out']) });
      const loaded = Table.resume(unlimitedGame, readRecord(JSON.stringify(table.record())));
      expect(loaded.snapshot('all'), `game ${game}`).toEqual(table.snapshot('all'));
      table = loaded;
    }
    expect(table.result?.winners.length, `game ${game}`).toBeGreaterThan(0);
    expect(staying, `game ${game}`).toEqual(expect.arrayContaining(table.result.winners));
  }
});
