import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadGame } from '../../table/games.ts';
import { readRecord } from '../../table/read-record.ts';
import { Table } from '../../table/table.ts';
import { positionsInFile } from '../../unlimited/check/positions-in-file.ts';
import { checkFile, emptyReport } from '../../unlimited/check/report.ts';
import { findStarter } from '../../unlimited/decks/starters.ts';
import { STAND_IN } from '../../unlimited/positions/position-seen.ts';
import { replaySupport as realms } from '../realms/replay-support.ts';
import { replaySupport as unlimited } from '../unlimited/replay-support.ts';
import { reportOf } from './report.ts';

const decks = ['sor-luke-skywalker', 'sor-darth-vader'].map((id) => findStarter(id).deck);
const players = ['Ann', 'Bo'].map((name) => ({ name, bot: 'random' }));
const tableOf = async (id, setup) => Table.open(await loadGame(id), { setup, players, seed: 'a' });

function checked(text) {
  const report = emptyReport();
  checkFile(report, 'report', text);
  return [...report.failures, ...report.malformed.map(({ message }) => message), ...report.passed];
}

test('all through a game, a report is a case that passes, and names no card that its seat has not seen', async () => {
  const table = await tableOf('unlimited', { decks });
  const earlier = [];
  let seenSoFar = '';
  let hidden = 0;
  do {
    const seen = table.snapshot(0);
    seenSoFar += JSON.stringify(seen);
    if (table.seq % 7 === 0) {
      const text = JSON.stringify(reportOf(unlimited, { id: 'it', note: '', seen, earlier }));
      expect(checked(text)).toEqual(['it']);
      const unseen = decks.flatMap(({ cards }) => cards).filter((id) => id !== STAND_IN && !seenSoFar.includes(id));
      expect(unseen.filter((id) => text.includes(id))).toEqual([]);
      hidden += unseen.length;
    }
    if (seen.prompt) earlier.push(seen);
  } while (table.playBot() && !table.result);
  expect(hidden).toBeGreaterThan(100);

  const whole = reportOf(unlimited, { id: 'it', note: '', seen: table.snapshot(0), earlier, record: table.record() });
  expect(whole.steps.at(-1).after.winner).toBe(table.result.winners[0]);
  expect(checked(JSON.stringify(whole))).toEqual(['it']);
  expect(readRecord(JSON.stringify(whole)).steps).toHaveLength(table.stepCount);
});

test('a report of Star Realms is no case, and says so', async () => {
  const seen = (await tableOf('realms', {})).snapshot(0);
  const text = JSON.stringify(reportOf(realms, { id: 'it', note: '', seen, earlier: [] }));
  expect(checked(text)).toEqual(['game: only Unlimited has cases']);
});

test('a report of version 1 is checked, and opens in the editor', () => {
  const text = readFileSync(new URL('samples/report-1.json', import.meta.url), 'utf8');
  expect(checked(text)).toEqual(['report-sample']);
  expect(positionsInFile(text).map(({ name }) => name)).toEqual([
    'report-sample: start',
    'report-sample: before the player’s last action',
  ]);
  expect(() => readRecord(text)).toThrow('saved before its game was over');
});

test.each([
  ['unlimited', { decks }, unlimited, (view) => view.sides.map(({ hand, resources }) => [hand, resources])],
  [
    'realms',
    { sets: ['all'] },
    realms,
    (view) => view.players.map(({ hand, gambits, unseen }) => [hand, gambits, unseen]),
  ],
])('%s: a replay hides from a side the cards that the table hid', async (id, setup, replaySupport, secrets) => {
  const table = await tableOf(id, setup);
  for (let answers = 0; answers < 7; answers++) table.playBot();
  for (const seat of [0, 1]) {
    expect(secrets(replaySupport.veil(table.view('all'), seat))).toEqual(secrets(table.view(seat)));
    expect(secrets(table.view('all'))).not.toEqual(secrets(table.view(seat)));
  }
});
