import { expect } from 'vitest';
import { browserTest, expectAccessible, PATIENTLY } from './harness.ts';
import { tabTo } from './keyboard.ts';
import { listen } from './screen-reader.ts';
import { byKeyboard, playOn } from './unlimited-player.ts';

const quickStart = (page) => page.getByRole('button', { name: 'Play Luke against Vader' });
const tableText = (page) => page.locator('.unlimited').ariaSnapshot();
const atPrompt = (kind) => (move) => move.kind === kind && !move.inDialog;

browserTest(
  'Luke against Vader, by keyboard alone, reaches the result across a reload in mid-attack',
  async ({ open }) => {
    const page = await open('#/', { seed: 1 });
    await tabTo(page, quickStart(page));
    await page.keyboard.press('Enter');
    await playOn(page, { press: byKeyboard, stopAt: atPrompt('defender') });
    expect(await page.locator('.pick-preview').count()).toBeGreaterThan(0);
    await expectAccessible(page);

    const before = await tableText(page);
    await page.reload();
    expect(await tableText(page)).toBe(before);
    await page.keyboard.press('Escape');
    await page.locator('[data-prompt=action]').waitFor();

    const beforePassing = await tableText(page);
    await page.keyboard.press('p');
    await expect.poll(() => tableText(page), PATIENTLY).not.toBe(beforePassing);
    await page.locator('[data-prompt]').waitFor();
    await page.keyboard.press('u');
    await expect.poll(() => tableText(page), PATIENTLY).toBe(beforePassing);

    const expectAllAnnounced = await listen(page);
    await playOn(page, { press: byKeyboard });
    await expectAllAnnounced();
    const unread = (log) => log.scrollHeight - log.scrollTop - log.clientHeight;
    expect(await page.locator('.game-log').evaluate(unread)).toBeLessThan(60);
    expect(await page.getByRole('dialog').getByRole('heading').innerText()).toMatch(/Victory|Defeat/);
    await expectAccessible(page);
    await tabTo(page, page.getByRole('button', { name: 'Rematch' }));
    await page.keyboard.press('Enter');
    await page.getByText('Set-up', { exact: true }).first().waitFor();
  },
);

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
    await expect.poll(() => page.locator('.hand .printed.loaded').count(), PATIENTLY).toBe(6);

    await page.locator('.command.near .leader-plate').hover();
    const [front, back] = [0, 1].map((side) => page.getByRole('tooltip').locator('.card-face').nth(side));
    await front.locator('.printed.loaded').waitFor();
    await back.locator('.printed').waitFor({ state: 'detached' });
    expect(await back.innerText()).toContain('On Attack');
    expect(asked).toContain('https://cdn.swu-db.com/images/cards/SOR/005.png');
    expect(asked).toContain('https://cdn.swu-db.com/images/cards/SOR/005-b.png');
  },
);
