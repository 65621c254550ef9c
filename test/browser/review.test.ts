import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { loadGame } from '../../src/table/games.ts';
import { framesOf } from '../../src/table/record.ts';
import { Table } from '../../src/table/table.ts';
import { chooseInMenu, savedFile, upload } from './files.ts';
import { browserTest, expectAccessible, PHONE } from './harness.ts';
import { playUntil } from './realms-player.ts';
import { openSave } from './saved-game.ts';

const SLOWLY = { timeout: 120_000 };
const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const placeIn = async (page) => Number(await page.getByRole('slider').inputValue());

/** A finished game in which "You" played at random against the easy bot. */
async function finishedGame(id) {
  const { setup } = JSON.parse(readFileSync(new URL(`../../src/table/samples/${id}-record-1.json`, import.meta.url)));
  const players = [
    { name: 'You', bot: 'random' },
    { name: 'Bot', bot: 'easy' },
  ];
  const table = Table.open(await loadGame(id), { setup, players, seed: 'review' });
  while (table.playBot());
  return { ...table.record(), players: players.with(0, { name: 'You' }) };
}

browserTest('a finished game of Unlimited is reviewed, and played on from a costly move', async ({ open }) => {
  const record = await finishedGame('unlimited');
  const summary = { id: 'a', game: 'unlimited', label: 'A duel', players: record.players, savedAt: 0, finished: true };
  const page = await open('#/');
  await openSave(page, { summary, record });
  await page.getByRole('link', { name: 'Review' }).click();

  await page.locator('.costly-moves button').last().click(SLOWLY);
  const place = await placeIn(page);
  expect(await page.locator('.replay-controls').innerText()).toMatch(/Played.*\d%.*Better.*\d%/s);
  await expectAccessible(page);
  await page.keyboard.press('End');
  expect(await page.getByRole('heading', { name: /chance of winning/ }).innerText()).toMatch(/\s0%$/);
  await page.getByRole('slider').fill(`${place + 1}`);
  await page.keyboard.press('ArrowLeft');
  expect(await placeIn(page)).toBe(place);

  const { sides } = framesOf(record)[place - 1].view;
  const hand = page.locator('.hand [data-ref]');
  const refsInHand = () => hand.evaluateAll((cards) => cards.map(({ dataset }) => Number(dataset.ref)).sort());
  for (const seat of [1, 0]) {
    await page.getByRole('combobox', { name: 'Side' }).selectOption(`${seat}`);
    expect(await refsInHand()).toEqual(sides[seat].hand.cards.map(({ ref }) => ref).sort());
  }
  expect(await page.locator('.open-hand').count()).toBe(0);
  await page.getByLabel('All cards open').check();
  expect(await page.locator('.open-hand .card-name').count()).toBe(sides[1].hand.count);

  await button(page, 'Play from here').click();
  await page.getByRole('dialog').getByRole('combobox').last().selectOption('easy');
  await button(page, 'Start').click();
  await page.locator('[data-prompt]').waitFor();
  await page.reload();
  await button(page, /^Hint/).click();
  await page.locator('.hint-banner p', { hasNotText: 'thinking' }).waitFor(SLOWLY);
  await expectAccessible(page);
  const playedOn = JSON.parse(await savedFile(page, () => chooseInMenu(page, 'Save the record')));
  expect(playedOn.steps.map(({ answers }) => answers)).toEqual(
    record.steps.slice(0, place).map(({ answers }) => answers),
  );

  await chooseInMenu(page, 'Report a problem');
  await page.getByRole('dialog').getByRole('textbox').fill('It looks wrong');
  const report = JSON.parse(await savedFile(page, () => button(page, 'Save the file').click()));
  expect([report.note, report.record, report.seen.viewer]).toEqual(['It looks wrong', undefined, 0]);
});

browserTest('on a phone, a Star Realms file is replayed and played on, and bad files are refused', async ({ open }) => {
  const record = await finishedGame('realms');
  const page = await open('#/replays', { device: PHONE });
  await upload(page, JSON.stringify({ ...record, version: 2 }));
  await page.getByText('needs a newer Stardeck').waitFor();
  await expectAccessible(page);
  await upload(page, JSON.stringify({ ...record, steps: [], opening: {} }));
  await page.getByText('the record is damaged').waitFor();
  await page.goBack();

  await upload(page, JSON.stringify(record));
  await button(page, 'Play').click();
  await expect.poll(() => placeIn(page), SLOWLY).toBeGreaterThan(2);
  await button(page, 'Review and log').click();
  await page.locator('.costly-moves').waitFor(SLOWLY);
  await expectAccessible(page);
  await button(page, 'Back to the table').click();
  const middle = Math.floor(record.steps.length / 2);
  await page.getByRole('slider').fill(`${middle}`);
  expect(JSON.parse(await savedFile(page, () => chooseInMenu(page, 'Save the record')))).toEqual(record);

  await button(page, 'Play from here').click();
  await page.getByRole('dialog').getByRole('combobox').last().selectOption('easy');
  await button(page, 'Start').click();
  await playUntil(page, '.result-dialog');
  await page.getByRole('link', { name: 'Review' }).click();
  expect(Number(await page.getByRole('slider').getAttribute('max'))).toBeGreaterThan(middle);
});
