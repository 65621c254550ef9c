import { expect } from 'vitest';
import { card, GUARD, hurt, MARINE, tired, WALKER, WAMPA, wearing } from '../../testing/card-test.ts';
import { FILLER, given } from '../../testing/given.ts';

card('dryden-vos-thumb-spiking-the-scale', 'trains a friend that survives him', (id) => {
  const start = () => given({ units: [id, MARINE, FILLER] });
  expect(start().attack(id, MARINE).unit(MARINE)).toMatchObject({ damage: 1, power: 4 });
  expect(start().attack(id, FILLER).side(0).discard).toEqual([FILLER]);
});

card('soulless-one-soulless-fun', 'saps a unit for as long as it is in play', (id) => {
  const game = given({ hand: [id] }, { units: [WAMPA], hand: ['vanquish'] }).play(id);
  expect([game.unit(WAMPA).power, game.play('vanquish', id).unit(WAMPA).power]).toEqual([1, 4]);
});

card('general-grievous-four-armed-menace', 'gives each reward once a phase', (id) => {
  const game = given({ units: [id], hand: ['resilient*5'], base: { damage: 9 } });
  game.play('resilient', 'heal').pass().play('resilient', 'draw');
  expect(game.offers).toEqual([['mode:1', 'mode:3']]);
  game.pass().play('resilient').pass().play('resilient');
  expect([game.side(0).damage, game.unit(id).power, game.side(0).deck.length]).toEqual([6, 5, 9]);
  expect(game.nextRound().play('resilient', 'heal').side(0).damage).toBe(3);
});

card('grand-admiral-thrawn-listen-to-me-carefully', 'trains a friend into a Sentinel', (id) => {
  const game = given({ hand: [id], units: [MARINE] }, { units: [GUARD] }).play(id, MARINE);
  expect([game.unit(MARINE).power, game.legal.attack[GUARD]]).toEqual([4, [MARINE]]);
});

card('darth-sidious-move-against-the-jedi', 'deals what you really healed, not what an opponent did', (id) => {
  const game = given({ units: [id], base: { damage: 2 } }, { units: [GUARD] }).attack(id, 'base');
  expect(game.unit(GUARD).damage).toBe(2);
  const theirs = given({ hand: ['repair'], units: [GUARD] }, { units: [id], base: { damage: 2 } }).play(
    'repair',
    '1:base',
  );
  expect(theirs.unit(GUARD).damage).toBe(0);
});

card('chimaera-grand-admirals-might', 'doubles the upgrades on friends, then heals for all friendly ones', (id) => {
  const game = given({ hand: [id], units: [wearing(MARINE, 'shield', 'resilient')], base: { damage: 9 } }).play(
    id,
    'Shielded',
  );
  expect([game.unit(MARINE).power, game.unit(id).power, game.side(0).damage]).toEqual([5, 9, 3]);
});

card('bb-8-frazzled-friend', 'deals 1 only if it healed', (id) => {
  const dealt = (unit) =>
    given({ units: [unit] }, { units: [GUARD] })
      .attack(id, 'base')
      .unit(GUARD).damage;
  expect([hurt(id, 1), id].map(dealt)).toEqual([1, 0]);
});

card('yoda-a-disturbing-puzzle', 'stops combat damage to and from a unit for the phase', (id) => {
  const game = given({ units: [id] }, { units: [WALKER] })
    .attack(id, WALKER, WALKER)
    .attack(WALKER, 'base');
  expect([game.unit(id).damage, game.unit(WALKER).damage, game.side(0).damage]).toEqual([0, 0, 0]);
  expect(game.nextRound().pass().attack(WALKER, 'base').side(0).damage).toBe(6);
});

card('finn-stand-and-fight', 'has Restore 2 while upgraded', (id) => {
  const left = (unit) =>
    given({ units: [unit], base: { damage: 3 } })
      .attack(id)
      .side(0).damage;
  expect([id, wearing(id, 'shield')].map(left)).toEqual([3, 1]);
});

card('admiral-holdo-we-are-the-spark', 'adds a card to your regroup draw', (id) => {
  const game = given({ units: [id] }).nextRound();
  expect([game.side(0).hand.length, game.side(1).hand.length]).toEqual([3, 2]);
});

card('rose-tico-in-the-fight', 'shields another Resistance unit', (id) => {
  const kaydel = 'kaydel-connix-keep-going';
  expect(given({ units: [id, kaydel, MARINE] }).attack(id, kaydel).offers[1]).toEqual([`0:${kaydel}`, 'done']);
});

card('obi-wan-kenobi-i-sense-a-trap', 'brings back a unit just lost, or shrinks one just arrived', (id) => {
  const start = () =>
    given({ hand: [id], units: [MARINE], discard: [WAMPA] }, { hand: [GUARD], units: [WALKER] })
      .attack(MARINE, WALKER)
      .play(GUARD);
  expect(start().play(id, 'yes', 'mode:1').side(0)).toMatchObject({ units: [id, MARINE], ready: 12 });
  const game = start().play(id, 'yes', 'mode:2', GUARD);
  expect([game.offers[2], game.unit(GUARD).hp]).toEqual([[`0:${id}`, `1:${GUARD}`], 2]);
});

card('raddus-hope-of-the-resistance', 'taxes opponents while exhausted', (id) => {
  const left = (unit) =>
    given({ hand: [MARINE] }, { units: [unit] })
      .play(MARINE)
      .side(0).ready;
  expect([id, tired(id)].map(left)).toEqual([18, 15]);
});

card('qira-survivor', 'passes on her Experience', (id) => {
  const game = given({ hand: [id], units: [MARINE] }, { units: [GUARD] })
    .play(id)
    .attack(GUARD, id, MARINE);
  expect(game.unit(MARINE).power).toBe(5);
});

card('vigilant-defense', 'guards, heals and defeats', (id) => {
  const game = given({ hand: [id], units: [WAMPA], base: { damage: 3 } }, { units: [MARINE, GUARD] }).play(
    id,
    '0:base',
  );
  expect([game.unit(WAMPA).hp, game.side(0).damage, game.legal.attack]).toEqual([8, 0, { [GUARD]: [WAMPA] }]);
});

card('dexter-jettster-obi-wannnn', 'sorts the top 3 cards for 1', (id) => {
  const game = given({ units: [id], deck: [MARINE, WAMPA, GUARD, FILLER] }).attack(id, 'yes', MARINE, 'done', WAMPA);
  expect(game.side(0)).toMatchObject({ deck: [GUARD, WAMPA, FILLER, MARINE], ready: 19 });
});
