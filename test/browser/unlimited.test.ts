import { expect } from 'vitest';
import { browserTest, expectAccessible, PHONE } from './harness.ts';
import { byKeyboard, byTouch, playOn } from './unlimited-player.ts';

const quickStart = (page) => page.getByRole('button', { name: 'Play Luke against Vader' });
const tableText = (page) => page.locator('.unlimited').ariaSnapshot();
const atPrompt = (kind) => (move) => move.kind === kind && !move.inDialog;

browserTest('Luke against Vader reaches the result, across a reload in mid-attack', async ({ open }) => {
  const page = await open('#/', { seed: 1 });
  await quickStart(page).click();
  await playOn(page, { stopAt: atPrompt('defender') });
  expect(await page.locator('.pick-preview').count()).toBeGreaterThan(0);
  await expectAccessible(page);

  const before = await tableText(page);
  await page.reload();
  expect(await tableText(page)).toBe(before);
  await page.getByRole('button', { name: 'Back' }).click();
  await page.locator('[data-prompt=action]').waitFor();

  const beforePassing = await tableText(page);
  await page.locator('[data-option=pass]').click();
  await expect.poll(() => tableText(page)).not.toBe(beforePassing);
  await page.locator('[data-prompt]').waitFor();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(() => tableText(page), { timeout: 10_000 }).toBe(beforePassing);

  await playOn(page);
  expect(await page.getByRole('dialog').getByRole('heading').innerText()).toMatch(/Victory|Defeat/);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Rematch' }).click();
  await page.getByText('Set-up', { exact: true }).first().waitFor();
});

browserTest('a game can be played by keyboard alone', async ({ open }) => {
  const page = await open('#/', { seed: 2 });
  await quickStart(page).waitFor();
  while (!(await quickStart(page).evaluate((button) => button === document.activeElement))) {
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Enter');
  expect(await playOn(page, { press: byKeyboard })).toContain('defender');
});

browserTest('hot-seat on a phone draws a curtain between the hands', async ({ open }) => {
  const page = await open('#/', { device: PHONE, seed: 3 });
  await page.getByRole('button', { name: 'Hot-seat' }).first().tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Start', exact: true }).tap();
  await page.locator('.curtain').waitFor();
  const handedTo = [];
  const stopAt = async ({ kind }) => {
    if (kind !== undefined) return kind === 'defender';
    handedTo.push(await page.getByRole('heading').innerText());
    expect(await page.locator('.card-face').count()).toBe(0);
    return false;
  };
  await playOn(page, { press: byTouch, stopAt });
  expect(new Set(handedTo)).toEqual(new Set(['Pass the screen to Player 1', 'Pass the screen to Player 2']));
  await expectAccessible(page);
});

browserTest(
  'printed cards are fetched only when asked for, and ours stand in for those that fail',
  async ({ open }) => {
    const page = await open('#/', { seed: 4 });
    const asked = [];
    await page.route('https://cdn.swu-db.com/**', (route) => {
      asked.push(route.request().url());
      return route.request().url().endsWith('-b.png')
        ? route.fulfill({ status: 404 })
        : route.fulfill({ contentType: 'image/svg+xml', body: '<svg xmlns="http://www.w3.org/2000/svg"/>' });
    });
    await quickStart(page).click();
    await playOn(page, { stopAt: atPrompt('mulligan') });
    expect(asked).toEqual([]);

    await page.getByRole('button', { name: 'Menu' }).click();
    await page.getByRole('menuitem', { name: 'Settings' }).click();
    await page.getByLabel('Show the printed cards').check();
    await page.keyboard.press('Escape');
    await expect.poll(() => page.locator('.hand .printed.loaded').count(), { timeout: 10_000 }).toBe(6);

    await page.locator('.command.near .leader-plate').hover();
    const [front, back] = [0, 1].map((side) => page.getByRole('tooltip').locator('.card-face').nth(side));
    await front.locator('.printed.loaded').waitFor();
    await back.locator('.printed').waitFor({ state: 'detached' });
    expect(await back.innerText()).toContain('On Attack');
    expect(asked).toContain('https://cdn.swu-db.com/images/cards/SOR/005.png');
    expect(asked).toContain('https://cdn.swu-db.com/images/cards/SOR/005-b.png');
  },
);
