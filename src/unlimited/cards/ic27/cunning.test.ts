import { expect } from 'vitest';
import { card, GUARD, hurt, MARINE, tired, WALKER, WAMPA, X_WING } from '../../testing/card-test.ts';
import { FILLER, given } from '../../testing/given.ts';

card('banshee-scream-machine', 'puts a non-unit card on top', (id) => {
  expect(
    given({ units: [id], deck: [MARINE, 'renew', WAMPA] })
      .attack(id, 'yes', 'renew')
      .side(0).deck[0],
  ).toBe('renew');
});

card('greedo-big-timer', 'strikes last, attacking or defending', (id) => {
  const start = (active) => given({ units: [id] }, { units: [GUARD] }, { active });
  expect([start(0).attack(id, GUARD), start(1).attack(GUARD, id)].map((game) => game.unit(GUARD).damage)).toEqual([
    0, 0,
  ]);
});

card('wat-tambor-warped-warbling', 'may start an attack', (id) => {
  expect(
    given({ hand: [id], units: [MARINE] })
      .play(id, MARINE)
      .side(1).damage,
  ).toBe(3);
});

card('jango-fett-straight-shooter', 'swaps a card for a discarded event', (id) => {
  const game = given({ units: [id], hand: [WAMPA], discard: ['renew'] }, { units: [WALKER] }).attack(id, WALKER, WAMPA);
  expect(game.side(0).hand).toEqual(['renew']);
});

card('poggle-the-lesser-secret-designs', 'buys a discount with 1 and a card, or not at all', (id) => {
  expect(
    given({ units: [id], hand: [WAMPA, GUARD] })
      .attack(id, 'yes', WAMPA)
      .pass()
      .play(GUARD)
      .side(0).ready,
  ).toBe(18);
  expect(given({ units: [id] }).attack(id).offers).toHaveLength(1);
});

card('boba-fett-compensated-if-he-dies', 'readies 2 resources for a defeated defender', (id) => {
  const start = () =>
    given({ units: [id], resources: { ready: 0, cards: [`${FILLER}*3`] } }, { units: [MARINE, GUARD] });
  expect([start().attack(id, MARINE, 'yes').side(0).ready, start().attack(id, GUARD).side(0).ready]).toEqual([2, 0]);
});

card('asajj-ventress-death-from-above', 'replaces an attacker on a base, for 5 and her penalties', (id) => {
  const game = given({ units: [MARINE], hand: [id] }).attack(MARINE, 'yes');
  expect(game.side(0)).toMatchObject({ units: [id], hand: [MARINE], ready: 11 });
  expect([game.side(1).damage, game.unit(id).exhausted]).toEqual([5, true]);
});

card('asajj-ventress-death-from-above', 'stays in hand for Overwhelm, a space unit or too few resources', (id) => {
  const start = (resources) => given({ units: [WAMPA, X_WING], hand: [id], resources }, { units: [FILLER] });
  const games = [start(9).attack(WAMPA, FILLER), start(9).attack(X_WING), start(8).attack(WAMPA, 'base')];
  expect(games.map(({ offers }) => offers.length)).toEqual([1, 1, 1]);
});

card('asajj-ventress-death-from-above', 'is not shown to a defender who has a replacement too', (id) => {
  const game = given({ units: [WALKER], hand: [id] }, { base: { upgrades: ['alliance-shield-generator'] } });
  expect(game.attack(WALKER, 'no').offers).toEqual([['1:base'], ['yes', 'no']]);
  expect(game.side(1).damage).toBe(0);
});

card('asajj-ventress-death-from-above', 'pauses an attack once, in hand or not, while a copy is face down', (id) => {
  const offersWith = (piles, ...answers) =>
    given({ units: [MARINE], ...piles })
      .attack(MARINE, ...answers)
      .offers.slice(1);
  expect(offersWith({ hand: [id, id], deck: [id] }, 'no')).toEqual([['yes', 'no']]);
  expect(offersWith({ hand: [FILLER], deck: [id, id] }, 'no')).toEqual([['no']]);
  expect(offersWith({ hand: [FILLER], discard: [id] })).toEqual([]);
  expect(offersWith({ hand: [], deck: [id] })).toEqual([]);
});

card('count-dooku-silver-tongued', 'lets an opponent ready one unit in each arena', (id) => {
  const game = given({ hand: [id], units: [tired(WALKER)] }, { units: [tired(MARINE), GUARD, tired(X_WING)] });
  game.play(id, GUARD).nextRound(GUARD);
  expect([id, WALKER, MARINE, GUARD, X_WING].filter((name) => game.unit(name).exhausted)).toEqual([MARINE]);
});

card('count-dooku-silver-tongued', 'counts a unit that an ability readied earlier in the regroup phase', (id) => {
  const brother = 'eighth-brother-ill-fated-escape';
  const game = given({ hand: ['sneak-attack', brother], units: [tired(WALKER), tired(MARINE)] }, { units: [id] });
  game.play('sneak-attack', brother).nextRound(WALKER);
  expect([game.unit(WALKER).exhausted, game.unit(MARINE).exhausted]).toEqual([false, true]);
});

card('the-invisible-hand-confederate-might', 'takes 9 off the next card', (id) => {
  expect(
    given({ hand: [id, WALKER] })
      .play(id)
      .pass()
      .play(WALKER)
      .side(0).ready,
  ).toBe(6);
});

card('r2-d2-the-first-protagonist', 'readies, zaps or peeks', (id) => {
  const start = () => given({ units: [id], resources: { ready: 0, cards: [FILLER] } });
  expect(start().attack(id, 'mode:1').side(0).ready).toBe(1);
  expect(start().attack(id, 'mode:2').unit(id).damage).toBe(1);
  expect(start().attack(id, 'mode:3', 'yes').side(0).discard).toEqual([FILLER]);
});

card('han-solo-gamblin-man', 'can lose the very card that he found', (id) => {
  expect(
    given({ hand: [id], deck: [FILLER, WAMPA] })
      .play(id, WAMPA)
      .side(0),
  ).toMatchObject({ hand: [], discard: [WAMPA] });
});

card('the-mandalorian-from-the-shadows', 'saps an exhausted defender', (id) => {
  const taken = (unit) =>
    given({ units: [id] }, { units: [unit] })
      .attack(id, WALKER)
      .unit(id)?.damage;
  expect([tired(WALKER), WALKER].map(taken)).toEqual([2, undefined]);
});

card('millennium-falcon-ya-hoo', 'replays a cheap friend for 1', (id) => {
  const game = given({ units: [id, hurt(MARINE, 2), GUARD] }).attack(id, 'yes', MARINE);
  expect([game.unit(MARINE).damage, game.side(0).ready]).toEqual([0, 19]);
});

card(
  'princess-leia-calculated-distraction',
  'exhausts 2 units of one arena with a combined cost of 4 or less',
  (id) => {
    const game = given({ hand: [id] }, { units: [MARINE, FILLER, GUARD, X_WING] }).play(id, MARINE, FILLER);
    expect([game.offers[1], game.unit(FILLER).exhausted]).toEqual([[`1:${FILLER}`, 'done'], true]);
  },
);

card('chewbacca-cool-backpack', 'is stronger while damaged', (id) => {
  expect([id, hurt(id, 1)].map((unit) => given({ units: [unit] }).unit(id).power)).toEqual([4, 8]);
});

card('bo-katan-kryze-right-place-right-time', 'saps every enemy for the phase', (id) => {
  const game = given({ hand: [id] }, { units: [WALKER] }).play(id, 'Shielded');
  expect([game.unit(WALKER).power, game.nextRound().unit(WALKER).power]).toEqual([0, 6]);
});

card('luke-skywalker-overplaying-his-hand', 'buries an enemy, whose owner draws 2', (id) => {
  const { hand, deck } = given({ hand: [id] }, { units: [WALKER] })
    .play(id, WALKER)
    .side(1);
  expect([hand.length, deck.at(-1)]).toEqual([2, WALKER]);
});

card('ive-got-a-bad-feeling', 'returns a unit and shields a friend', (id) => {
  const game = given({ hand: [id], units: [MARINE] }, { units: [WALKER] }).play(id, WALKER);
  expect([game.side(1).hand, game.unit(MARINE).upgrades]).toEqual([[WALKER], ['shield']]);
});

card('lando-calrissian-check-this-out', 'takes back 3 resources and lays up to 3', (id) => {
  const { hand, resources } = given({ hand: [id, WAMPA], resources: 7 })
    .play(id, FILLER, FILLER, FILLER, WAMPA, 'done')
    .side(0);
  expect([hand.length, resources.length]).toEqual([3, 5]);
});

card('cunning-ploy', 'swaps a card, exhausts and attacks', (id) => {
  const game = given({ hand: [id], units: [MARINE] }, { hand: [WAMPA], units: [GUARD] }).play(
    id,
    WAMPA,
    MARINE,
    'base',
  );
  expect([game.side(1).hand, game.unit(GUARD).exhausted, game.side(1).damage]).toEqual([[FILLER], true, 6]);
});

card('razor-crest-stay-off-the-ice', 'takes whole When Defeated abilities, from friends too', (id) => {
  const game = given({ units: [id], hand: ['howler-pack'] }, { units: [GUARD] })
    .play('howler-pack')
    .attack(GUARD, 'howler-pack');
  expect(game.side(0).units).toEqual([id]);
});
