import { expect, it } from 'vitest';
import { given } from '../testing/given.ts';

const MARINE = 'battlefield-marine';
/** A 3/7 without text. */
const WALL = 'consular-security-force';

it('attackWithSeveral, evenIfExhausted: one attack after another', () => {
  const mothma = 'mon-mothma-clinging-to-hope';
  const game = given({ hand: [mothma], units: [{ card: 'wampa', exhausted: true }, MARINE] }, { units: [WALL] });
  expect(game.play(mothma, 'wampa', MARINE).side(1)).toMatchObject({ units: [], damage: 0 });
});

it('space, otherThan: a second attack needs another unit that fits', () => {
  const game = given({ hand: ['attack-run'], units: ['alliance-x-wing', 'tieln-fighter', 'wampa'] });
  expect(game.play('attack-run', 'tieln-fighter').side(1).damage).toBe(4);
});

it('isDefending: a bonus only for the defender', () => {
  const game = given({ units: [WALL] }, { units: ['jedi-guardian'] }).attack(WALL, 'jedi-guardian');
  expect([game.unit(WALL).damage, game.unit('jedi-guardian').power]).toEqual([6, 4]);
});

it('onDefense: triggers for the defender, before damage', () => {
  const chirrut = 'chirrut-imwe-blind-but-not-deaf';
  const game = given({ units: [WALL] }, { units: [chirrut], force: true }).attack(WALL, chirrut, 'yes');
  expect([game.unit(chirrut).damage, game.side(1).force]).toEqual([1, false]);
});

it('attackingA: by what is attacked', () => {
  const game = given({ hand: ['sly-moore-witness-to-power'] }, { units: ['wampa', MARINE] }).play(
    'sly-moore-witness-to-power',
  );
  expect(game.attack('wampa', 'base').side(0).damage).toBe(2);
  expect(game.pass().attack(MARINE, 'sly-moore-witness-to-power').unit('sly-moore-witness-to-power').damage).toBe(3);
});

it('survivesAttack: not if the attacker is defeated', () => {
  const uWing = 'saw-gerreras-u-wing-breaking-the-rules';
  const start = (damage) => given({ units: [{ card: uWing, damage }, 'wampa'] }, { units: ['corellian-freighter'] });
  expect(start(0).attack(uWing, 'corellian-freighter', 'wampa').side(1).damage).toBe(4);
  expect(start(4).attack(uWing, 'corellian-freighter').side(1).damage).toBe(0);
});

it('attackIsOver: a delayed effect after the attack', () => {
  const game = given({ units: ['defiant-hammerhead'] }, { units: ['redemption-medical-frigate'] });
  game.attack('defiant-hammerhead', 'redemption-medical-frigate', 'yes');
  expect([game.side(0).units, game.side(1).units]).toEqual([[], []]);
});

it('completesAttack: of the attached unit', () => {
  const game = given({ units: [{ card: 'at-st', upgrades: ['grav-charge'] }] }).attack('at-st', 'base');
  expect(game.unit('at-st')).toMatchObject({ damage: 4, upgrades: [] });
});

it("wasDefeated, upTo, whenAttackEnds: the defender's fate is known when the attack ends", () => {
  const embo = 'embo-stoic-and-resolute';
  const start = (defender) => given({ units: [embo] }, { units: [defender] });
  expect(start(MARINE).attack(embo, MARINE, 2).unit(embo).damage).toBe(1);
  expect(start(WALL).attack(embo, WALL).unit(embo).damage).toBe(3);
});

it('stillInPlay: an ability that needs its unit to have survived', () => {
  const krell = 'pong-krell-its-treason-then';
  const game = given({ units: [krell] }, { units: [WALL, MARINE] }).attack(krell, WALL, MARINE);
  expect(game.side(1).units).toEqual([WALL]);
});

it('excessGoesTo: excess damage may go to another unit', () => {
  const game = given({ hand: ['wipe-them-out'], units: ['swoop-racer'] }, { units: ['jawa-scavenger', WALL] });
  expect(game.play('wipe-them-out', 'jawa-scavenger', WALL).unit(WALL).damage).toBe(3);
});

it('dealsNoCombatDamage: neither attacking nor defending', () => {
  const game = given({ hand: ['betrayed-trust'], units: [WALL] }, { units: ['wampa'] }).play('betrayed-trust');
  game.attack('wampa', 'base').attack(WALL, 'wampa');
  expect([game.side(0).damage, game.unit(WALL).damage]).toEqual([0, 0]);
});

it('cantAttack, undamaged, attacksAndDefeats: a unit that attacks only when hurt', () => {
  const oggdo = 'oggdo-bogdo-bogano-brute';
  expect(given({ units: [oggdo] }).can('attack')).toBe(false);
  expect(
    given({ units: [{ card: oggdo, damage: 1 }] }, { units: [MARINE] })
      .attack(oggdo, MARINE)
      .unit(oggdo).damage,
  ).toBe(2);
});

it('afterwards: what follows an attack sees all that it did', () => {
  const survivorsAfter = (defender) =>
    given({ hand: ['flash-the-vents'], units: ['wampa'] }, { units: ['consular-security-force'] })
      .play('flash-the-vents', defender)
      .side(0).units;
  expect(['consular-security-force', 'base'].map(survivorsAfter)).toEqual([['wampa'], []]);
});
