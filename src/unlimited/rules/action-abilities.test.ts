import { expect, it } from 'vitest';
import { given } from '../testing/given.ts';

it('6.4.0d: an ability with a cost can be used to no effect, and 6.4.5b: that is no pass', () => {
  const game = given({}, {}, { passed: true }).use('luke-skywalker-faithful-friend');
  expect(game.side(0)).toMatchObject({ ready: 19, leader: { exhausted: true } });
  expect([game.state.round, game.position.passed]).toEqual([1, false]);
});

it('6.4.4a: the whole cost must be payable', () => {
  const palpatine = 'emperor-palpatine-galactic-ruler';
  const canUse = (side) => given({ leader: palpatine, ...side }).can('ability', palpatine);
  expect([canUse({ units: ['wampa'] }), canUse({}), canUse({ units: ['wampa'], resources: 0 })]).toEqual([
    true,
    false,
    false,
  ]);
});

it('1.5.4d: an exhausted unit can use only the actions that do not exhaust it', () => {
  const units = ['alliance-dispatcher', 'fetts-firespray-pursuing-the-bounty'];
  const game = given({ units: units.map((card) => ({ card, exhausted: true })) });
  expect(units.map((card) => game.can('ability', card))).toEqual([false, true]);
});

it('7.2.4: an Epic Action works once a game, even to no effect', () => {
  const game = given({ base: 'tarkintown' }).use('tarkintown').nextRound();
  expect(game.can('ability', 'tarkintown')).toBe(false);
});
