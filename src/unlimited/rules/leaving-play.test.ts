import { expect, it } from 'vitest';
import { given } from '../testing/given.ts';

it('8.33.1: a captured unit leaves play undefeated, and its upgrades are defeated', () => {
  const raider = { card: 'ruthless-raider', damage: 2, upgrades: ['resilient'] };
  const game = given({ hand: ['take-captive'], units: ['alliance-x-wing'] }, { units: [raider] }).play('take-captive');
  expect(game.unit('alliance-x-wing').captured).toEqual(['ruthless-raider']);
  expect([game.side(1).discard, game.side(0).damage]).toEqual([['resilient'], 0]);
});

it("8.33.4: when its guard leaves, a captive returns exhausted under its owner's control, and is not played", () => {
  const guard = { card: 'wampa', captured: [{ card: 'crafty-smuggler', owner: 0 }] };
  const game = given({ hand: ['waylay'] }, { units: [guard] }).play('waylay');
  expect(game.unit('crafty-smuggler')).toMatchObject({ controller: 0, exhausted: true, upgrades: [] });
});

it('8.33.5: a captured token is set aside', () => {
  const game = given({ hand: ['take-captive'], units: ['wampa'] }, { units: ['battle-droid'] }).play('take-captive');
  expect([game.unit('wampa').captured, game.side(1).units, game.side(1).discard]).toEqual([[], [], []]);
});

it("7.5.13: the opponent of a unit's controller collects its Bounty, whoever defeated it", () => {
  const game = given({ hand: ['vanquish'], units: ['cartel-turncoat'] }).play('vanquish', 'yes');
  expect([game.side(0).hand.length, game.side(1).hand.length]).toEqual([0, 1]);
});

it('7.5.13: a Bounty is collected on capture too, and may be declined', () => {
  const start = () => given({ hand: ['take-captive'], units: ['wampa'] }, { units: ['hylobon-enforcer'] });
  expect(['yes', 'no'].map((answer) => start().play('take-captive', answer).side(0).hand.length)).toEqual([1, 0]);
});

it('1.7.1: a defeated resource is not a defeated unit, whatever its face', () => {
  const chewbacca = 'chewbacca-hero-of-kessel';
  const game = given({ leader: chewbacca }, { base: { damage: 5 }, units: ['chimaera-a-frightening-reality'] });
  expect(game.use(chewbacca, 'death-star-stormtrooper').side(1).damage).toBe(5);
  expect(game.side(0).discard).toEqual(['death-star-stormtrooper']);
});

it('7.6.4: a unit sees the defeat of one that another player chose at the same time', () => {
  const chimaera = 'chimaera-a-frightening-reality';
  const game = given({ base: { damage: 5 }, hand: ['governors-shuttle'], units: [chimaera] }, { units: ['wampa'] });
  expect(game.play('governors-shuttle', chimaera).side(0).damage).toBe(3);
});
