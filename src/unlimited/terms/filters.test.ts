import { expect, it } from 'vitest';
import { given } from '../testing/given.ts';

const MARINE = 'battlefield-marine';
/** A 3/7 without text. */
const WALL = 'consular-security-force';

it('carrying: by an attached card', () => {
  const vader = 'darth-vader-twilight-of-the-apprentice';
  const game = given(
    { units: [vader] },
    {
      units: [
        { card: 'wampa', upgrades: ['shield'] },
        { card: MARINE, upgrades: ['experience'] },
      ],
    },
  );
  expect(game.attack(vader, 'base').side(1).units).toEqual([MARINE]);
});

it('guarding: it holds a captive', () => {
  const damageWith = (captured) =>
    given({ hand: ['detention-block-rescue'] }, { units: [{ card: WALL, captured }] })
      .play('detention-block-rescue')
      .unit(WALL).damage;
  expect([[], [{ card: 'wampa', owner: 0 }]].map(damageWith)).toEqual([3, 6]);
});

it('isUnit: a deployed leader is not a non-unit leader', () => {
  const [traya, luke] = ['darth-traya-lord-of-betrayal', 'luke-skywalker-faithful-friend'];
  const game = given(
    { units: [traya], leader: { card: luke, exhausted: true } },
    { units: [{ card: luke, exhausted: true }] },
  ).attack(traya, 'base', luke);
  expect([game.offers.at(-1), game.side(0).leader.exhausted]).toEqual([[`0:${luke}`, 'done'], false]);
});

it('isUpgrade: leaders lose all but their Epic Actions', () => {
  const game = given({}, { units: ['brain-invaders'] });
  expect([game.can('ability'), game.can('deploy')]).toEqual([false, true]);
});

it('withAbility: by a kind of trigger', () => {
  const paidFor = (card) =>
    20 -
    given({ hand: [card], units: ['director-krennic-on-the-verge-of-greatness'] })
      .play(card)
      .side(0).ready;
  expect(['yoda-old-master', 'echo-base-defender'].map(paidFor)).toEqual([2, 3]);
});

it('arenas, combined, allSharing: later picks must agree with earlier ones', () => {
  const game = given(
    { hand: ['sweep-the-area'] },
    { units: [MARINE, 'jawa-scavenger', 'underworld-thug', 'tieln-fighter'] },
  );
  expect(game.play('sweep-the-area', MARINE, 'jawa-scavenger').offers[1]).toEqual(['1:jawa-scavenger', 'done']);
});

it('traits: picks that share one', () => {
  const game = given({ hand: ['bold-resistance'], units: [MARINE, 'alliance-x-wing', 'wampa'] });
  expect(game.play('bold-resistance', MARINE, 'done').offers[1]).toEqual(['0:alliance-x-wing', 'done']);
});

it('exactly, allDifferent, atRandom, inDiscard: three names, of which chance picks one', () => {
  const aphra = 'doctor-aphra-rapacious-archaeologist';
  const game = given({ leader: aphra, discard: ['repair*2', 'wampa', 'at-st'] }).deploy('repair', 'wampa');
  expect([game.offers[1], game.side(0).hand.length]).toEqual([['0:wampa', '0:at-st'], 1]);
});

it('inAnyDiscard, fromOnePlayer: all from one pile', () => {
  const game = given(
    { hand: ['restock'], discard: ['repair'] },
    { discard: ['wampa', 'at-st'], deck: ['repair'] },
  ).play('restock', 'wampa', 'done');
  expect([game.offers[1], game.side(1).deck]).toEqual([
    ['1:at-st', 'done'],
    ['repair', 'wampa'],
  ]);
});

it('anywhere: an effect that reaches cards in hand', () => {
  const galen = 'galen-erso-youll-never-win';
  const game = given({ hand: [galen] }, { hand: ['resupply'] })
    .play(galen, 'Resupply')
    .play('resupply');
  expect(game.side(1).discard).toEqual(['resupply']);
});

it('formerlyOn: the upgrades that a defeated unit had', () => {
  const gar = 'gar-saxon-viceroy-of-mandalore';
  const game = given({
    leader: gar,
    hand: ['vanquish'],
    units: [gar, { card: 'wampa', upgrades: ['resilient'] }],
    discard: ['protector'],
  });
  expect(game.play('vanquish', 'resilient').offers).toEqual([['0:resilient', 'done']]);
});

it('outOfPlay, ownedBy, gainsTrait: a trait for cards in a deck', () => {
  const search = (units) =>
    given({ hand: ['syndicate-spice-runner'], units, deck: ['wampa'] })
      .play('syndicate-spice-runner', 'done')
      .offers.flat();
  expect([search([]), search(['malakili-keeper-of-the-menagerie'])]).toEqual([['done'], ['0:wampa', 'done']]);
});

it('or: either trait will do', () => {
  const units = ['wampa', 'at-st', 'r2-d2-ignoring-protocol'];
  const game = given({ hand: ['electromagnetic-pulse'] }, { units }).play('electromagnetic-pulse', 'at-st');
  expect(game.offers).toEqual([['1:at-st', '1:r2-d2-ignoring-protocol']]);
});

it('ambushing: not in an ordinary attack', () => {
  const purrgil = 'heroic-purrgil';
  const prey = { units: ['home-one-alliance-flagship'] };
  const games = [
    given({ hand: [purrgil] }, prey).play(purrgil, 'yes'),
    given({ units: [purrgil] }, prey).attack(purrgil, prey.units[0]),
  ];
  expect(games.map((game) => game.unit(prey.units[0]).damage)).toEqual([5, 3]);
});
