import { expect, it } from 'vitest';
import { given } from '../testing/given.ts';

it('7.5.5: a unit with Ambush may attack an enemy unit, and is not readied', () => {
  const game = given({ hand: ['syndicate-lackeys'] }, { units: ['battlefield-marine'] });
  game.play('syndicate-lackeys', 'yes', 'battlefield-marine');
  expect(game.unit('syndicate-lackeys')).toMatchObject({ damage: 3, exhausted: true });
});

it('7.5.6: Grit gives 1 power for each damage, though not for damage taken in the same exchange', () => {
  const game = given({ units: [{ card: 'scout-bike-pursuer', damage: 1 }] }, { units: ['regional-governor'] });
  game.attack('scout-bike-pursuer', 'regional-governor');
  expect([game.unit('regional-governor').damage, game.unit('scout-bike-pursuer').power]).toEqual([2, 3]);
});

it('7.5.7: Overwhelm deals the excess to the base, but not when defending', () => {
  const game = given({ units: ['wampa'] }, { units: ['jawa-scavenger', 'jawa-scavenger'] });
  game.attack('wampa', 'jawa-scavenger').attack('jawa-scavenger', 'wampa');
  expect(game.side(1)).toMatchObject({ damage: 3, units: [] });
});

it('7.5.7f: with the defender gone, Overwhelm deals all the damage to the base', () => {
  const game = given(
    { units: [{ card: 'at-st', upgrades: ['hardpoint-heavy-blaster'] }] },
    { units: ['jawa-scavenger'] },
  );
  expect(game.attack('at-st', 'jawa-scavenger', 'jawa-scavenger').side(1).damage).toBe(8);
});

it('7.5.8: Raid adds power while attacking, and 7.5.4: it adds up', () => {
  const game = given({ units: ['green-squadron-a-wing', 'red-three-unstoppable'] });
  game.attack('green-squadron-a-wing', 'base');
  expect([game.side(1).damage, game.unit('green-squadron-a-wing').power]).toEqual([4, 1]);
});

it('7.5.9: Restore heals your base whatever is attacked, and adds up', () => {
  const units = [{ card: 'regional-sympathizers', upgrades: ['devotion'] }];
  const game = given({ units, base: { damage: 5 } }, { units: ['jawa-scavenger'] });
  expect(game.attack('regional-sympathizers', 'jawa-scavenger').side(0).damage).toBe(1);
});

it("7.5.10: Saboteur ignores Sentinel, and defeats all the defender's Shields", () => {
  const units = ['cell-block-guard', { card: 'wampa', upgrades: ['shield*2'] }];
  const game = given({ units: ['rebel-pathfinder'] }, { units }).attack('rebel-pathfinder', 'wampa');
  expect(game.unit('wampa')).toMatchObject({ damage: 2, upgrades: [] });
});

it('7.5.11: Sentinel draws the attacks of its own arena only', () => {
  const game = given({ units: ['wampa', 'alliance-x-wing'] }, { units: ['cell-block-guard', 'at-st'] });
  expect(game.legal.attack).toEqual({ wampa: ['cell-block-guard'], 'alliance-x-wing': ['base'] });
});

it('7.5.11d: a Sentinel can be attacked despite any "can\'t"', () => {
  const sabine = (upgrades) => [{ card: 'sabine-wren-explosives-artist', upgrades }, 'battlefield-marine', 'wampa'];
  const defenders = (upgrades) => given({ units: ['at-st'] }, { units: sabine(upgrades) }).legal.attack['at-st'];
  expect(defenders([])).toEqual(['battlefield-marine', 'wampa', 'base']);
  expect(defenders(['protector'])).toEqual(['sabine-wren-explosives-artist']);
});

it('7.5.12: Shielded gives a Shield when the unit is played or deployed', () => {
  const iden = 'iden-versio-inferno-squad-commander';
  const game = given({ hand: ['crafty-smuggler'] }, { leader: iden })
    .play('crafty-smuggler')
    .deploy();
  expect([game.unit('crafty-smuggler').upgrades, game.unit(iden).upgrades]).toEqual([['shield'], ['shield']]);
});

it('7.5.15: Coordinate works while you control 3 units, tokens included', () => {
  const defenders = (units) => given({ units: ['wampa'] }, { units }).legal.attack.wampa;
  expect(defenders(['infantry-of-the-212th', 'x-wing'])).toEqual(['infantry-of-the-212th', 'base']);
  expect(defenders(['infantry-of-the-212th', 'x-wing', 'x-wing'])).toEqual(['infantry-of-the-212th']);
});

it('7.5.18: a unit with Hidden cannot be attacked in the phase in which it was played', () => {
  const game = given({ hand: ['womp-rat'] }, { units: ['wampa'] }).play('womp-rat');
  expect(game.legal.attack.wampa).toEqual(['base']);
  expect(game.nextRound().pass().legal.attack.wampa).toEqual(['womp-rat', 'base']);
});

it("7.5.20: Support attacks with another unit, which has this one's other abilities for that attack", () => {
  const game = given({ hand: ['mos-eisley-modifier'], units: [{ card: 'at-st', damage: 2 }] });
  game.play('mos-eisley-modifier', 'at-st', 'base');
  expect([game.side(1).damage, game.unit('at-st').power]).toEqual([8, 6]);
});
