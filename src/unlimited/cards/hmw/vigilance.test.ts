import { expect } from 'vitest';
import { card, GUARD, hurt, MARINE, tired, WALKER, WAMPA, wearing, X_WING } from '../../testing/card-test.ts';
import { FILLER, given } from '../../testing/given.ts';

const NABOO = 'otoh-gunga';

card('hunter-everyone-get-to-cover', 'may take the same option twice', (id) => {
  expect(
    given({ hand: [id] })
      .play(id, 'Shield', 'Shield')
      .unit(id).upgrades,
  ).toEqual(['shield', 'shield']);
  const game = given({ hand: [id] }, { units: [GUARD] }).play(id, 'Shield', id, 'attack');
  expect([game.unit(id).damage, game.unit(GUARD).damage]).toEqual([0, 4]);
});

card('kelnacca-solitary-master', 'deals his power for every 3 paid, as one instance to each unit', (id) => {
  const start = () => given({ hand: [id] }, { units: [wearing(GUARD, 'shield'), WALKER] });
  const game = start().play(id, 'yes', 11, GUARD, GUARD, WALKER);
  expect([game.side(0).ready, game.unit(GUARD).damage, game.unit(WALKER).damage]).toEqual([5, 0, 4]);
  expect(start().play(id, 'yes', 2).unit(WALKER).damage).toBe(0);
});

card('bacta-tank', 'heals a non-Vehicle, and later puts one back on the deck', (id) => {
  const game = given({ hand: [id], units: [hurt(GUARD, 4), hurt(WALKER, 4)], discard: [X_WING, MARINE] }).play(id, 3);
  expect([game.unit(GUARD).damage, game.side(0).base.upgrades]).toEqual([1, [id]]);
  expect(game.pass().use(id).side(0).discard).toEqual([X_WING, id]);
  expect(game.side(0).deck[0]).toBe(MARINE);
});

card('bestial-bond', 'makes a Beast on a Creature or a Force unit', (id) => {
  const units = (host) =>
    given({ hand: [id], units: [host] })
      .play(id)
      .side(0).units.length;
  expect([WAMPA, 'mace-windu-austere-centrist', MARINE].map(units)).toEqual([2, 2, 1]);
});

card('mother-talzin-pledged-to-the-sisterhood', 'gives the others Restore 1', (id) => {
  const left = (name) =>
    given({ units: [id, MARINE], base: { damage: 2 } })
      .attack(name)
      .side(0).damage;
  expect([id, MARINE].map(left)).toEqual([2, 1]);
});

card('talzins-shuttle-mysterious-arrival', 'punishes an opponent who has played 2 cards', (id) => {
  const start = () => given({ hand: [id] }, { hand: [GUARD, MARINE] }, { active: 1 }).play(GUARD);
  expect(start().play(id).offers).toEqual([]);
  expect(start().pass().play(MARINE).play(id, GUARD).unit(GUARD).hp).toBe(5);
});

card('keeper-of-skara-nal-awoken', 'wakes for 2 copies, not for 1', (id) => {
  const start = (copies) => given({ units: [id], hand: [`${id}*${copies}`] }, { units: [MARINE] });
  expect(start(2).attack(id, MARINE, 'Restore', id, id).side(1).damage).toBe(17);
  expect(start(1).attack(id, MARINE, 'Restore', id).side(1).damage).toBe(0);
});

card('dooku-corruption-must-be-eradicated', 'heals the cost of a unit that he really readies', (id) => {
  const start = (unit) => given({ hand: [id], units: [unit], base: { damage: 7 } });
  expect(start(tired(WALKER)).play(id, WALKER, '0:base').side(0).damage).toBe(1);
  expect(start(WALKER).play(id).side(0).damage).toBe(7);
});

card('vice-admiral-rampart-a-new-era-of-safety', 'falls in place of a base upgrade, whose effect still comes', (id) => {
  const game = given({ hand: [GUARD] }, { units: [id], base: { upgrades: ['trap-field'] } }).play(GUARD, 'yes', 'yes');
  expect(game.side(1)).toMatchObject({ units: [], base: { upgrades: ['trap-field'] } });
  expect(game.unit(GUARD).damage).toBe(3);
});

card('director-krennic-the-work-has-stalled', 'draws if your base is upgraded', (id) => {
  const drawn = (upgrades) =>
    given({ units: [id], base: { upgrades } })
      .attack(id)
      .side(0).hand.length;
  expect([[], ['landing-pad']].map(drawn)).toEqual([0, 1]);
});

card('nuvo-vindi-blue-shadow-perfected', 'spreads Weakness once a round', (id) => {
  const game = given({ hand: [id] }, { units: [`${FILLER}`, 'offworld-jawa', GUARD] }).play(
    id,
    FILLER,
    'offworld-jawa',
  );
  expect([game.side(1).units, game.unit(GUARD).upgrades]).toEqual([[GUARD], []]);
});

card('clone-of-the-zillo-beast-emperors-experiment', 'shrinks its friends and weakens as it attacks', (id) => {
  const game = given({ hand: [id], units: [FILLER, GUARD] })
    .play(id)
    .nextRound();
  expect([game.side(0).units, game.unit(GUARD).hp]).toEqual([[GUARD, id], 5]);
  expect(game.attack(id, GUARD).unit(GUARD).hp).toBe(4);
});

card('carrion-spike-harbinger-of-tyranny', 'gets power and Restore for each base upgrade', (id) => {
  const game = given({ units: [id], base: { damage: 5, upgrades: ['bacta-tank', 'trap-field'] } }).attack(id);
  expect([game.side(0).damage, game.side(1).damage]).toEqual([3, 5]);
});

card(
  'the-great-progenitor-first-of-the-drengir',
  'makes a Beast for each Weakness, even as the last kills it',
  (id) => {
    const game = given({ units: [{ ...wearing(id, 'weakness'), damage: 5 }] }).attack(id, 'yes');
    expect(game.side(0).units).toEqual(['beast', 'beast']);
  },
);

card('dark-sanctum', 'draws and hurts the base each regroup', (id) => {
  const { hand, damage } = given({ base: { upgrades: [id] } })
    .nextRound()
    .side(0);
  expect([hand.length, damage]).toEqual([3, 2]);
});

card('ravage', 'shares out up to 3 Weakness tokens', (id) => {
  const game = given({ hand: [id] }, { units: [FILLER, GUARD] }).play(id, FILLER, GUARD, 'done');
  expect([game.side(1).units, game.unit(GUARD).hp]).toEqual([[GUARD], 6]);
});

card('peppi-bow-shaak-herder', 'grows while upgraded', (id) => {
  expect([id, wearing(id, 'shield')].map((unit) => given({ units: [unit] }).unit(id).hp)).toEqual([3, 4]);
});

card('boss-nass-otoh-gunga-boss', "moves a Gungan's Shield to a new Beast", (id) => {
  const game = given({ units: [wearing(id, 'shield'), wearing(MARINE, 'shield')] }).attack(id, 'shield');
  expect([id, MARINE, 'beast'].map((name) => game.unit(name).upgrades.length)).toEqual([0, 1, 1]);
});

card('qui-gon-jinn-well-handle-this', 'defeats a unit that attacked your base, and falls with a leader', (id) => {
  const leader = 'omega-close-your-eyes-and-focus';
  const after = (name) =>
    given({ hand: [id] }, { leader, units: [leader, WAMPA] }, { active: 1 })
      .attack(name)
      .play(id, name);
  expect([after(WAMPA).offers[0], after(WAMPA).side(0).units]).toEqual([[`1:${WAMPA}`, 'done'], [id]]);
  expect([after(leader).side(0).units, after(leader).side(1).units]).toEqual([[], [WAMPA]]);
});

card('radiant-vii-negotiating-for-naboo', 'buys a Shield with damage', (id) => {
  expect(
    given({ hand: [id] })
      .play(id, 'yes')
      .unit(id),
  ).toMatchObject({ damage: 3, upgrades: ['shield'] });
});

card('fambaa-shield-team', 'shields the unshielded on the ground', (id) => {
  const game = given({ hand: [id], units: [wearing(MARINE, 'shield'), X_WING] }).play(id);
  expect([id, MARINE, X_WING].map((name) => game.unit(name).upgrades.length)).toEqual([1, 1, 0]);
});

card('alliance-shield-generator', 'stops one blow of 5 or more, and draws', (id) => {
  const game = given({ units: [WAMPA, WALKER] }, { base: { upgrades: [id] } })
    .attack(WAMPA)
    .pass()
    .attack(WALKER);
  expect(game.side(1)).toMatchObject({ damage: 4, discard: [id], hand: [FILLER] });
});

card('batcher-loyal-hound', 'hits harder when defending', (id) => {
  expect(
    given({ units: [GUARD] }, { units: [id] })
      .attack(GUARD, id)
      .unit(GUARD).damage,
  ).toBe(3);
});

card('gunga-city-guard', 'is Shielded with another Gungan or on Naboo', (id) => {
  const shields = (side) =>
    given({ hand: [id], ...side })
      .play(id)
      .unit(id).upgrades.length;
  expect([{}, { base: NABOO }, { units: ['grand-army-marine'] }].map(shields)).toEqual([0, 1, 1]);
});

card('numa-still-fighting', 'takes 1 less from each blow', (id) => {
  expect(
    given({ units: [GUARD] }, { units: [id] })
      .attack(GUARD, id)
      .unit(id).damage,
  ).toBe(2);
});

card('pelta-relief-frigate', 'heals your base and a friendly unit', (id) => {
  const game = given({ hand: [id], units: [hurt(GUARD, 3)], base: { damage: 3 } }).play(id, GUARD);
  expect([game.side(0).damage, game.unit(GUARD).damage]).toEqual([1, 1]);
});

card('starlit-purrgil', 'may exhaust a unit', (id) => {
  expect(
    given({ hand: [id] }, { units: [GUARD] })
      .play(id, GUARD)
      .unit(GUARD).exhausted,
  ).toBe(true);
});

card('sando-aqua-monster', 'on Naboo, eats up to its power and takes as much', (id) => {
  const start = (base) => given({ hand: [id], base }, { units: [GUARD, 'offworld-jawa', WAMPA, X_WING] });
  const game = start(NABOO).play(id, GUARD, 'offworld-jawa');
  expect([game.side(1).units, game.unit(id).damage]).toEqual([[WAMPA, X_WING], 5]);
  expect(start('kachirho').play(id).offers).toEqual([]);
});

card('carbonite-chamber', 'keeps a unit exhausted through one regroup', (id) => {
  const game = given({ base: { upgrades: [id] } }, { units: [tired(GUARD), WALKER] }).use(id);
  expect(game.nextRound().unit(GUARD).exhausted).toBe(true);
  expect(game.nextRound().unit(GUARD).exhausted).toBe(false);
});

card('resonate', 'heals if a unit shares a trait with your leader', (id) => {
  const start = (unit) => given({ hand: [id], units: [unit], base: { damage: 5 } });
  expect([start(MARINE).play(id, '0:base').side(0).damage, start(WAMPA).play(id).side(0).damage]).toEqual([1, 5]);
});

card('always-a-bigger-fish', 'trades a Creature for one that costs at most 3 more', (id) => {
  const game = given({ hand: [id, 'dathomiri-rancor', 'neebray-manta', GUARD], units: [WAMPA] }).play(
    id,
    'dathomiri-rancor',
  );
  expect(game.offers).toEqual([['0:dathomiri-rancor', 'done']]);
  expect(game.side(0)).toMatchObject({ units: ['dathomiri-rancor'], ready: 18 });
});

card('torrent', 'gives 1 Weakness, or 2 on Naboo', (id) => {
  const hp = (base) =>
    given({ hand: [id], base }, { units: [GUARD] })
      .play(id)
      .unit(GUARD).hp;
  expect(['kachirho', NABOO].map(hp)).toEqual([6, 5]);
});

card('trust-yourself', 'shields, and takes one of the top 3', (id) => {
  const game = given({ hand: [id], units: [MARINE], deck: [FILLER, FILLER, WAMPA, GUARD] }).play(id, WAMPA);
  expect([game.unit(MARINE).upgrades, game.side(0).hand, game.side(0).deck[0]]).toEqual([['shield'], [WAMPA], GUARD]);
});
