import { expect, it } from 'vitest';
import { readCase } from '../../src/unlimited/check/case.ts';
import { checkCase } from '../../src/unlimited/check/check-case.ts';
import { watchInvariants } from '../../src/unlimited/check/invariants.ts';
import { given } from '../../src/unlimited/testing/given.ts';
import { shrinkToCase } from './shrink.ts';
import { emptyTally, soakGame } from './soak.ts';
import { unlimitedSubject } from './unlimited-subject.ts';

it('Unlimited keeps the invariants', () => {
  const subject = unlimitedSubject();
  const tally = emptyTally();
  for (let i = 0; i < 400; i++)
    expect(soakGame(subject, `test-${i}`, tally, i < 3 ? 'costly' : 'cheap')?.error, `game ${i}`).toBeUndefined();
  expect(tally.played.size).toBeGreaterThan(subject.cards.length * 0.5);
});

it('so does Unlimited with three and four seats', () => {
  const subject = unlimitedSubject(undefined, ['twin-suns', 'multiplayer']);
  for (let i = 0; i < 60; i++)
    expect(
      soakGame(subject, `seats-${i}`, emptyTally(), i < 1 ? 'costly' : 'cheap')?.error,
      `game ${i}`,
    ).toBeUndefined();
});

it.each([
  ['Cards are not conserved', ({ deck }) => deck.pop()],
  ['Cards are not conserved', ({ deck }) => deck.push(deck[0])],
  ['A dead card is in play', ({ units }) => Object.assign(units[0], { damage: 4 })],
  ['A card is in the wrong list', ({ deck, hand }) => hand.push(deck.pop())],
  ['ready resources', (side) => side.ready++],
])('notices: %s (%#)', (invariant, spoil) => {
  const { state } = given({ units: ['yoda-old-master'] });
  const brokenIn = watchInvariants(state);
  expect(brokenIn(state)).toBeUndefined();
  spoil(state.sides[0]);
  expect(brokenIn(state)).toMatch(invariant);
});

it('shrinks a fault to a case of one step and few cards', () => {
  const isHurt = ({ sides }) => sides.some(({ units }) => units.some(({ damage }) => damage > 0));
  const subject = { ...unlimitedSubject(['sor']), watch: () => (game) => (isHurt(game) ? 'Hurt' : undefined) };
  const shrunk = shrinkToCase(subject, soakGame(subject, 'shrink', emptyTally(), 'cheap'));
  const cards = shrunk.start.players.flatMap(({ hand = [], units = [], deck = [] }) => [...hand, ...units, ...deck]);
  expect(shrunk).toMatchObject({ note: 'Hurt', steps: { length: 1 } });
  expect(cards.length).toBeLessThanOrEqual(3);
  expect(checkCase(readCase(shrunk)).kind).toBe('passed');
});

it('notices a lost card at once and a changed one within the round, when piles are read only once a round', () => {
  const { state } = given({ discard: ['wampa'] }, { discard: ['at-st'] });
  const brokenIn = watchInvariants(state, 'every round');
  const [card] = state.sides[0].discard.splice(0);
  expect(brokenIn(state)).toMatch('not conserved');
  state.sides[0].discard.push({ ...card, definition: state.sides[1].discard[0].definition });
  expect(brokenIn({ ...state, next: 'round' })).toMatch('not conserved');
});
