import { expect, it } from 'vitest';
import { given } from '../testing/given.ts';

const MARINE = 'battlefield-marine';

it('gainsEach: a keyword for each', () => {
  const ship = 'punishing-one-takes-no-prisoners';
  const game = given({ units: [ship] }, { units: [{ card: 'wampa', damage: 1 }, 'at-st', MARINE] });
  expect(game.attack(ship, 'base', 'at-st').side(1).damage).toBe(5);
});

it('gainsKeywordsOf: gained ones too', () => {
  const defenders = (upgrades) =>
    given(
      { units: ['wampa'] },
      { units: [{ card: 'the-ghost-heart-of-the-family', upgrades }, 'chopper-metal-menace'] },
    ).legal.attack.wampa;
  expect([[], ['shield']].map(defenders)).toEqual([['chopper-metal-menace', 'base'], ['chopper-metal-menace']]);
});

it('losesTrait, hasOnly: all goes but one keyword', () => {
  const yoda = { card: 'yoda-old-master', damage: 1, upgrades: ['exiled-from-the-force'] };
  const game = given({ units: [yoda], base: { damage: 5 } }).attack(yoda.card);
  expect([game.side(0).damage, game.side(1).damage, game.state.sides[0].units[0].now.traits]).toEqual([5, 3, ['Jedi']]);
});

it('takesAnotherPilot, joinsAnotherPilot: a second seat, in either order', () => {
  const r2 = 'r2-d2-artooooooooo';
  const pilots = (seated, next) =>
    given({ hand: [next], units: [{ card: 'at-st', upgrades: [seated] }] })
      .playVia('piloting', next)
      .unit('at-st').upgrades;
  expect([pilots(r2, 'clone-pilot'), pilots('clone-pilot', r2)]).toEqual([
    [r2, 'clone-pilot'],
    ['clone-pilot', r2],
  ]);
});

it('gainsAbilitiesOf: the abilities of a card that has been discarded', () => {
  const units = [{ card: 'wampa', upgrades: ['improvised-identity'] }];
  const game = given({ units, deck: ['cloud-rider-veteran'] });
  expect(game.use('wampa', 'cloud-rider-veteran', 'yes', '1:base', '1:base').side(1).damage).toBe(6);
});

it('skipsRegroupReady: while its condition holds', () => {
  const rampart = 'rampart-enjoy-the-exit';
  const staysExhausted = (upgrades) =>
    given({ units: [{ card: rampart, exhausted: true, upgrades }] })
      .nextRound()
      .unit(rampart).exhausted;
  expect([[], ['experience']].map(staysExhausted)).toEqual([true, false]);
});
