/** Situations that other simulators got wrong, as their players reported them. */
import { expect, it } from 'vitest';
import { given } from '../testing/given.ts';

it('Overwhelm deals nothing to the base through a Shield', () => {
  const childsen = 'lieutenant-childsen-death-star-prison-warden';
  const game = given({ units: ['k-2so-cassians-counterpart'] }, { units: [{ card: childsen, upgrades: ['shield'] }] });
  game.attack('k-2so-cassians-counterpart', childsen);
  expect(game.unit(childsen)).toMatchObject({ damage: 0, upgrades: [] });
  expect(game.side(1).damage).toBe(0);
});

it('Darth Vader damages a base although there is no unit to damage', () => {
  const vader = 'darth-vader-dark-lord-of-the-sith';
  const game = given({ leader: vader, hand: ['force-choke'] })
    .play('force-choke')
    .pass();
  expect(game.use(vader, '1:base').side(1).damage).toBe(1);
});

it('Ambush offers only enemy units, and with none there is no attack', () => {
  const game = given({ hand: ['syndicate-lackeys'] }, { units: ['wampa', 'at-st', 'alliance-x-wing'] });
  expect(game.play('syndicate-lackeys', 'yes', 'wampa').offers.at(-1)).toEqual(['1:wampa', '1:at-st']);
  expect(
    given({ hand: ['syndicate-lackeys'] })
      .play('syndicate-lackeys')
      .side(1).damage,
  ).toBe(0);
});

it('Bossk does not see the Sneak Attack that plays him', () => {
  const game = given({ hand: ['sneak-attack', 'bossk-deadly-stalker'] }, { units: ['alliance-x-wing'] });
  game.play('sneak-attack', 'bossk-deadly-stalker');
  expect(game.offers.flat()).not.toContain('1:alliance-x-wing');
});
