import { expect } from 'vitest';
import { card, GUARD, MARINE, tired, WALKER, WAMPA, wearing, X_WING } from '../../testing/card-test.ts';
import { FILLER, given } from '../../testing/given.ts';

card('general-hux-fire-ventral-cannons', 'gives the First Order +1/+0 and Overwhelm', (id) => {
  const trooper = 'commander-pyre-golden-menace';
  expect(
    given({ units: [id, trooper] }, { units: [FILLER] })
      .attack(trooper, FILLER)
      .side(1).damage,
  ).toBe(3);
});

card('third-sister-reckless', 'hurts a friend and an enemy', (id) => {
  const game = given({ units: [id] }, { units: [GUARD, X_WING] }).attack(id, 'base');
  expect([game.unit(id).damage, game.unit(GUARD).damage]).toEqual([1, 1]);
});

card('the-inquisitors-tie-would-rather-win', 'trims hands of 4 or more', (id) => {
  const game = given({ units: [id], hand: [`${MARINE}*3`] }, { hand: [`${MARINE}*4`] }).attack(id, MARINE);
  expect([game.side(0).hand.length, game.side(1).hand.length]).toEqual([3, 3]);
});

card('kylo-ren-relentless', 'attacks twice a phase', (id) => {
  const game = given({ units: [id] })
    .attack(id)
    .pass()
    .attack(id);
  expect([game.side(1).damage, game.unit(id).exhausted]).toEqual([10, true]);
});

card('aurra-sing-getting-even', 'exhausts to deal 4', (id) => {
  expect(
    given({ units: [id] }, { units: [GUARD] })
      .use(id, GUARD)
      .unit(GUARD).damage,
  ).toBe(4);
});

card('supreme-leader-snoke-darkness-rising', 'draws for the friends that he defeats, tokens included', (id) => {
  const game = given({ hand: [id], units: [MARINE, 'beast', GUARD] }, { units: [X_WING] }).play(id);
  expect([game.side(0).hand.length, game.side(0).units, game.side(1).units]).toEqual([2, [GUARD, id], []]);
});

card('supremacy-destroy-the-resistance', 'deals half the remaining HP, rounded down', (id) => {
  expect(
    given({ hand: [id] }, { base: { card: 'kachirho', damage: 5 } })
      .play(id, '1:base')
      .side(1).damage,
  ).toBe(17);
});

card('ezra-bridger-down-with-the-freedom', 'lends Raid 2 to a Heroism friend', (id) => {
  expect(
    given({ units: [id, MARINE, WAMPA] })
      .attack(id)
      .pass()
      .attack(MARINE)
      .side(1).damage,
  ).toBe(8);
});

card('hera-syndulla-against-the-odds', 'hits a base for other Rebel cards', (id) => {
  expect(
    given({ hand: [id, MARINE] })
      .play(id)
      .pass()
      .play(MARINE, '1:base')
      .side(1).damage,
  ).toBe(1);
});

card('sabine-wren-liberator-of-krownest', 'deals the difference between two discarded costs', (id) => {
  const game = given({ hand: [id] }, { units: [GUARD], deck: [FILLER, WALKER, MARINE] }).play(id, 'player:1', GUARD);
  expect([game.unit(GUARD).damage, game.side(1).deck]).toEqual([5, [MARINE]]);
});

card('rey-embracing-destiny', 'buys an attack with +2/+0', (id) => {
  expect(
    given({ units: [id], hand: [WAMPA] })
      .use(id)
      .side(1).damage,
  ).toBe(8);
});

card('the-ghost-whale-watching', 'draws for base damage up to a hand of 8', (id) => {
  const hand = (size) =>
    given({ units: [id, MARINE], hand: [`${FILLER}*${size}`] })
      .attack(MARINE)
      .side(0).hand.length;
  expect([7, 8].map(hand)).toEqual([8, 8]);
});

card('jyn-erso-her-fathers-revenge', 'readies units with a combined cost of 7 or less, as Saboteurs', (id) => {
  const game = given({ hand: [id], units: [WALKER, FILLER, MARINE].map(tired) }, { units: ['wookiee-protector'] });
  const open = ['wookiee-protector', 'base'];
  expect(game.play(id, WALKER, FILLER).pass().legal.attack).toEqual({ [WALKER]: open, [FILLER]: open });
});

card('k-2so-evacuate-the-vault-door', 'takes the enemy with him', (id) => {
  const game = given({ units: [id] }, { units: [WALKER, GUARD, X_WING] }).attack(id, WALKER);
  expect([game.side(1).units, game.unit(GUARD).damage, game.side(1).damage]).toEqual([[GUARD], 5, 5]);
});

card('saw-gerrera-for-the-cause', "doubles a friend's power as it then is", (id) => {
  expect(
    given({ units: [id, wearing(WAMPA, 'experience')] })
      .attack(id, WAMPA)
      .unit(WAMPA).power,
  ).toBe(10);
});

card('act-of-aggression', 'draws, deals 3 and boosts', (id) => {
  const game = given({ hand: [id], units: [MARINE] }, { units: [GUARD] })
    .play(id, GUARD)
    .pass()
    .attack(MARINE, GUARD);
  expect([game.side(0).hand, game.side(1).damage]).toEqual([[FILLER], 2]);
});
