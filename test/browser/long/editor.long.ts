import { expect } from 'vitest';
import { chooseInMenu } from '../files.ts';
import { browserTest, expectAccessible, SCREENS } from '../harness.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });

browserTest('tokens are set up, kept while away, played out and shared with the log', async ({ open }) => {
  const page = await open('#/position', { device: SCREENS.laptop });
  const side = page.getByRole('region', { name: 'Player 1’s cards in play' });
  for (const [arena, name] of [
    ['space', 'X-Wing'],
    ['ground', 'Beast'],
  ]) {
    await side.getByRole('button', { name: `Add ${arena} unit` }).click();
    await button(page.getByRole('dialog'), name).click();
  }
  for (const token of ['advantage', 'advantage', 'weakness']) await button(page, `Add ${token}`).click();
  await button(page, 'Share').click();
  await button(page, 'Close').click();
  await expectAccessible(page);
  await page.setViewportSize(SCREENS.phone.viewport);
  await expectAccessible(page);
  await page.setViewportSize(SCREENS.laptop.viewport);

  await page.getByRole('link', { name: 'Stardeck' }).click();
  await page.reload();
  await page.evaluate(() => (location.hash = '#/position'));
  expect(await button(page, 'Edit Beast').innerText()).toContain('4/2');
  await button(page, 'Play it out').click();
  for (const key of ['attack:beast', '1:catacombs-of-cadera'])
    await page.locator(`[data-answer~="${key}"]:visible`).first().click();
  await page
    .getByRole('log')
    .getByText(/4 damage/)
    .waitFor();
  await chooseInMenu(page, 'Share as a link');
  const link = await page.getByRole('dialog').getByRole('textbox').inputValue();

  const judge = await open(link);
  await judge
    .getByRole('log')
    .getByText(/4 damage/)
    .waitFor();
  await expectAccessible(judge);
  await button(judge, 'Open it at the table').click();
  await judge
    .locator('.table-screen')
    .getByRole('log')
    .getByText(/4 damage/)
    .waitFor();
  await judge.goto(link.slice(0, -12));
  expect(await judge.getByRole('alert').innerText()).toContain('cut short');
});
