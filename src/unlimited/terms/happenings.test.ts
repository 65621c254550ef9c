import { expect, it } from 'vitest';
import { given } from '../testing/given.ts';

const MARINE = 'battlefield-marine';

it('Deployed: when its leader is deployed', () => {
  const maul = 'maul-collective-ambition';
  expect(
    given({ leader: maul, units: ['wampa'] })
      .deploy('wampa')
      .unit('wampa'),
  ).toMatchObject({ damage: 1, upgrades: ['experience'] });
});

it('deploys, leaderCard: only your own leader', () => {
  const game = given({ base: 'droid-manufactory' }, {}, { active: 1 }).deploy();
  expect(game.side(0).units).toEqual([]);
  expect(game.deploy().side(0).units.slice(1)).toEqual(['battle-droid', 'battle-droid']);
});

it('allOf, AttackEnds: one ability with two triggers', () => {
  const rex = 'captain-rex-into-the-firefight';
  expect(given({ hand: [rex] }, { units: ['wampa'] }).play(rex).legal.attack.wampa).toEqual([rex]);
  expect(given({ units: [rex] }, { units: ['wampa'] }).attack(rex, 'base').legal.attack.wampa).toEqual([rex]);
});

it('creates: a token this phase', () => {
  const client = 'the-client-please-lower-your-blaster';
  const start = () => given({ leader: client, hand: ['moment-of-peace'] }, { units: ['wampa'] });
  expect(start().use(client).unit('wampa').exhausted).toBe(false);
  expect(start().play('moment-of-peace').pass().use(client).unit('wampa').exhausted).toBe(true);
});

it('defeats: who was responsible', () => {
  const game = given({ hand: ['vanquish', 'bravado'], base: 'kestro-city' }, { units: ['wampa'] });
  expect(game.play('vanquish').pass().play('bravado').side(0).ready).toBe(20 - 5 - 3);
});

it('isAttacked: your base, this phase', () => {
  const greef = 'greef-karga-introductions-are-in-order';
  const start = () => given({ units: [greef] }, { units: ['wampa'] }, { active: 1 });
  expect(start().pass().use(greef).side(0).units).toEqual([greef]);
  expect(start().attack('wampa', 'base').use(greef).side(0).units).toEqual([greef, 'mandalorian']);
});

it('isDefeatedAttacking: not while defending', () => {
  const card = 'oppression-breeds-rebellion';
  const start = (active) => given({ hand: [card], units: [MARINE] }, { units: ['wampa'] }, { active });
  expect(start(0).attack(MARINE, 'wampa').pass().play(card).side(0).hand).toHaveLength(3);
  expect(start(1).attack('wampa', MARINE).play(card).side(0).hand).toHaveLength(0);
});

it('isDiscarded: triggers from the discard pile', () => {
  const game = given({ hand: ['spark-of-rebellion'], units: ['wampa'] }, { hand: ['thats-a-rock'] });
  expect(game.play('spark-of-rebellion', 'wampa').unit('wampa').damage).toBe(1);
});

it('isHealed, thatMuch: what was really healed', () => {
  const baze = 'baze-malbus-good-luck';
  const game = given({ hand: ['repair'], units: [{ card: baze, damage: 2 }] }, { units: ['wampa'] });
  expect(game.play('repair', baze, 'wampa').unit('wampa').damage).toBe(2);
});

it('isPlayed: a unit played this phase', () => {
  const game = given({ hand: [MARINE, 'undercover-operation'], units: [{ card: 'wampa', exhausted: true }] });
  game.play(MARINE).pass().play('undercover-operation');
  expect([game.unit(MARINE).exhausted, game.unit('wampa').exhausted, game.unit('spy').power]).toEqual([false, true, 0]);
});

it('attacks, entersPlay: what a unit has done this phase', () => {
  const game = given({ hand: [MARINE, 'its-not-over-yet'], units: ['wampa', { card: 'at-st', exhausted: true }] });
  game.attack('wampa').pass().play(MARINE).pass().play('its-not-over-yet', 'at-st');
  expect(game.offers).toEqual([['0:at-st', 'done']]);
});

it('nthThisPhase: only the second', () => {
  const game = given({ hand: ['resupply*3'] }, { units: ['ki-adi-mundi-composed-and-confident', 'wampa', 'at-st'] });
  game.play('resupply').pass().play('resupply', 'yes').pass().play('resupply');
  expect(game.side(1).hand).toHaveLength(2);
});

it('oneOrMore: once for simultaneous events', () => {
  expect(
    given({ units: ['axe-woves-undaunted'] })
      .nextRound()
      .unit('axe-woves-undaunted').upgrades,
  ).toEqual(['advantage']);
});

it('readies: in the regroup phase too', () => {
  const game = given({ units: [{ card: 'wampa', exhausted: true, upgrades: ['in-debt-to-crimson-dawn'] }] }).nextRound(
    'yes',
  );
  expect([game.unit('wampa').exhausted, game.side(0).ready]).toEqual([false, 18]);
});

it('reveals, discards: cards of your hand, whoever causes it', () => {
  const padme = 'padme-amidala-what-do-you-have-to-hide';
  const game = given({ hand: ['spark-of-rebellion'], units: ['wampa'] }, { leader: padme, hand: ['repair'] });
  expect(game.play('spark-of-rebellion', 'yes').unit('wampa').damage).toBe(1);
});

it('takesInitiative: only your own taking', () => {
  const start = (active) => given({ units: ['ziton-moj-black-sun-bully'] }, {}, { active });
  expect([start(0).takeInitiative('1:base').side(1).damage, start(1).takeInitiative().offers]).toEqual([2, []]);
});

it('attaches, detaches, thatHost: control follows an upgrade', () => {
  const game = given({ hand: ['traitorous'] }, { hand: ['confiscate'], units: [MARINE] });
  expect([game.play('traitorous').unit(MARINE).controller, game.play('confiscate').unit(MARINE).controller]).toEqual([
    0, 1,
  ]);
});

it('thatPlayer: whoever did it', () => {
  const game = given({ hand: ['resupply'] }, { units: ['adi-gallia-stern-and-focused'] }).play('resupply');
  expect([game.side(0).damage, game.side(1).damage]).toEqual([1, 0]);
});

it('damageThisPhase: added up over the phase', () => {
  const cassian = 'cassian-andor-dedicated-to-the-rebellion';
  const start = () =>
    given({ leader: cassian, units: ['alliance-x-wing', 'tieln-fighter'] })
      .attack('alliance-x-wing')
      .pass();
  expect(start().use(cassian).side(0).hand).toHaveLength(0);
  expect(start().attack('tieln-fighter').pass().use(cassian).side(0).hand).toHaveLength(1);
});

it('itHappened: how a unit was defeated', () => {
  const paz = 'paz-vizsla-for-a-brighter-future';
  const start = () => given({ hand: ['vanquish'], units: ['wampa'] }, { units: [{ card: paz, damage: 6 }] });
  expect(start().attack('wampa').side(1).units).toEqual([]);
  expect(start().play('vanquish', paz, 'mandalorian').side(1).units).toEqual(['mandalorian', 'mandalorian']);
});

it('wasPlayed: from where', () => {
  const game = given({ hand: ['stolen-landspeeder', 'vanquish'] }).play('stolen-landspeeder');
  expect(game.unit('stolen-landspeeder').controller).toBe(1);
  expect(game.pass().play('vanquish', 'yes').unit('stolen-landspeeder')).toMatchObject({
    controller: 0,
    upgrades: ['experience'],
  });
});

it('leavesPlay, readyResources: by any route', () => {
  const game = given({ leader: 'boba-fett-collecting-the-bounty', hand: ['waylay'] }, { units: ['wampa'] }).play(
    'waylay',
    'yes',
  );
  expect(game.side(0)).toMatchObject({ ready: 18, leader: { exhausted: true } });
});

it('PlayedAsUnit: not when played as a pilot', () => {
  const mando = 'the-mandalorian-weathered-pilot';
  const start = () => given({ hand: [mando], units: ['alliance-x-wing'] }, { units: ['wampa'] });
  const games = [start().play(mando, 'wampa', 'done'), start().playVia('piloting', mando)];
  expect(games.map((game) => game.unit('wampa').exhausted)).toEqual([true, false]);
});
