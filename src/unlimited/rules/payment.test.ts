import { expect, it } from 'vitest';
import { FILLER, given } from '../testing/given.ts';

it('3.7.13: each Credit that is defeated pays for one resource', () => {
  const game = given({ hand: ['vanquish'], resources: 4, credits: 3 }).play('vanquish', 2);
  expect(game.offers).toEqual([['1', '2', '3']]);
  expect(game.side(0)).toMatchObject({ ready: 1, credits: 1 });
});

it('4.5.4: Credits are not resources', () => {
  expect(given({ resources: 5, credits: 3 }).can('deploy')).toBe(false);
});

it('7.5.16: each unit exploited takes 2 off the price, and enough must be', () => {
  const tank = 'separatist-super-tank';
  const game = given({ hand: [tank], units: ['wampa', 'at-st', 'swoop-racer'], resources: 7 });
  game.play(tank, 'wampa', 'at-st', 'done');
  expect(game.offers.map((options) => options.includes('done'))).toEqual([false, false, true]);
  expect(game.side(0)).toMatchObject({ units: ['swoop-racer', tank], ready: 0 });
});

it('7.5.14: a smuggled card pays for itself, and the top card of the deck replaces it, exhausted', () => {
  const resources = { ready: 3, cards: ['collections-starhopper', `${FILLER}*2`] };
  const game = given({ resources, deck: ['wampa'] }).playVia('smuggle', 'collections-starhopper');
  expect(game.side(0)).toMatchObject({
    units: ['collections-starhopper'],
    resources: [FILLER, FILLER, 'wampa'],
    ready: 0,
  });
});

it('7.5.14h: with an empty deck there is no replacement, and no damage', () => {
  const resources = { ready: 3, cards: ['collections-starhopper', `${FILLER}*2`] };
  const game = given({ resources, deck: [] }).playVia('smuggle', 'collections-starhopper');
  expect(game.side(0)).toMatchObject({ resources: [FILLER, FILLER], damage: 0 });
});

it('6.2.4a: the unit that lets others pay is not offered for Exploit when the price needs them', () => {
  const units = ['vuutun-palaa-droid-control-ship', 'battle-droid', 'wampa', 'at-st'];
  const game = given({ leader: 'dryden-vos-i-never-ask-twice', hand: ['hailfire-tank'], units, resources: 3 });
  expect(game.play('hailfire-tank', 'wampa').offers).toEqual([['0:wampa', '0:at-st']]);
});

it('3.7.13: a Credit is not a resource paid', () => {
  const game = given({ hand: ['curious-flock'], resources: 5, credits: 1 }).play('curious-flock', 0, 3, 1);
  expect(game.unit('curious-flock').upgrades).toEqual(['experience', 'experience']);
});
