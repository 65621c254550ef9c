import { expect, it } from 'vitest';
import { given } from '../testing/given.ts';

const DECK = ['repair', 'wampa', 'vanquish', 'at-st', 'takedown', 'resupply'];

it('8.26.2: after a search of the top cards, the rest go to the bottom', () => {
  const { hand, deck } = given({ hand: ['recruit'], deck: DECK })
    .play('recruit', 'wampa')
    .side(0);
  expect([hand, deck[0]]).toEqual([['wampa'], 'resupply']);
  expect(deck.slice(1).sort()).toEqual(['at-st', 'repair', 'takedown', 'vanquish']);
});

it('1.17.4: a search may find nothing', () => {
  const game = given({ hand: ['recruit'], deck: DECK }).play('recruit', 'done');
  expect([game.offers, game.side(0).hand]).toEqual([[['0:wampa', '0:at-st', 'done']], []]);
});

it('1.17.4: a choice in an open zone cannot be declined', () => {
  const game = given({ hand: ['vanquish'] }, { units: ['wampa', 'at-st'] }).play('vanquish', 'wampa');
  expect(game.offers).toEqual([['1:wampa', '1:at-st']]);
});

it('1.17.2: only the player who draws a card reads its name in the log', () => {
  const game = given({ hand: ['patrolling-v-wing'], deck: ['wampa'] }).play('patrolling-v-wing');
  expect([0, 1, 'spectator'].map((viewer) => game.log(viewer).join().includes('Wampa'))).toEqual([true, false, false]);
});

it('8.25: a revealed card is shown to all', () => {
  expect(
    given({ hand: ['recruit'], deck: DECK })
      .play('recruit', 'wampa')
      .log(1)
      .join(),
  ).toContain('Wampa');
});

it('8.13: looking at cards is private', () => {
  const game = given({ hand: ['viper-probe-droid'] }, { hand: ['wampa'] }).play('viper-probe-droid');
  expect([0, 'spectator'].map((viewer) => game.log(viewer).join().includes('Wampa'))).toEqual([true, false]);
});

it('1.14.2: who looks at a hand and discards from it picks the card', () => {
  const game = given({ hand: ['spark-of-rebellion'] }, { hand: ['wampa', 'at-st'] }).play(
    'spark-of-rebellion',
    'at-st',
  );
  expect(game.side(1)).toMatchObject({ hand: ['wampa'], discard: ['at-st'] });
});

it('1.14.6: discarding an empty hand counts as done', () => {
  const blackOne = 'black-one-scourge-of-starkiller-base';
  expect(
    given({ hand: [blackOne] })
      .play(blackOne, 'yes')
      .side(0).hand,
  ).toHaveLength(3);
});

it('8.30: "up to" includes none', () => {
  const game = given({ hand: ['general-tagge-concerned-commander'], units: ['battlefield-marine'] });
  expect(game.play('general-tagge-concerned-commander', 'done').unit('battlefield-marine').upgrades).toEqual([]);
});

it('8.9.1: "if you do" needs the first part done', () => {
  const game = given({ units: ['mining-guild-tie-fighter'], resources: 1 }).attack('mining-guild-tie-fighter', 'base');
  expect(game.side(0)).toMatchObject({ hand: [], ready: 1 });
});

it('8.38: disclosing needs the icons in hand, and the cards stay there', () => {
  const ornithopter = 'bardottan-ornithopter';
  const handAfter = (card, ...answers) =>
    given({ hand: [ornithopter, card] })
      .play(ornithopter, ...answers)
      .side(0).hand;
  expect(handAfter('repair', 'repair')).toHaveLength(2);
  expect(handAfter('wampa')).toEqual(['wampa']);
});
