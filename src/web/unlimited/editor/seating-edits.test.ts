import { expect, it } from 'vitest';
import { writePosition } from '../../../unlimited/positions/write-position.ts';
import { edited, FRESH, newUnit, withStats } from './edits.ts';
import { setEliminated, setTable } from './seating-edits.ts';

const after = (position, change) => withStats(edited(position, change));
const four = after(FRESH, (copy) => setTable(copy, 'twin-suns', 4));

it('goes to Twin Suns and back, taking along what the seats that leave had lent', () => {
  expect(four.players.map(({ secondLeader }) => secondLeader !== undefined)).toEqual([true, true, true, true]);
  const tangled = after(four, (copy) => {
    copy.players[0].units.push(newUnit('wampa', 3), newUnit(copy.players[0].secondLeader.card, 0));
    Object.assign(copy, { active: 2, initiative: 3, counters: { blast: 1 }, lastPhase: true });
  });
  expect(writePosition(after(tangled, (copy) => setTable(copy, undefined, 2)))).toEqual(
    writePosition(withStats(FRESH)),
  );
});

it('passes the turn on from a player who is put out or given a counter', () => {
  const out = after(four, (copy) => setEliminated(copy, 0, true));
  expect([out.active, after(out, (copy) => Object.assign(copy, { counters: { plan: 1 } })).active]).toEqual([1, 2]);
});

it('leaves the others their resources when a player is put out', () => {
  const { players } = after(four, (copy) => setEliminated(copy, 1, true));
  expect(players.map(({ resources }) => resources.cards.length)).toEqual([10, 0, 10, 10]);
});
