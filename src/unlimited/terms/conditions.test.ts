import { expect, it } from 'vitest';
import { given } from '../testing/given.ts';

const MARINE = 'battlefield-marine';

it('both, neverHappened: no other unit has attacked', () => {
  const racer = 'anakins-podracer-so-wizard';
  const start = () => given({ units: [racer, 'wampa'] }, { units: [MARINE] });
  expect(start().attack(racer, MARINE).side(0).discard).toEqual([]);
  expect(start().attack('wampa', 'base').pass().attack(racer, MARINE).side(0).discard).toEqual([racer]);
});

it('controls: what an opponent controls', () => {
  const start = (enemy) => given({ hand: ['terentatek'] }, { units: [enemy] });
  expect(start(MARINE).play('terentatek').offers).toEqual([]);
  expect(start('jedi-guardian').play('terentatek', 'yes').unit('jedi-guardian').damage).toBe(5);
});

it('either: one of two is enough', () => {
  const healedBy = (card) =>
    5 -
    given({ units: [{ card, upgrades: ['sabines-lightsaber-not-alone'] }], base: { damage: 5 } })
      .attack(card)
      .side(0).damage;
  expect(['jedi-guardian', 'wampa'].map(healedBy)).toEqual([2, 0]);
});

it('thereIs, exhausted: some card fits', () => {
  const damageIf = (exhausted) =>
    given({ units: ['life-wind-sage'] }, { units: [{ card: 'wampa', exhausted }] })
      .attack('life-wind-sage', 'base')
      .side(1).damage;
  expect([true, false].map(damageIf)).toEqual([5, 3]);
});

it('youHaveResources: ready or not', () => {
  const powerWith = (count) =>
    given({ units: ['seasoned-shoretrooper'], resources: { cards: [`repair*${count}`] } }).unit('seasoned-shoretrooper')
      .power;
  expect([5, 6].map(powerWith)).toEqual([2, 4]);
});

it('choosePlayer, outnumbers: more units than that player', () => {
  const playsAgainst = (units) =>
    given({ hand: ['trade-route-taxation'], units }, { hand: ['repair'] }).play('trade-route-taxation').legal.play;
  expect([['wampa'], []].map(playsAgainst)).toEqual([[], ['repair']]);
});

it('unlessRefusedBy: another player decides', () => {
  const start = () => given({ hand: ['i-am-your-father'] }, { units: ['at-st'] });
  const outcomes = ['yes', 'no'].map((answer) => start().play('i-am-your-father', answer));
  expect(outcomes.map((game) => [game.side(1).units.length, game.side(0).hand.length]).sort()).toEqual([
    [0, 0],
    [1, 3],
  ]);
});

it('withTheForce: while the token is held', () => {
  const avar = 'avar-kriss-marshal-of-starlight';
  expect([true, false].map((force) => given({ leader: avar, units: [avar], force }).unit(avar).power)).toEqual([8, 4]);
});

it('hitABase: only after combat damage to a base', () => {
  const fighter = 'vanes-snub-fighter-brash-and-proud';
  const tokensAfter = (defender) =>
    given({ units: [fighter, 'wampa'] }, { units: ['at-st'] })
      .attack('wampa', defender)
      .unit(fighter).upgrades;
  expect(['base', 'at-st'].map(tokensAfter)).toEqual([['advantage'], []]);
});
