import { expect, it } from 'vitest';
import { given } from '../testing/given.ts';

it('3.7.2: a token unit is created exhausted, and is not played', () => {
  const game = given({ hand: ['drop-in'], units: ['colonel-yularen-isb-director'], base: { damage: 5 } }).play(
    'drop-in',
  );
  expect(game.unit('clone-trooper#2')).toMatchObject({ exhausted: true, power: 2, hp: 2 });
  expect(game.side(0).damage).toBe(5);
});

it('3.7.2a: Shielded acts when a token is created', () => {
  const game = given({ hand: ['stronger-together'] }).play('stronger-together', 'mandalorian');
  expect([game.unit('mandalorian#1').upgrades, game.unit('mandalorian#2').upgrades]).toEqual([['shield'], ['shield']]);
});

it('3.7.3: a token returned to hand is set aside', () => {
  const game = given({ hand: ['waylay'] }, { units: ['battle-droid'] }).play('waylay');
  expect(game.side(1)).toMatchObject({ units: [], hand: [], discard: [] });
});

it("3.7.15: Advantage tokens are defeated when their host's attack or defence ends", () => {
  const units = [{ card: 'consular-security-force', upgrades: ['advantage*2'] }];
  const game = given({ units }, { units }).attack('consular-security-force', 'consular-security-force', 'player:0');
  for (const seat of [0, 1])
    expect(game.unit(`${seat}:consular-security-force`)).toMatchObject({ damage: 5, upgrades: [] });
});

it('8.37: a player has at most one Force token, and using the Force defeats it', () => {
  const game = given({ hand: ['youngling-padawan', 'sorcerous-blast*2'], force: true }, { units: ['at-st'] });
  game.play('youngling-padawan').pass().play('sorcerous-blast', 'at-st').pass().play('sorcerous-blast');
  expect([game.side(0).force, game.unit('at-st').damage]).toEqual([false, 3]);
});

it('Weakness tokens add up, and defeat a unit without damage', () => {
  const game = given(
    { hand: ['dire-prowess'], units: ['wampa'] },
    { units: [{ card: 'crafty-smuggler', upgrades: ['weakness', 'shield'] }] },
  );
  expect(game.play('dire-prowess', 'wampa', 'crafty-smuggler').side(1).discard).toEqual(['crafty-smuggler']);
});
