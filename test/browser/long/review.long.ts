import { expect } from 'vitest';
import { framesOf } from '../../../src/table/record.ts';
import { chooseInMenu, savedFile } from '../files.ts';
import { finishedGame } from '../finished-game.ts';
import { browserTest, expectAccessible } from '../harness.ts';
import { openSave } from '../saved-game.ts';

const SLOWLY = { timeout: 120_000 };
const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const placeIn = async (page) => Number(await page.getByRole('slider').inputValue());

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
  await button(page, 'Start').click();
  await page.locator('[data-prompt]').waitFor();
  await page.reload();
  await button(page, /^Hint/).click();
  await page.locator('.prompt-advice', { hasNotText: 'Thinking' }).waitFor(SLOWLY);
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
