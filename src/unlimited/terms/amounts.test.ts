import { expect, it } from 'vitest';
import { given } from '../testing/given.ts';

const MARINE = 'battlefield-marine';

it('baseDamageThisAttack: the combat damage that reached a base', () => {
  const hera = 'hera-syndulla-renegade-general';
  expect(
    given({ units: [hera], base: { damage: 5 } })
      .attack(hera, 'base')
      .side(0).damage,
  ).toBe(2);
});

it('depending: one amount or another, by a condition', () => {
  const bountyOn = (card) =>
    given({ hand: ['vanquish'] }, { units: [{ card, upgrades: ['guild-target'] }] })
      .play('vanquish', 'yes', '1:base')
      .side(1).damage;
  expect(['wampa', 'r2-d2-ignoring-protocol'].map(bountyOn)).toEqual([2, 3]);
});

it('difference, exchangeControl: whoever gets the cheaper unit is made up the difference', () => {
  const game = given({ hand: ['double-cross'], units: ['at-st'] }, { units: ['wampa'] }).play('double-cross');
  expect([game.side(0), game.side(1)]).toMatchObject([
    { units: ['wampa'], credits: 2 },
    { units: ['at-st'], credits: 0 },
  ]);
});

it('dividedBy: rounds down', () => {
  const game = given({ hand: ['timely-reinforcements'] }, { resources: 5 }).play('timely-reinforcements');
  expect(game.side(0).units).toEqual(['x-wing', 'x-wing']);
});

it('odd: of a cost', () => {
  const creditsFor = (card) =>
    given({ units: [{ card: 'wampa', upgrades: ['hans-golden-dice'] }], deck: [card] })
      .attack('wampa', 'base')
      .side(0).credits;
  expect(['vanquish', 'takedown'].map(creditsFor)).toEqual([1, 0]);
});

it('paidFor, lessThan, eitherOf: what was paid for a card, against its cost', () => {
  const start = () =>
    given(
      { hand: ['battlefield-marine'], units: ['alliance-dispatcher'] },
      { units: ['lux-bonteri-renegade-separatist'] },
    );
  expect(start().play(MARINE).offers).toEqual([]);
  expect(start().use('alliance-dispatcher', MARINE, 'ready', MARINE).unit(MARINE).exhausted).toBe(false);
});

it('sum: of the costs of several cards', () => {
  const damageWith = (deck) =>
    given({ hand: ['dont-get-cocky'], deck }, { units: ['at-st'] })
      .play('dont-get-cocky', 'yes')
      .unit('at-st').damage;
  expect(
    [
      ['repair', 'vanquish'],
      ['wampa', 'vanquish'],
    ].map(damageWith),
  ).toEqual([6, 0]);
});

it('greatest: the highest value among cards', () => {
  const ahsoka = 'ahsoka-tano-trust-in-the-force';
  const game = given({ leader: ahsoka, units: ['wampa', MARINE] }, { units: ['at-st', 'jawa-scavenger'] });
  expect(game.use(ahsoka, MARINE).offers).toEqual([[`0:${MARINE}`, '1:jawa-scavenger']]);
});

it('withThe: only the highest counts', () => {
  const creditsFor = (card) =>
    given({ hand: ['vanquish'], units: ['dengar-take-your-shot'] }, { units: ['wampa', 'at-st'] })
      .play('vanquish', card)
      .side(0).credits;
  expect(['wampa', 'at-st'].map(creditsFor)).toEqual([0, 1]);
});

it('icons: counts each aspect icon', () => {
  const game = given(
    { hand: ['evil-is-everywhere'], units: ['at-st', 'cell-block-guard'] },
    { units: [MARINE, 'swoop-racer'] },
  );
  expect(game.play('evil-is-everywhere').side(1).units).toEqual(['swoop-racer']);
});

it('plus, timesHappened, deploysIf: a leader whose condition adds up two things', () => {
  const avar = 'avar-kriss-marshal-of-starlight';
  const game = given({ leader: avar, hand: ['sorcerous-blast'], resources: 8 })
    .use(avar)
    .pass();
  expect(game.can('deploy')).toBe(false);
  expect(game.play('sorcerous-blast').pass().can('deploy')).toBe(true);
});
