import { expect, it } from 'vitest';
import { FILLER, given } from '../testing/given.ts';

it('5.5.1: each player draws 2, may resource a card, and readies everything', () => {
  const game = given({ deck: ['wampa', 'at-st', 'repair'], units: ['swoop-racer'], resources: { cards: [FILLER] } });
  game.attack('swoop-racer', 'base').nextRound('0:wampa');
  expect(game.side(0)).toMatchObject({ hand: ['at-st'], deck: ['repair'], resources: [FILLER, 'wampa'], ready: 2 });
  expect(game.unit('swoop-racer').exhausted).toBe(false);
  expect(game.side(1)).toMatchObject({ hand: [FILLER, FILLER], ready: 20 });
});

it('8.6.1: each card that cannot be drawn deals 3 damage to the base', () => {
  const game = given({ deck: [] }, { deck: ['wampa'] }).nextRound();
  expect([game.side(0).damage, game.side(1).damage]).toEqual([6, 3]);
});

it('8.6.2: searching an empty deck deals no damage', () => {
  expect(
    given({ hand: ['recruit'], deck: [] })
      .play('recruit')
      .side(0).damage,
  ).toBe(0);
});

it('5.6.3: empty decks can defeat both bases at once, which is a draw', () => {
  const side = { deck: [], base: { damage: 25 } };
  expect(given(side, side).nextRound().position.winner).toBe('draw');
});

it('5.6.1: the game ends the instant a base is defeated', () => {
  const game = given({ units: ['sabine-wren-explosives-artist'] }, { base: { damage: 29 }, units: ['wampa'] });
  game.attack('sabine-wren-explosives-artist', 'wampa', '1:base');
  expect(game.position.winner).toBe(0);
  expect(game.unit('wampa').damage).toBe(0);
});

it('a card can add a whole regroup phase', () => {
  expect(
    given({ units: ['max-rebo-encore'] })
      .nextRound()
      .side(1).hand,
  ).toHaveLength(4);
});
