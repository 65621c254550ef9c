import { expect, it } from 'vitest';
import { given } from '../testing/given.ts';

const MARINE = 'battlefield-marine';
/** A 3/7 without text. */
const WALL = 'consular-security-force';

it('forItsNextAction: a forced attack binds one action', () => {
  const game = given({ hand: ['give-in-to-your-anger'], units: [WALL] }, { units: ['wampa'] }).play(
    'give-in-to-your-anger',
  );
  expect([game.can('pass'), game.legal.attack]).toEqual([false, { wampa: [WALL] }]);
  expect(game.attack('wampa').pass().can('pass')).toBe(true);
});

it('throughNextRegroup, skipsRegroupReady: for one regroup phase', () => {
  const dryden = 'dryden-vos-i-get-all-worked-up';
  const game = given({ units: [dryden] }).attack(dryden, 'base', 'yes');
  expect([
    game.side(1).damage,
    game.nextRound().unit(dryden).exhausted,
    game.nextRound().unit(dryden).exhausted,
  ]).toEqual([4, true, false]);
});

it('cantReady: for this round, the regroup phase included', () => {
  const game = given({ hand: ['no-good-to-me-dead'] }, { units: ['wampa'] }).play('no-good-to-me-dead');
  expect([game.nextRound().unit('wampa').exhausted, game.nextRound().unit('wampa').exhausted]).toEqual([true, false]);
});

it('whileInPlay, asItEnters, gainsAbilitiesOf: abilities gained on entering play trigger', () => {
  const fives = 'fives-i-have-proof';
  expect(
    given({ hand: [fives] }, { units: ['patrolling-v-wing'] })
      .play(fives, 'patrolling-v-wing')
      .side(0).hand,
  ).toHaveLength(1);
});

it('phaseEnds: a delayed effect before the regroup phase', () => {
  const game = given({ hand: ['triple-dark-raid'], deck: ['at-st', 'repair*9'] }).play(
    'triple-dark-raid',
    'at-st',
    'at-st',
  );
  expect(game.unit('at-st').exhausted).toBe(false);
  expect(game.nextRound().side(0).hand).toEqual(['at-st', 'repair', 'repair']);
});

it('loseTheGame: at its time', () => {
  const game = given({ hand: ['final-showdown'] }).play('final-showdown');
  expect([game.position.winner, game.nextRound().position.winner]).toEqual([undefined, 1]);
});

it('winTheGame: at its time, if its condition then holds', () => {
  const winnerAgainst = (enemy) =>
    given({ hand: ['confidence-in-victory'], units: ['wampa'] }, { units: [enemy] })
      .play('confidence-in-victory', 'ground')
      .nextRound().position.winner;
  expect(['tieln-fighter', MARINE].map(winnerAgainst)).toEqual([0, undefined]);
});

it('nextTime, usesAbility, useAgain: only the next one', () => {
  const sprite = 'qui-gon-jinns-aethersprite-guided-by-the-force';
  const game = given({ units: [sprite], hand: ['patrolling-v-wing*2'] })
    .attack(sprite)
    .pass();
  game.play('patrolling-v-wing', 'yes').pass().play('patrolling-v-wing');
  expect(game.side(0).hand).toHaveLength(3);
});
