import { expect, it } from 'vitest';
import { given } from '../testing/given.ts';

it('3.6.3: an upgrade with no eligible host cannot be played', () => {
  const game = given({ hand: ['jedi-lightsaber', 'resilient'], units: ['at-st'] });
  expect(game.legal.play).toEqual(['resilient']);
});

it('3.6.7: the modifiers of all upgrades add up', () => {
  const game = given({ units: [{ card: 'wampa', upgrades: ['experience*2', 'resilient'] }] });
  expect(game.unit('wampa')).toMatchObject({ power: 6, hp: 10 });
});

it("1.5.2e: an upgrade on an enemy unit stays its player's, and goes to their discard pile with its host", () => {
  const game = given({ hand: ['entrenched', 'vanquish'] }, { units: ['wampa'] }).play('entrenched');
  expect(game.position.players[1].units[0].upgrades).toEqual([{ card: 'entrenched', owner: 0, controller: 0 }]);
  game.pass().play('vanquish');
  expect([game.side(0).discard, game.side(1).discard]).toEqual([['vanquish', 'entrenched'], ['wampa']]);
});

it("1.5.2e: an ability that an upgrade grants is resolved by the unit's controller", () => {
  const game = given({ hand: ['devotion'], base: { damage: 5 } }, { units: ['wampa'], base: { damage: 5 } });
  game.play('devotion').attack('wampa', 'base');
  expect([game.side(0).damage, game.side(1).damage]).toEqual([10, 3]);
});

it("1.5.2f: a token upgrade is its host's controller's, whoever gave it", () => {
  const game = given({ hand: ['moment-of-peace'] }, { units: ['wampa'] }).play('moment-of-peace');
  expect(game.position.players[1].units[0].upgrades).toEqual([{ card: 'shield', owner: 1, controller: 1 }]);
});

it('3.6.11: upgrades are defeated when their host returns to hand, and 3.7.3: tokens are set aside', () => {
  const game = given({ hand: ['waylay'] }, { units: [{ card: 'wampa', upgrades: ['resilient', 'experience'] }] });
  expect(game.play('waylay').side(1)).toMatchObject({ hand: ['wampa'], discard: ['resilient'] });
});

it('7.5.17a: a pilot goes on a friendly Vehicle without one, and adds its modifiers', () => {
  const units = ['alliance-x-wing', 'at-st', 'wampa', { card: 'snowspeeder', upgrades: ['sullustan-spacer'] }];
  const game = given({ hand: ['clone-pilot'], units }, { units: ['tieln-fighter'] });
  game.playVia('piloting', 'clone-pilot', 'at-st');
  expect(game.offers).toEqual([['0:alliance-x-wing', '0:at-st']]);
  expect(game.unit('at-st')).toMatchObject({ power: 8, hp: 9 });
});

it('7.5.17c: "play a unit" does not allow Piloting', () => {
  const game = given({ hand: ['clone-pilot'], units: ['alliance-dispatcher', 'at-st'] });
  expect(game.use('alliance-dispatcher', 'clone-pilot').offers).toEqual([['0:clone-pilot', 'done']]);
});

it('1.10.2a: modifiers apply on top of a printed power that an effect has set', () => {
  const game = given({ units: [{ card: 'at-st', upgrades: ['experience', 'size-matters-not'] }] });
  expect(game.unit('at-st')).toMatchObject({ power: 6, hp: 6 });
});

it("7.5.21: an upgrade with Fortify goes on its player's base", () => {
  const game = given({ hand: ['verdant-fortress'], units: ['wampa'] })
    .play('verdant-fortress')
    .pass();
  expect(game.side(0).base.upgrades).toEqual(['verdant-fortress']);
  expect(game.attack('wampa', 'base').side(1).damage).toBe(5);
});
