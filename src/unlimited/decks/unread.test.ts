import { expect, test } from 'vitest';
import { readDeck } from './read-deck.ts';
import { reread, unreadIn, withSettled } from './unread.ts';

const reading = readDeck('Leader\n1 Luke Skywaker, Faithful Friend\nDeck\n3 Zzyzx Qq\nSideboard\n2 Vanqish');
const [leader, unknown, spare] = unreadIn(reading);

test('an unread line keeps its count, its section and its suggestion, and is settled where it stood', () => {
  expect(spare).toEqual({ text: '2 Vanqish', count: 2, section: 'sideboard', choices: ['vanquish'] });
  const list = withSettled(withSettled(reading.list, spare, 'vanquish'), leader, leader.choices[0]);
  expect(list).toMatchObject({
    leaders: ['luke-skywalker-faithful-friend'],
    main: [],
    sideboard: [{ id: 'vanquish', count: 2 }],
  });
});

test('a line that is typed again keeps its count unless it gives one', () => {
  expect(reread(unknown, unknown.text).choices).toEqual([]);
  expect(reread(unknown, 'SOR 164')).toMatchObject({ count: 3, section: 'main', choices: ['wampa'] });
  expect(reread(unknown, '2 Waylai')).toMatchObject({ count: 2, choices: ['waylay'] });
});

test('a line that was stored as text alone gains a count and a suggestion', () => {
  expect(reread({ text: '2 Vanqish' }, '2 Vanqish')).toMatchObject({ count: 2, choices: ['vanquish'] });
});
