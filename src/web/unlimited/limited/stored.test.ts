import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { podView } from '../../../unlimited/limited/pod.ts';
import { poolProblems } from '../../../unlimited/limited/pool.ts';
import { readPoolWorks } from './online/use-pool-work.ts';
import { chooserIn, currentMatch, openGameOf, standingOf, titleOf, withOpenGameEnded } from './runs/progress.ts';
import { readRun } from './runs/run.ts';

const sample = (name) => JSON.parse(readFileSync(new URL(`samples/${name}.json`, import.meta.url), 'utf8'));
const stored = sample('runs-1');
const [sealed, draft, trilogy] = stored.map((run) => readRun(JSON.stringify(run)));

test('runs of version 1 open whole', () => {
  expect([sealed, draft, trilogy]).toEqual(stored);
  expect([sealed, draft, trilogy].map((run) => `${titleOf(run)}. ${standingOf(run)}`)).toEqual([
    'SOR Prerelease. So far: 1 won, 0 lost',
    'JTL Draft. At pick 6 of 45',
    'Premier Trilogy. At 1–0',
  ]);
  expect(poolProblems(sealed.list, sealed.pool)).toEqual([]);
  expect(podView(draft.pod, 0).pack).toHaveLength(12);
});

test('a lost game ends the match, a drawn one does not, and one whose save is gone is dealt again', () => {
  const [lost, drawn, gone] = [[1], [], undefined].map((winners) => withOpenGameEnded(sealed, winners));
  expect([lost, drawn, gone].map(currentMatch)).toEqual([2, 1, 1]);
  expect(chooserIn(drawn.matches[1])).toBe(0);
  expect([gone.matches[1].length, openGameOf(gone)]).toEqual([1, undefined]);
});

test.each([{ version: 2 }, { pool: { set: 'SOR', cards: ['no-such-card'] } }])('a run with %j is refused', (change) => {
  expect(() => readRun(JSON.stringify({ ...stored[0], ...change }))).toThrow('damaged, or was saved by a newer');
});

test('the work on an online pool, as version 1 of the set-ups holds it, opens whole', () => {
  const works = sample('setups-1-pools')['unlimited-pools'];
  expect(readPoolWorks(works)).toEqual(works);
  expect(readPoolWorks([{ pool: 'what' }])).toEqual([]);
});
