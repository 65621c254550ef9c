import { expect, it } from 'vitest';
import { given } from '../testing/given.ts';

const MOTTI = 'admiral-motti-brazen-and-scornful';
const GREEDO = 'greedo-slow-on-the-draw';
const headings = (game) => game.log().filter((line) => line.endsWith(':'));

it('7.6.12: a trigger caused by a trigger resolves ahead of those already waiting', () => {
  const game = given(
    { units: [GREEDO], deck: ['repair'] },
    { units: ['vanguard-infantry', MOTTI, { card: 'at-st', exhausted: true }] },
  );
  game.attack(GREEDO, 'vanguard-infantry', 'player:0', 'yes', MOTTI, 'at-st', 'at-st');
  expect(headings(game)).toEqual([
    'Greedo, When Defeated:',
    'Admiral Motti, When Defeated:',
    'Vanguard Infantry, When Defeated:',
  ]);
  expect(game.unit('at-st')).toMatchObject({ exhausted: false, upgrades: ['experience'] });
});

it('7.6.10: the active player picks whose triggers go first', () => {
  const game = given(
    { units: [GREEDO], deck: ['repair'] },
    { units: ['vanguard-infantry', 'death-star-stormtrooper'] },
  );
  game.attack(GREEDO, 'vanguard-infantry', 'player:1', 'death-star-stormtrooper', 'yes');
  expect(headings(game)).toEqual(['Vanguard Infantry, When Defeated:', 'Greedo, When Defeated:']);
});

it('7.6.9: a player orders their own triggers', () => {
  const start = () =>
    given({ hand: ['crafty-smuggler'], base: 'energy-conversion-lab' }, { units: ['jawa-scavenger'] });
  const lab = (...answers) => start().use('energy-conversion-lab', 'crafty-smuggler', ...answers);
  expect(lab('Shielded', 'yes', 'jawa-scavenger').unit('crafty-smuggler')).toMatchObject({ damage: 0, upgrades: [] });
  expect(lab('Ambush', 'yes', 'jawa-scavenger').unit('crafty-smuggler')).toBeUndefined();
});

it('7.6.4: a unit sees each unit that is defeated together with it', () => {
  const iden = 'iden-versio-inferno-squad-commander';
  const game = given(
    { hand: ['superlaser-blast'], units: ['wampa', 'at-st'] },
    { leader: iden, units: [iden], base: { damage: 5 } },
  );
  expect(game.play('superlaser-blast', iden).side(1).damage).toBe(3);
});

it('7.6.8: a trigger waits until the event that caused it has finished', () => {
  const game = given(
    { hand: ['make-an-opening'], base: { damage: 1 } },
    { units: [{ card: 'ruthless-raider', damage: 4 }] },
  );
  expect(game.play('make-an-opening').side(0).damage).toBe(2);
});

it('7.6.14: When Defeated resolves with its card in the discard pile', () => {
  const game = given({ hand: ['vanquish'] }, { units: ['superlaser-technician'], resources: 0 });
  expect(game.play('vanquish', 'yes').side(1)).toMatchObject({
    resources: ['superlaser-technician'],
    ready: 1,
    discard: [],
  });
});

it('8.24: returning a unit to hand does not defeat it', () => {
  const game = given({ hand: ['waylay'] }, { units: ['ruthless-raider'] });
  expect(game.play('waylay').side(0).damage).toBe(0);
});

it('8.32.3: a use once each round is spent only when it is accepted', () => {
  const kallus = 'agent-kallus-seeking-the-rebels';
  const uniques = ['r2-d2-ignoring-protocol', 'c-3po-protocol-droid', 'chopper-metal-menace'];
  const game = given({ hand: ['vanquish*3'], units: [kallus] }, { units: uniques });
  game
    .play('vanquish', uniques[0], 'no')
    .pass()
    .play('vanquish', uniques[1], 'yes')
    .pass()
    .play('vanquish', uniques[2]);
  expect(game.side(0).hand).toHaveLength(1);
});

it('8.8: "the first each round" counts what came before the ability did', () => {
  const game = given({ hand: ['resupply*2'] }, { hand: ['relentless-konstantines-folly'] });
  game.play('resupply').play('relentless-konstantines-folly').play('resupply');
  expect(game.side(0).resources).toHaveLength(22);
});

it('7.6.17: a When Defeated ability can be used while its unit stays in play', () => {
  const chimaera = 'chimaera-reinforcing-the-center';
  const game = given({ hand: [chimaera], units: ['ruthless-raider'] }).play(chimaera, 'ruthless-raider');
  expect([game.side(1).damage, game.side(0).units]).toEqual([2, ['ruthless-raider', chimaera]]);
});

it('8.11: When Defeated reads its unit as it last was', () => {
  const helgait = 'helgait-dooku-was-a-visionary';
  const game = given({ hand: ['vanquish'], units: [{ card: helgait, upgrades: ['experience'] }, 'wampa'] });
  expect(game.play('vanquish', helgait, 'yes').unit('wampa').upgrades).toHaveLength(7);
});

it('7.1.6b: the rest of an ability comes before the When Played of the card that it plays', () => {
  const game = given({ hand: ['salvage'], discard: ['cloaked-starviper'] }).play('salvage');
  expect(game.unit('cloaked-starviper')).toMatchObject({ damage: 1, upgrades: ['shield', 'shield'] });
});

it('an endless chain of optional triggers is cut short, and the game goes on', () => {
  const [squad, tragedy] = ['the-elite-squad-neutralizing-insurgents', 'the-tragedy-of-plagueis'];
  const side = { hand: [tragedy, 'daring-raid'], units: [squad, 'wampa'] };
  const game = given(side, side).play(tragedy, squad, 'wampa').play(tragedy, 'wampa');
  game.play('daring-raid', `1:${squad}`, ...Array(200).fill(squad));
  expect(game.position).toMatchObject({ active: 1 });
  expect(game.unit(squad).damage).toBe(200);
});
