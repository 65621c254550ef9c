import { expect, it } from 'vitest';
import { given } from '../testing/given.ts';

it('3.7.6: one Shield prevents one instance of damage, of any size', () => {
  const game = given({ hand: ['open-fire'] }, { units: [{ card: 'wampa', upgrades: ['shield*2'] }] });
  expect(game.play('open-fire').unit('wampa')).toMatchObject({ damage: 0, upgrades: ['shield'] });
});

it('8.30.3: no damage spends no Shield', () => {
  const game = given({ units: [{ card: 'wampa', upgrades: ['shield'] }] }, { units: ['cantina-braggart'] });
  expect(game.attack('wampa', 'cantina-braggart').unit('wampa').upgrades).toEqual(['shield']);
});

it('1.9.3: healing removes no more damage than there is', () => {
  const game = given({ hand: ['repair'], units: [{ card: 'wampa', damage: 1 }] });
  expect(game.play('repair', 'wampa').unit('wampa').damage).toBe(0);
});

it('1.9.4: damage stays from round to round', () => {
  expect(
    given({ units: [{ card: 'wampa', damage: 2 }] })
      .nextRound()
      .unit('wampa').damage,
  ).toBe(2);
});

it('8.4.5: divided damage is all assigned, and lands at once', () => {
  const palpatine = 'emperor-palpatine-master-of-the-dark-side';
  const game = given({ hand: [palpatine] }, { units: [{ card: 'wampa', upgrades: ['shield'] }, 'at-st'] });
  game.play(palpatine, 'wampa', 'wampa', 'wampa', 'wampa', 'at-st', 'at-st');
  expect([game.unit('wampa').damage, game.unit('at-st').damage]).toEqual([0, 2]);
  expect(game.offers.flat()).not.toContain('done');
});

it('8.15.4: power is never below 0, but the floor applies only to the sum', () => {
  const game = given({ hand: ['disarm'] }, { hand: ['tactical-advantage'], units: ['battlefield-marine'] });
  expect(game.play('disarm').unit('battlefield-marine').power).toBe(0);
  expect(game.play('tactical-advantage').unit('battlefield-marine').power).toBe(1);
});

it('8.35: the victim assigns indirect damage, and no more to a unit than its remaining HP', () => {
  const game = given({ hand: ['torpedo-barrage'] }, { units: ['crafty-smuggler'] });
  game.play('torpedo-barrage', 'player:1', 'crafty-smuggler', 'crafty-smuggler');
  expect(game.side(1)).toMatchObject({ units: [], damage: 3 });
});
