import { expect, test } from 'vitest';
import { Table } from '../table.ts';
import { realmsGame } from './realms.ts';

test.each(['easy', 'normal'])('a %s teammate plays its hand, then leaves the pools to its person', (bot) => {
  const players = [{ name: 'Ann' }, { name: 'Mate', bot }, { name: 'C', bot: 'easy' }, { name: 'D', bot: 'easy' }];
  const setup = { format: 'hydra', players: 4, sets: ['core'] };
  const table = Table.open(realmsGame, { setup, players, seed: 'teammates' });
  const mate = () => table.view('all').players[1];
  for (let turn = 0; turn < 2; turn++) {
    while (table.playBot());
    const played = mate().inPlay.map(({ card }) => card);
    expect([table.deciding, mate().handSize]).toEqual([[0, 1], 0]);
    expect(table.view(0).players[0].trade).toBeGreaterThanOrEqual(played.filter((id) => id === 'scout').length);
    expect(played).toContain('scout');

    const before = table.snapshot(0).log.length;
    table.play(0, { type: 'answer', key: 'end' });
    while (mate().acting) table.playBot();
    const after = table.snapshot(0).log.slice(before);
    expect(after.some(({ text }) => text.startsWith('{1} {1:buy'))).toBe(true);
  }
});
