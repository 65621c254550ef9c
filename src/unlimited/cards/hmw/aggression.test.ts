import { expect } from 'vitest';
import { card, GUARD, MARINE, WALKER, WAMPA, wearing, X_WING } from '../../testing/card-test.ts';
import { FILLER, given } from '../../testing/given.ts';

const ENDOR = 'dendroid-wilds';

card('third-sister-cycle-of-vengeance', 'passes the choice to whoever controls the unit that was hit', (id) => {
  const game = given({ hand: [id], units: [WALKER] }, { units: [GUARD] }).play(id, GUARD, WALKER, GUARD);
  expect([game.unit(GUARD).damage, game.unit(WALKER).damage]).toEqual([6, 3]);
  expect(given({ hand: [id] }, { units: [GUARD] }).play(id, GUARD, 'done').offers).toHaveLength(2);
});

card('akoba-restless-raider', 'gives +2/+0 for the phase', (id) => {
  const game = given({ hand: [id], units: [MARINE] }).play(id, MARINE);
  expect([game.unit(MARINE).power, game.nextRound().unit(MARINE).power]).toEqual([5, 3]);
});

card('fetts-firespray-settling-the-score', 'lets friends ambush a base, though not past a Sentinel', (id) => {
  const ambush = (units) => given({ units: [id], hand: ['clever-trapper'] }, { units }).play('clever-trapper', 'yes');
  expect([[], ['wookiee-protector']].map((units) => ambush(units).side(1).damage)).toEqual([2, 0]);
  expect(given({ hand: ['clever-trapper'] }, { units: [id] }).play('clever-trapper').offers).toEqual([]);
});

card('seismic-detonation', 'goes off at regroup, on the enemies that are there by then', (id) => {
  const game = given({ hand: [id], units: [MARINE] }, { hand: [GUARD], units: [X_WING] })
    .play(id, 'ground')
    .play(GUARD);
  game.nextRound();
  expect([GUARD, MARINE, X_WING].map((name) => game.unit(name).damage)).toEqual([3, 0, 0]);
});

card('babwa-venomor-burning-kashyyyk', 'gives an opponent a Beast', (id) => {
  expect(
    given({ hand: [id] })
      .play(id)
      .side(1).units,
  ).toEqual(['beast']);
});

card('poachers-starfighter', 'may become a damaged Beast', (id) => {
  const game = given({ hand: [id] }).play(id, 'yes');
  expect([game.side(0).units, game.unit('beast').damage]).toEqual([['beast'], 1]);
});

card(
  'dookus-solar-sailer-droid-army-portent',
  'makes opponents discard if you have a unit that costs 1 or less',
  (id) => {
    const hand = (unit) =>
      given({ hand: [id], units: [unit] }, { hand: [WAMPA] })
        .play(id)
        .side(1).hand;
    expect(['beast', MARINE].map(hand)).toEqual([[], [WAMPA]]);
  },
);

card('arena-acklay-screaming-predator', 'hurts the enemy base only if it survives', (id) => {
  const dealt = (unit) =>
    given({ units: [id] }, { units: [unit] })
      .attack(id, unit)
      .side(1).damage;
  expect([GUARD, WALKER].map(dealt)).toEqual([2, 0]);
});

card('general-grievous-scourge-of-dathomir', 'deals 4 to a base, which cannot be healed', (id) => {
  expect(
    given({ hand: [id] }, { hand: ['renew'] })
      .play(id, '1:base')
      .play('renew')
      .side(1).damage,
  ).toBe(4);
});

card('noxious-refinery', 'deals 1 if the top card is Aggression', (id) => {
  const dealt = (top) =>
    given({ base: { upgrades: [id] }, deck: [top, FILLER] }, { units: [GUARD] })
      .nextRound()
      .unit(GUARD).damage;
  expect([WAMPA, MARINE].map(dealt)).toEqual([1, 0]);
});

card('raze-to-ruin', 'leaves each hand at most 3 cards', (id) => {
  const game = given({ hand: [id, MARINE] }, { hand: [`${MARINE}*3`, WAMPA] }).play(id, WAMPA);
  expect([game.side(0).hand.length, game.side(1).hand.length]).toEqual([1, 3]);
});

card('teebo-striped-hunter', 'hides other Ewoks', (id) => {
  const game = given({ units: [id], hand: ['ewok-brigade'] }, { units: [MARINE] }).play('ewok-brigade');
  expect(game.legal.attack[MARINE]).toEqual([id, 'base']);
});

card('gungi-fighting-for-kashyyyk', 'readies for a card when he survives damage', (id) => {
  const game = given({ units: [id], hand: [WAMPA] }, { units: [GUARD] }).attack(id, GUARD, WAMPA);
  expect(game.unit(id)).toMatchObject({ exhausted: false, power: 5 });
});

card('ezra-bridger-what-are-you-afraid-of', 'buys a Beast with base damage on taking the initiative', (id) => {
  expect(
    given({ units: [id] })
      .takeInitiative('yes')
      .side(0),
  ).toMatchObject({ damage: 3, units: [id, 'beast'] });
});

card('crosshair-ive-changed', 'has everyone draw, and punishes draws outside the regroup phase', (id) => {
  const game = given({ units: [id] }, { units: [GUARD] }).attack(id, GUARD);
  expect([game.side(0), game.side(1)]).toMatchObject([
    { hand: [FILLER], damage: 0 },
    { hand: [FILLER], damage: 2 },
  ]);
  expect(game.nextRound().side(1).damage).toBe(2);
  expect(
    given({ hand: ['neebray-manta'] }, { units: [id] })
      .play('neebray-manta')
      .side(0).damage,
  ).toBe(2);
});

card('trap-field', 'springs on a ground token, but not on a leader', (id) => {
  const start = () => given({ hand: ['growth'] }, { base: { upgrades: [id] } });
  expect(start().play('growth', 'yes').side(0).units).toEqual([]);
  expect(start().deploy().offers).toEqual([]);
});

card('heavy-ion-cannon', 'draws, and fires once a phase for each copy', (id) => {
  const game = given({ hand: [id, id], base: ENDOR }, { units: [GUARD] })
    .play(id)
    .pass()
    .use(ENDOR, FILLER)
    .pass();
  expect([game.unit(GUARD).damage, game.can('ability', ENDOR)]).toEqual([2, false]);
  expect(game.play(id).pass().use(ENDOR).unit(GUARD).damage).toBe(4);
});

card('rebel-operation', 'counts a Rebel leader once, deployed or not', (id) => {
  const left = (units) =>
    given({ hand: [id], base: ENDOR, units })
      .play(id)
      .side(0);
  expect(left([MARINE, WAMPA])).toMatchObject({ ready: 18, hand: [FILLER, FILLER] });
  expect(left([MARINE, 'luke-skywalker-faithful-friend']).ready).toBe(18);
});

card('adamant-ewoks', 'hits a base and an enemy unit on Endor', (id) => {
  const game = given({ hand: [id], base: ENDOR }, { units: [GUARD] }).play(id, 'yes', '1:base');
  expect([game.side(1).damage, game.unit(GUARD).damage]).toEqual([1, 1]);
  expect(given({ hand: [id] }, { units: [GUARD] }).play(id).offers).toEqual([]);
});

card('stormchaser', 'draws 1 card for a Disaster in hand or in the discard pile', (id) => {
  const drawn = (side, ...answers) =>
    10 -
    given({ hand: [id], ...side })
      .play(id, ...answers)
      .side(0).deck.length;
  const both = { hand: [id, 'torrent'], discard: ['torrent'] };
  expect([drawn({}), drawn({ discard: ['torrent'] }), drawn(both, 'torrent')]).toEqual([0, 1, 1]);
});

card('arena-nexu-starved-for-prey', 'bites a Creature to ready, once a round', (id) => {
  const game = given({ units: [id] })
    .attack(id, id)
    .pass()
    .attack(id);
  expect([game.side(1).damage, game.unit(id).exhausted]).toEqual([10, true]);
});

card('ty-yorrick-monster-hunter', "may add 1 to friendly abilities' damage, not to combat or an enemy's", (id) => {
  const game = given({ units: [id] }, { units: [WAMPA], hand: ['maim'] }).attack(id, 'base', WAMPA, 'yes');
  expect([game.unit(WAMPA).damage, game.side(1).damage]).toEqual([2, 4]);
  expect(game.play('maim', id).unit(id).damage).toBe(1);
});

card('ty-yorrick-monster-hunter', 'adds to indirect damage once, before it is assigned', (id) => {
  const game = given({ units: [id], hand: ['torpedo-barrage'] }, { units: [GUARD] });
  game.play('torpedo-barrage', 'yes', 'player:1', GUARD, GUARD, GUARD, 'base', 'base', 'base');
  expect([game.unit(GUARD).damage, game.side(1).damage]).toEqual([3, 3]);
});

card('mining-guild-trespasser', 'may hit a base and an enemy unit', (id) => {
  const game = given({ hand: [id] }, { units: [GUARD] }).play(id, 'yes', '1:base');
  expect([game.side(1).damage, game.unit(GUARD).damage]).toEqual([2, 2]);
});

card('giant-gorax', 'on Endor, has the opponent choose between damage and losses', (id) => {
  const start = () => given({ units: [id], base: ENDOR }, { hand: [WAMPA], units: [GUARD], resources: 1 });
  expect(start().attack(id, 'base', 'damage', GUARD).unit(GUARD).damage).toBe(3);
  expect(start().attack(id, 'base', 'discard').side(1)).toMatchObject({ hand: [], resources: [] });
});

card('hunters-instinct', 'gives a Creature Grit', (id) => {
  const power = (host) => given({ units: [{ ...wearing(host, id), damage: 2 }] }).unit(host).power;
  expect([WAMPA, GUARD].map(power)).toEqual([8, 5]);
});

card('volley-fire', "deals a unit's Raid", (id) => {
  expect(
    given({ hand: [id], units: [wearing('tusken-raider', 'enraged')] }, { units: [GUARD] })
      .play(id)
      .unit(GUARD).damage,
  ).toBe(5);
});

card('nightfall', 'deals 1, and attacks on Endor', (id) => {
  const game = given({ hand: [id], units: [MARINE], base: ENDOR }, { units: [GUARD] }).play(id, MARINE, 'base');
  expect([game.unit(GUARD).damage, game.side(1).damage]).toEqual([1, 5]);
});

card('run-amok', 'makes a Beast, which can take the friendly damage', (id) => {
  const game = given({ hand: [id] }, { units: [GUARD, X_WING] }).play(id);
  expect([game.unit('beast').damage, game.unit(GUARD).damage]).toEqual([1, 1]);
});

card('catch-the-scent', 'makes 2 Beasts, 1 of them ready', (id) => {
  const game = given({ hand: [id] }).play(id, 'beast');
  expect([game.unit('beast').exhausted, game.unit('beast#2').exhausted]).toEqual([false, true]);
});
