import { expect } from 'vitest';
import { card, GUARD, hurt, MARINE, WAMPA } from '../../testing/card-test.ts';
import { FILLER, given } from '../../testing/given.ts';

const deployed = (id, ...units) => ({ leader: id, units: [id, ...units] });

card('darth-vader-no-one-to-stop-us', 'trades a friend for a card and 2 healing', (id) => {
  const after = { hand: [FILLER], discard: [MARINE], damage: 1 };
  expect(
    given({ leader: id, units: [MARINE], base: { damage: 3 } })
      .use(id)
      .side(0),
  ).toMatchObject(after);
  expect(
    given({ ...deployed(id, MARINE), base: { damage: 3 } })
      .attack(id, MARINE)
      .side(0),
  ).toMatchObject(after);
});

card('rey-in-balance', 'trains damaged units', (id) => {
  expect(
    given({ leader: id, units: [MARINE, hurt(GUARD, 1)] })
      .use(id)
      .unit(GUARD).power,
  ).toBe(4);
  expect(
    given(deployed(id, hurt(GUARD, 1)))
      .attack(id, GUARD)
      .unit(GUARD).power,
  ).toBe(4);
});

card('kylo-ren-supreme-leader', 'discards to train, and takes a unit back as he deploys', (id) => {
  const game = given({ leader: id, units: [MARINE], hand: [WAMPA] })
    .use(id)
    .pass()
    .deploy(WAMPA);
  expect([game.unit(MARINE).power, game.side(0).hand]).toEqual([4, [WAMPA]]);
});

card('mace-windu-here-with-backup', 'lends Restore 2, and brings a resource as he deploys', (id) => {
  const { damage, resources } = given({ leader: id, units: [MARINE], base: { damage: 3 } })
    .use(id)
    .pass()
    .deploy()
    .side(0);
  expect([damage, resources.length]).toEqual([1, 21]);
});

card('darth-maul-mechanism-of-menace', 'deals 1 from either side', (id) => {
  const game = given({ leader: id }, { units: [GUARD] })
    .use(id)
    .pass()
    .deploy()
    .pass()
    .attack(id, 'base', GUARD);
  expect(game.unit(GUARD).damage).toBe(2);
});

card('luke-skywalker-i-have-to-face-him', 'starts with 2 more cards, and discards for power', (id) => {
  expect(given({ leader: id }).state.sides[0].leaders[0].now.abilities[0]).toMatchObject({ extraCards: 2 });
  expect(
    given({ ...deployed(id), hand: [WAMPA] })
      .attack(id, WAMPA)
      .side(1).damage,
  ).toBe(6);
});

card('asajj-ventress-bald-and-beautiful', 'readies a resource if the attacker survives', (id) => {
  const start = () =>
    given({ leader: id, units: [MARINE], resources: { ready: 0, cards: [FILLER] } }, { units: [GUARD] });
  expect([start().use(id, 'base', 'yes').side(0).ready, start().use(id, GUARD).side(0).ready]).toEqual([1, 0]);
});

card('princess-leia-on-a-diplomatic-mission', 'draws, then puts a card back', (id) => {
  const { hand, deck } = given({ leader: id, hand: [WAMPA] })
    .use(id, WAMPA, 'bottom')
    .side(0);
  expect([hand, deck.at(-1)]).toEqual([[FILLER], WAMPA]);
});
