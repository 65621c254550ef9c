import { expect, test } from 'vitest';
import { shippedRatings } from '../../table/shipped-ratings.ts';
import { copiesOf, withCopies } from '../decks/deck-list.ts';
import { meleeText, swudbJson } from '../decks/write.ts';
import { BOOSTER_SETS } from './booster-sets.ts';
import { draftableIn } from './boosters.ts';
import { buildDeck, suggestDeck } from './build.ts';
import { deckCardsIn, leadersIn, poolAsList, poolProblems, sealedPool } from './pool.ts';
import { appraisalOf } from './ratings.ts';
import { readPool } from './read-pool.ts';

const ratings = shippedRatings();
const pool = sealedPool('JTL', 'build');

test.each(BOOSTER_SETS)('every card of %s is rated, and the suggested deck and sideboard are the pool', (set) => {
  expect(draftableIn(set).filter((id) => !ratings.sets[set][id])).toEqual([]);
  const opened = sealedPool(set, 'suggest', true);
  const list = suggestDeck(opened, ratings);
  expect(poolProblems(list, opened)).toEqual([]);
  expect(copiesOf([...list.main, ...list.sideboard]).sort()).toEqual(deckCardsIn(opened).sort());
});

test('the builder follows the ratings, and keeps a leader and base that are settled', () => {
  const usual = appraisalOf(ratings, 'JTL');
  const { leaders, sideboard } = suggestDeck(pool, ratings);
  const leader = leadersIn(pool).find((id) => id !== leaders[0]);
  const card = sideboard[0].id;
  const swayed = buildDeck(pool, {
    rating: (id) => (id === leader ? 1000 : usual.rating(id)),
    worth: (id, command) => (id === card ? 1000 : usual.worth(id, command)),
  });
  expect(swayed.leaders).toEqual([leader]);
  expect(copiesOf(swayed.main)).toContain(card);
  const settled = suggestDeck(pool, ratings, { leader, base: 'data-vault' });
  expect([settled.leaders, settled.base, copiesOf(settled.main).length]).toEqual([[leader], 'data-vault', 40]);
});

test('a deck is held to its pool', () => {
  const list = suggestDeck(pool, ratings);
  const problemsWith = (changes) => poolProblems({ ...list, ...changes }, pool).join();
  expect(problemsWith({ base: 'echo-base' })).toContain('neither in your pool nor a Common base of JTL');
  expect(problemsWith({ leaders: ['luke-skywalker-faithful-friend'] })).toContain('is not in your pool');
  expect(problemsWith(withCopies(list, 'main', list.main[0].id, 20))).toContain('and your pool');
  expect(problemsWith({ main: list.main.slice(8) })).toContain('too small');
});

test.each([swudbJson, meleeText])('an exported pool reads back whole', (write) => {
  const reading = readPool(write(poolAsList(pool)));
  expect(reading.problems).toEqual([]);
  expect([reading.pool.set, reading.pool.cards.toSorted()]).toEqual(['JTL', pool.cards.toSorted()]);
});

test('a spreadsheet with several leaders and bases is a pool, and a line that is no card is named', () => {
  const rows = [
    'name,type',
    'Hera Syndulla,Leader',
    'Echo Base,Base',
    'IG-88,Leader',
    'Kestro City,Base',
    'Wampa,Unit',
  ];
  const { pool: read, problems } = readPool([...rows, 'Wampa,Unit', 'Vanqish,Event'].join('\r\n'));
  expect(read).toMatchObject({ set: 'SOR', cards: { length: 6 } });
  expect(problems).toMatchObject([{ severity: 'warning' }, { line: 8, choices: ['vanquish'] }]);
  expect(readPool('3 Wampa').problems).toMatchObject([{ message: expect.stringContaining('no leader') }]);
});
