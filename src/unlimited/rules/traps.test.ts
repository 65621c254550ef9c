/** Situations that other simulators got wrong, as their players reported them. */
import { expect, it } from 'vitest';
import { given } from '../testing/given.ts';
import { legalActions } from './actions.ts';
import { priceParts } from './pricing.ts';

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

it('indirect damage passes a Shield and leaves it', () => {
  const bib = 'bib-fortuna-jabbas-majordomo';
  const game = given({ units: ['red-squadron-y-wing'] }, { units: [{ card: bib, upgrades: ['shield'] }] });
  game.attack('red-squadron-y-wing', 'base', bib, bib, 'base');
  expect(game.unit(bib)).toMatchObject({ damage: 2, upgrades: ['shield'] });
});

it('Luke Skywalker as a pilot is not defeated by Aggression', () => {
  const luke = 'luke-skywalker-hero-of-yavin';
  const game = given({ hand: ['aggression'] }, { leader: luke, units: [{ card: 'at-st', upgrades: [luke] }] });
  expect(game.play('aggression', 'upgrades', luke, 'draw').unit('at-st').upgrades).toEqual([luke]);
});

it('Grogu does not deploy for a unit played as a pilot', () => {
  const chewbacca = 'chewbacca-faithful-first-mate';
  const start = () => given({ leader: 'grogu-charming-companion', hand: [chewbacca], units: ['at-st'] });
  expect(start().playVia('piloting', chewbacca).side(0).leader.deployed).toBe(false);
  expect(start().play(chewbacca, 'yes').side(0).leader.deployed).toBe(true);
});

it('Black One offers no damage without Poe Dameron', () => {
  const kazuda = 'kazuda-xiono-best-pilot-in-the-galaxy';
  const units = [{ card: 'black-one-straight-at-them', upgrades: [kazuda] }];
  const game = given({ leader: kazuda, hand: ['trench-run'], units }, { units: ['wampa'] });
  game.play('trench-run', 'base', 'Poe Dameron', 'Discard', 'done');
  expect(game.offers.flat()).not.toContain('1:wampa');
});

it('a smuggled Resupply is replaced and becomes a resource too', () => {
  const resources = { ready: 5, cards: ['resupply', 'repair*4'] };
  const game = given({ units: ['tech-source-of-insight'], resources, deck: ['wampa'] }).playVia('smuggle', 'resupply');
  expect(game.side(0)).toMatchObject({ discard: [], resources: { length: 6 } });
});

it('Bo-Katan Kryze draws two different cards, and Rey among them may be revealed', () => {
  const rey = 'rey-with-palpatines-power';
  const base = { card: 'kestro-city', damage: 15 };
  const side = { base, hand: ['vanquish'], units: ['bo-katan-kryze-fighting-for-mandalore'], deck: [rey, 'wampa'] };
  const game = given(side, { base }).play('vanquish', 'yes', '1:base');
  expect([game.side(0).hand, game.side(1).damage]).toEqual([[rey, 'wampa'], 17]);
});

it('Annihilator shuffles the deck that it searched, and no other', () => {
  const deck = ['repair', 'at-st', 'vanquish', 'takedown', 'resupply', 'disarm'];
  const annihilator = 'annihilator-tagges-flagship';
  const game = given({ hand: [annihilator], deck }, { units: ['wampa'], deck }).play(annihilator, 'wampa');
  expect(game.side(0).deck).toEqual(deck);
  expect(game.side(1).deck).not.toEqual(deck);
});

it('Hotshot DL-44 Blaster costs 3 from hand in a Cunning deck, and the price says why', () => {
  const blaster = 'hotshot-dl-44-blaster';
  const game = given({
    leader: 'han-solo-audacious-smuggler',
    base: 'chopper-base',
    hand: [blaster],
    units: ['wampa'],
  });
  const { play } = legalActions(game.state, 0).find(({ kind }) => kind === 'play');
  expect(priceParts(play).parts).toEqual([
    { label: 'Printed cost', amount: 1 },
    { label: 'Aspect penalty (Aggression)', amount: 2 },
  ]);
  expect(game.play(blaster).side(0).ready).toBe(17);
});
