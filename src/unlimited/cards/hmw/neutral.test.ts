import { expect } from 'vitest';
import { card, GUARD, hurt, MARINE, tired, WALKER, WAMPA, wearing, X_WING } from '../../testing/card-test.ts';
import { FILLER, given } from '../../testing/given.ts';

card('occupation-officer', 'weakens with 6 resources', (id) => {
  const start = (resources) => given({ hand: [id], resources }, { units: [GUARD] });
  expect([start(6).play(id, GUARD).unit(GUARD).hp, start(5).play(id).offers]).toEqual([6, []]);
});

card('separatist-harbinger', 'may hit what an opponent picks', (id) => {
  const game = given({ hand: [id] }, { units: [GUARD] }).play(id, '1:base', 'yes');
  expect([game.offers[0], game.side(1).damage]).toEqual([[`1:${GUARD}`, '1:base'], 2]);
});

card('surveillance-cruiser', "draws if an opponent's base is on one of the four worlds", (id) => {
  expect(
    ['kachirho', 'echo-base'].map(
      (base) =>
        given({ hand: [id] }, { base })
          .play(id)
          .side(0).hand.length,
    ),
  ).toEqual([1, 0]);
});

card('defoliator-tank', 'weakens a defender that is neither Droid nor Vehicle, for 2', (id) => {
  const start = () => given({ units: [id] }, { units: [GUARD, WALKER] });
  expect(start().attack(id, GUARD, 'yes').unit(id).damage).toBe(1);
  expect([WALKER, 'base'].map((name) => start().attack(id, name).offers.length)).toEqual([1, 1]);
});

card('imperial-cavalry', 'makes a Beast and hits an enemy', (id) => {
  const game = given({ hand: [id] }, { units: [FILLER] }).play(id);
  expect([game.side(0).units, game.side(1).units]).toEqual([[id, 'beast'], []]);
});

card('blockade-ship', 'saps ground attackers only', (id) => {
  const game = given({ units: [MARINE, X_WING] }, { units: [id] })
    .attack(MARINE)
    .pass()
    .attack(X_WING);
  expect([game.side(1).damage, game.unit(id).damage, game.unit(MARINE).power]).toEqual([2, 2, 3]);
});

card('villainous-ambition', 'deals 2 on a Villainy unit', (id) => {
  const start = () => given({ hand: [id], units: [WALKER, GUARD] });
  expect([start().play(id, WALKER, GUARD).unit(GUARD).damage, start().play(id, GUARD).offers.length]).toEqual([2, 1]);
});

card('forced-pacification', 'exhausts 2 enemies for each friend defeated', (id) => {
  const game = given({ hand: [id], units: [FILLER, MARINE] }, { units: [GUARD, WAMPA, X_WING] }).play(
    id,
    FILLER,
    'done',
    GUARD,
    X_WING,
  );
  expect([GUARD, WAMPA, X_WING].map((name) => game.unit(name).exhausted)).toEqual([true, false, true]);
});

card('c-3po-captivating-storyteller', 'boosts an Ewok and a Rebel', (id) => {
  const game = given({ hand: [id], units: ['ewok-brigade'] }).play(id, 'ewok-brigade', id);
  expect([game.unit('ewok-brigade').power, game.unit(id).power]).toEqual([4, 4]);
});

card('queen-amidala-retaking-theed', 'costs 2 less with an upgraded base', (id) => {
  expect(
    [[], ['landing-pad']].map(
      (upgrades) =>
        given({ hand: [id], base: { upgrades } })
          .play(id)
          .side(0).ready,
    ),
  ).toEqual([16, 18]);
});

card('ben-kenobi-dont-be-afraid', 'exhausts a weak unit, and heals another as he attacks', (id) => {
  expect(given({ hand: [id] }, { units: [GUARD, WAMPA] }).play(id, GUARD).offers).toEqual([[`1:${GUARD}`, 'done']]);
  expect(
    given({ units: [id, hurt(GUARD, 4)] })
      .attack(id, GUARD)
      .unit(GUARD).damage,
  ).toBe(1);
});

card('mylaya-rider', 'makes a Beast and heals', (id) => {
  expect(
    given({ hand: [id], base: { damage: 3 } })
      .play(id)
      .side(0),
  ).toMatchObject({ units: [id, 'beast'], damage: 1 });
});

card('wrecker-wrecking-the-empire', 'hits the unit that each player picks', (id) => {
  const game = given({ hand: [id], units: [WAMPA] }, { units: [GUARD, WALKER] }).play(id, WAMPA, WALKER);
  expect([id, WAMPA, GUARD, WALKER].map((name) => game.unit(name).damage)).toEqual([0, 3, 0, 3]);
});

card('heroic-bravery', 'shields a Heroism unit', (id) => {
  const upgrades = (host) =>
    given({ hand: [id], units: [host] })
      .play(id)
      .unit(host).upgrades;
  expect([MARINE, WAMPA].map(upgrades)).toEqual([[id, 'shield'], [id]]);
});

card('twilek-kalikori', "on a Twi'lek, plays Twi'leks with a combined cost of 5 or less", (id) => {
  const [rider, numa] = ['ryloth-revolutionary-rider', 'numa-still-fighting'];
  const game = given({ hand: [id], units: [rider], deck: [rider, numa, MARINE] }).play(id, numa, numa);
  expect(game.side(0)).toMatchObject({ units: [rider, numa], ready: 16 });
});

card('familiar-strategem', 'adds 2 if the attacker shares a trait with another friend', (id) => {
  const dealt = (friend) =>
    given({ hand: [id], units: [MARINE, tired(friend)] })
      .play(id)
      .side(1).damage;
  expect([X_WING, WAMPA].map(dealt)).toEqual([5, 3]);
});

card('renew', 'may defeat a Condition, and heals', (id) => {
  const game = given({ hand: [id], units: [wearing(GUARD, 'weakness', 'shield')], base: { damage: 4 } }).play(
    id,
    'weakness',
  );
  expect([game.offers[0].length, game.unit(GUARD).upgrades, game.side(0).damage]).toEqual([2, ['shield'], 1]);
});

card('wild-space-wanderer', 'reaches only upgrades on a base', (id) => {
  const game = given({ hand: [id] }, { units: [wearing(GUARD, 'shield')], base: { upgrades: ['landing-pad'] } });
  expect(game.play(id, 'landing-pad').offers).toEqual([['1:landing-pad', 'done']]);
});

card('landing-pad', 'boosts friendly space units', (id) => {
  const game = given({ hand: [id], units: [X_WING, MARINE] }).play(id);
  expect([game.unit(X_WING).power, game.unit(MARINE).power]).toEqual([3, 3]);
});

card('growth', 'makes a Beast, heals and draws', (id) => {
  expect(
    given({ hand: [id], base: { damage: 4 } })
      .play(id)
      .side(0),
  ).toMatchObject({ units: ['beast'], damage: 1, hand: [FILLER] });
});
