import { expect, it } from 'vitest';
import { markDifferences } from './marks.ts';

const PRINTED =
  'Raid 2 (A reminder with a 7.)\nOn Attack: You may deal 3 damage to a Droid unit. If you do, draw a card.';
const differences = (ours) => markDifferences(PRINTED, ours, 'Test Card');
const OURS = 'Raid 2\nOn Attack: You may choose a Droid unit. Deal 3 damage to it, then draw a card.';

it('lets the wording differ', () => expect(differences(OURS)).toEqual([]));

it.each([
  ['Raid 2', 'Raid 1', ['-Raid 2', '+Raid 1']],
  ['3 damage', '2 damage', ['-3 damage', '+2 damage']],
  ['On Attack', 'When Played', ['-On Attack', '+When Played']],
  ['Droid', 'non-Droid', ['-Droid', '+non-Droid']],
  ['You may choose', 'Choose', ['-may']],
  [', then draw a card', '', ['-draw']],
])('notices "%s" turned into "%s"', (right, wrong, marks) => {
  expect(differences(OURS.replace(right, wrong))).toEqual(marks);
});
