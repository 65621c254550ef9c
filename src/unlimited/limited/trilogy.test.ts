import { expect, test } from 'vitest';
import { withCopies } from '../decks/deck-list.ts';
import { STARTER_TRILOGIES } from './starter-trilogies.ts';
import { afterGame, choicesFor, NEW_TRILOGY, stepOf, trilogyProblems, trilogySeenBy, withChoice } from './trilogy.ts';

const DAY = '2026-12-01';
const [three] = STARTER_TRILOGIES;
const problemsWith = (id, ...counts) =>
  trilogyProblems(
    three.map((list, place) => withCopies(list, 'main', id, counts[place])),
    'eternal',
    DAY,
  );

test('copies, leaders and bases are counted over all three decks', () => {
  for (const lists of STARTER_TRILOGIES) expect(trilogyProblems(lists, 'premier', DAY)).toEqual([]);
  expect(problemsWith('wampa', 1, 1, 1)).toEqual([]);
  expect(problemsWith('wampa', 2, 0, 2)).toEqual([
    'Wampa has 4 copies (2 in deck 1, 2 in deck 3); the limit for all three decks is 3.',
  ]);
  expect(problemsWith('swarming-vulture-droid', 5, 5, 5)).toEqual([]);
  expect(problemsWith('swarming-vulture-droid', 5, 5, 6)).toHaveLength(1);
  expect(trilogyProblems(three.with(2, { ...three[2], base: three[0].base }), 'eternal', DAY)).toEqual([
    expect.stringContaining('is the base of decks 1 and 3'),
  ]);
  const rotated = three.with(1, withCopies(three[1], 'main', 'force-choke', 1));
  expect(trilogyProblems(rotated, 'premier', DAY)).toEqual([expect.stringMatching(/^Deck 2: Force Choke.*rotated/)]);
});

test('a winner must change decks, a loser may, a draw is played again, and two wins end it', () => {
  const banning = withChoice(NEW_TRILOGY, 0, 2);
  expect(trilogySeenBy(banning, 0).banned).toEqual([null, 2]);
  expect(trilogySeenBy(banning, 1)).toEqual(NEW_TRILOGY);
  const first = withChoice(withChoice(withChoice(banning, 1, 2), 0, 0), 1, 0);
  expect(afterGame(first, { winners: [] })).toEqual(first);
  const second = afterGame(first, { winners: [0] });
  expect([second.picked, choicesFor(second, 1)]).toEqual([
    [1, null],
    [0, 1],
  ]);
  const third = afterGame(withChoice(second, 1, 1), { winners: [1] });
  expect([stepOf(third), third.picked]).toEqual(['play', [1, 0]]);
  expect(stepOf(afterGame(third, { winners: [1] }))).toBe('over');
});
