import { expect } from 'vitest';
import { chooseInMenu, savedFile, upload } from '../files.ts';
import { finishedGame } from '../finished-game.ts';
import { browserTest, expectAccessible, PHONE } from '../harness.ts';
import { playUntil } from '../realms-player.ts';

const SLOWLY = { timeout: 120_000 };
const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const placeIn = async (page) => Number(await page.getByRole('slider').inputValue());

browserTest('on a phone, a Star Realms file is replayed and played on, and bad files are refused', async ({ open }) => {
  // A game with several costly moves.
  const record = await finishedGame('realms', 'review 3');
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
  await button(page, 'Start').click();
  await playUntil(page, '.result-dialog');
  await page.getByRole('link', { name: 'Review' }).click();
  expect(Number(await page.getByRole('slider').getAttribute('max'))).toBeGreaterThan(middle);
});
