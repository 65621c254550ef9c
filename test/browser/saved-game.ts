import { loadGame } from '../../src/table/games.ts';
import { Table } from '../../src/table/table.ts';
import { given } from '../../src/unlimited/testing/given.ts';

let opened = 0;

/** Puts a save into the page's storage, as a game played there would have left it, and opens it. */
export async function openSave(page, { summary, record }) {
  await page.evaluate(() => (location.hash = '#/'));
  await page.getByRole('heading', { name: 'Star Wars: Unlimited' }).waitFor();
  await page.evaluate(
    ([summary, record]) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('stardeck-games');
        opening.onsuccess = () => {
          const change = opening.result.transaction(['summaries', 'records'], 'readwrite');
          change.objectStore('summaries').put(summary);
          change.objectStore('records').put(record, summary.id);
          change.oncomplete = resolve;
          change.onerror = reject;
        };
      }),
    [summary, record],
  );
  await page.evaluate((id) => (location.hash = `#/solo/${id}`), summary.id);
}

/** Opens a table as it stands, for the player in seat 0. */
export function openTable(page, table) {
  const record = table.record();
  const id = `game-${opened++}`;
  const summary = { id, game: record.game, label: id, players: record.players, savedAt: 0, finished: false };
  return openSave(page, { summary, record });
}

/** Opens a position of Unlimited, written as for `given`. The bot has taken the initiative, so it never acts. */
export async function openPosition(page, first, second = {}) {
  const { position } = given(first, second, { initiative: 1, initiativeTaken: true });
  const players = [{ name: 'You' }, { name: 'Bot', bot: 'easy' }];
  await openTable(page, Table.open(await loadGame('unlimited'), { start: { position }, players, seed: 'position' }));
  await page.locator('[data-prompt=action]').waitFor();
}

/** The records of all the games that the page has saved. */
export const storedRecords = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('stardeck-games');
        opening.onsuccess = () => {
          const reading = opening.result.transaction('records').objectStore('records').getAll();
          reading.onsuccess = () => resolve(reading.result);
          reading.onerror = reject;
        };
      }),
  );
