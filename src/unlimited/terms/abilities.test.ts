import { expect, it } from 'vitest';
import { Match } from '../../core/match.ts';
import { given } from '../testing/given.ts';
import { unlimited } from '../unlimited.ts';

it('limited: an action works only so many times a game', () => {
  const game = given({ base: 'mystic-monastery' });
  for (let uses = 0; uses < 3; uses++) game.use('mystic-monastery').nextRound();
  expect([game.side(0).force, game.can('ability', 'mystic-monastery')]).toEqual([true, false]);
});

it('usableBy: any player may use the action, and pays for it', () => {
  const game = given({}, { units: ['mercenary-gunship'] }).use('mercenary-gunship');
  expect(game.side(0)).toMatchObject({ units: ['mercenary-gunship'], ready: 16 });
});

it('startingHand: a base can change the size of the opening hand', () => {
  const deck = (base) => ({ leader: 'luke-skywalker-faithful-friend', base, cards: new Array(30).fill('wampa') });
  const { state } = new Match(
    unlimited,
    unlimited.start({ decks: ['colossus', 'echo-base'].map(deck), first: 0 }),
    String,
  );
  expect(state.sides.map(({ hand }) => hand.length)).toEqual([5, 6]);
});
