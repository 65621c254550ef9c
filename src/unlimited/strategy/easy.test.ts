import { expect, test } from 'vitest';
import { Match } from '../../core/match.ts';
import { playOut } from '../../core/playout.ts';
import { Random } from '../../core/random.ts';
import { unlimitedGame } from '../../table/games/unlimited.ts';
import { findStarter } from '../decks/starters.ts';
import { given } from '../testing/given.ts';
import { unlimited } from '../unlimited.ts';

const { easy, random } = unlimitedGame.bots;
const decks = ['sor-luke-skywalker', 'sor-darth-vader'].map((id) => findStarter(id).deck);
const leader = { card: 'luke-skywalker-faithful-friend', epicUsed: true, exhausted: true };

/** The answers with which the bot makes its next move. */
function moveOf(own, other = {}) {
  const match = new Match(unlimited, given({ leader, ...own }, other).state, String);
  while (match.steps.length === 0) {
    const decision = match.decision(0);
    match.answer(0, decision.keys[easy.choose(decision, Random.from('seed'))]);
  }
  return match.steps[0].answers.map(({ key }) => key).join(' ');
}

test('it wins when it can, rather than make a good trade', () => {
  const other = { base: { damage: 26 }, units: ['death-star-stormtrooper'] };
  expect(moveOf({ units: ['wampa'] }, other)).toMatch(/wampa.*echo-base/);
});

test('it defeats a unit that it outclasses', () => {
  expect(moveOf({ units: ['wampa'] }, { units: ['battlefield-marine'] })).toMatch(/wampa.*battlefield-marine/);
});

test('it aims removal at the best enemy unit', () => {
  const other = { units: ['battlefield-marine', 'at-st'] };
  expect(moveOf({ hand: ['vanquish'] }, other)).toMatch(/vanquish.*at-st/);
});

test('with nothing worth doing, it keeps its cards and takes the initiative', () => {
  const own = { hand: ['vanquish'], units: [{ card: 'wampa', exhausted: true }] };
  expect(moveOf(own)).toBe('initiative');
});

test('it stops the attacker that would end the game', () => {
  const own = { base: { damage: 27 }, hand: ['vanquish'] };
  const other = { units: ['battlefield-marine', { card: 'wampa', exhausted: true }] };
  expect(moveOf(own, other)).toMatch(/vanquish.*battlefield-marine/);
});

test('it does not throw a unit away for one attack when it can keep it', () => {
  expect(moveOf({ hand: ['sneak-attack', 'battlefield-marine'] })).not.toMatch(/sneak-attack|initiative/);
});

test('its actions do not depend on the cards that it cannot see', () => {
  const choiceIn = (state) =>
    easy.choose(new Match(unlimited, state, String).decision(state.active), Random.from('seed'));
  const positions = [];
  const game = new Match(unlimited, unlimited.start({ decks }), String);
  for (const chance = Random.from('moves'); !game.result; ) {
    if (game.current.answers.length === 0) positions.push(game.settled);
    const decision = game.decision(game.deciding[0]);
    game.answer(game.deciding[0], decision.keys[random.choose(decision, chance)]);
  }
  const turns = positions.filter(({ next, result }) => next === 'action' && !result);
  const dealtAgain = turns.map((state) => {
    const other = unlimited.copy(state);
    unlimited.redeal(other, state.active, Random.from('elsewhere'));
    return other;
  });
  expect(turns.length).toBeGreaterThan(30);
  expect(dealtAgain.map(choiceIn)).toEqual(turns.map(choiceIn));
});

test('it beats random play in 19 games of 20, with either deck', () => {
  let wins = 0;
  for (let game = 0; game < 40; game++) {
    const seat = game % 2;
    const bots = seat === 0 ? [easy, random] : [random, easy];
    if (playOut(unlimited, unlimited.start({ decks }), bots, `${game}`).winners.includes(seat)) wins++;
  }
  expect(wins).toBeGreaterThanOrEqual(38);
});
