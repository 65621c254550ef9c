import { expect, it } from 'vitest';
import { FILLER, given } from '../testing/given.ts';

const resources = { ready: 6, cards: ['armor-of-fortune', `${FILLER}*5`] };

it('7.5.19: deploying a leader lets you play a Plot card from your resources', () => {
  const game = given({ resources, deck: ['wampa'] }).deploy('armor-of-fortune');
  expect(game.unit('luke-skywalker-faithful-friend').upgrades).toEqual(['armor-of-fortune']);
  expect(game.side(0).resources).toContain('wampa');
});

it('7.5.19d: the card that replaces it cannot be played too', () => {
  const game = given({ resources, deck: ['armor-of-fortune'] }).deploy('armor-of-fortune');
  expect(game.offers.at(-1)).toEqual(['done']);
});

it('7.5.19: a Plot card cannot be played from the resources at other times', () => {
  expect(given({ resources, units: ['wampa'] }).legal.play).toEqual([]);
});
