import { expect, it } from 'vitest';
import { given } from '../testing/given.ts';

const MARINE = 'battlefield-marine';

it('attachTo, hostOf, controlledBy, eligibleFor: an upgrade moves to another eligible unit of the same player', () => {
  const gauntlet = 'survivors-gauntlet';
  const game = given({ hand: [gauntlet] }, { units: [{ card: 'wampa', upgrades: ['electrostaff'] }, 'at-st', MARINE] });
  game.play(gauntlet, 'electrostaff');
  expect([game.unit('wampa').upgrades, game.unit(MARINE).upgrades]).toEqual([[], ['electrostaff']]);
});

it('reattach, isToken: a token upgrade changes host, and so controller', () => {
  const shuttle = 'shuttle-st-149-under-krennics-authority';
  const game = given(
    { hand: ['vanquish'], units: [shuttle, MARINE] },
    { units: [{ card: 'wampa', upgrades: ['experience', 'resilient'] }] },
  );
  expect(game.play('vanquish', shuttle, 'experience').unit(MARINE).upgrades).toEqual(['experience']);
});

it('detachAsUnit, replaceWith: a pilot steps out instead of being defeated', () => {
  const luke = 'luke-skywalker-you-still-with-me';
  const game = given({ hand: ['vanquish'] }, { units: [{ card: 'alliance-x-wing', upgrades: [luke] }] }).play(
    'vanquish',
    'yes',
  );
  expect(game.unit(luke)).toMatchObject({ arena: 'ground', exhausted: true });
});

it('eachCaptures: each guard takes a unit in its own arena', () => {
  const finalizer = 'finalizer-might-of-the-first-order';
  const game = given({ hand: [finalizer], units: ['wampa'] }, { units: [MARINE, 'alliance-x-wing'] }).play(
    finalizer,
    'wampa',
    finalizer,
  );
  expect([game.unit('wampa').captured, game.unit(finalizer).captured]).toEqual([[MARINE], ['alliance-x-wing']]);
});

it('rescue, capturedBy: frees a captive of that unit', () => {
  const game = given(
    { hand: ['unexpected-escape'] },
    { units: [{ card: 'wampa', captured: [{ card: MARINE, owner: 0 }] }] },
  );
  expect(game.play('unexpected-escape', MARINE).side(0).units).toEqual([MARINE]);
});

it('moveTo: a unit changes arena', () => {
  const blue = 'blue-leader-scarif-air-support';
  expect(
    given({ hand: [blue] })
      .play(blue, 'When Played', 'yes')
      .unit(blue),
  ).toMatchObject({ arena: 'ground', power: 5 });
});

it('putOnTopOrBottom, ownerOf: the owner chooses where', () => {
  const quiGon = 'qui-gon-jinn-the-negotiations-will-be-short';
  const game = given({ hand: ['vanquish'], units: [quiGon] }, { units: ['wampa'], deck: ['repair'] });
  expect(game.play('vanquish', quiGon, 'wampa', 'bottom').side(1).deck).toEqual(['repair', 'wampa']);
});

it('distribute: tokens are shared out', () => {
  const helgait = 'helgait-dooku-was-a-visionary';
  const game = given({ hand: ['vanquish'], units: [helgait, 'wampa', MARINE] });
  game.play('vanquish', helgait, 'yes', 'wampa', 'wampa', 'wampa', 'wampa', MARINE, MARINE);
  expect([game.unit('wampa').power, game.unit(MARINE).power]).toEqual([8, 5]);
});

it('Credit: tokens are created by the number', () => {
  expect(
    given({ hand: ['windfall'] })
      .play('windfall')
      .side(0).credits,
  ).toBe(3);
});

it('payCostOf: only what can be paid for is offered', () => {
  const vizsla = 'pre-vizsla-power-hungry';
  const marine = { card: 'battlefield-marine', upgrades: ['shield', 'academy-training'] };
  const offersWith = (resources) =>
    given({ units: [vizsla], resources }, { units: [marine] }).attack(vizsla, 'base', 'shield').offers[1];
  expect([1, 2].map(offersWith)).toEqual([
    ['1:shield', 'done'],
    ['1:shield', '1:academy-training', 'done'],
  ]);
});
