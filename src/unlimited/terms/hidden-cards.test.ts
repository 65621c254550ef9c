import { expect, it } from 'vitest';
import { given } from '../testing/given.ts';

const MARINE = 'battlefield-marine';

it('discloseAnyOf: what was disclosed decides the effect', () => {
  const hawk = 'ebon-hawk-cause-and-effect';
  expect(
    given({ units: [hawk], hand: [MARINE] })
      .attack(hawk, 'base', MARINE)
      .side(1).damage,
  ).toBe(5);
});

it('sortTop: some to the bottom, the rest on top', () => {
  const four = 'inferno-four-unforgetting';
  expect(
    given({ hand: [four], deck: ['wampa', 'at-st', 'repair'] })
      .play(four, 'wampa', 'done')
      .side(0).deck,
  ).toEqual(['at-st', 'repair', 'wampa']);
});

it('theRestOf: the cards that were not taken', () => {
  const game = given({ hand: ['ive-found-them'], deck: ['repair', 'wampa', 'at-st', 'disarm'] }).play(
    'ive-found-them',
    'at-st',
  );
  expect(game.side(0)).toMatchObject({
    hand: ['at-st'],
    discard: ['ive-found-them', 'repair', 'wampa'],
    deck: ['disarm'],
  });
});

it('eachPlayer, allBut: each player chooses their own discards', () => {
  const game = given({ hand: ['smoke-and-cinders', 'repair'] }, { hand: ['repair', 'wampa', 'at-st'] }).play(
    'smoke-and-cinders',
    'wampa',
  );
  expect([game.side(0).hand, game.side(1).hand]).toEqual([['repair'], ['repair', 'at-st']]);
});

it("defeatAsTheyLie: one of an opponent's resources", () => {
  const elia = 'elia-kane-false-convert';
  const game = given({ hand: [elia] }, { resources: { cards: ['wampa'] }, deck: ['repair'] }).play(elia, 'wampa');
  expect(game.side(1)).toMatchObject({ discard: ['wampa'], resources: ['repair'], ready: 1 });
});

it('when: a "you may" that rests on a face-down card is asked either way', () => {
  const lastOffer = (...answers) =>
    given({ hand: ['c-3po-protocol-droid'], deck: ['wampa'] })
      .play('c-3po-protocol-droid', ...answers)
      .offers.at(-1);
  expect([lastOffer(4, 'no'), lastOffer(3)]).toEqual([['yes', 'no'], ['no']]);
});
