import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { browserTest } from './harness.ts';
import { openSave } from './saved-game.ts';

const save = JSON.parse(readFileSync(new URL('../../src/web/solo/samples/save-1.json', import.meta.url), 'utf8'));

browserTest('a save of version 1 opens, in one tab at a time, until it is deleted', async ({ open }) => {
  const page = await open('#/');
  await openSave(page, save);
  await page.locator('[data-prompt=mulligan]').waitFor();

  const second = await page.context().newPage();
  await second.goto(page.url());
  await second.locator('[data-prompt=mulligan]').waitFor();
  expect(await page.getByRole('alert').innerText()).toContain('open in another tab');
  await second.close();

  const address = page.url();
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('button', { name: `Delete ${save.summary.label}` }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('region', { name: 'Saved games' }).waitFor({ state: 'detached' });
  await page.goto(address);
  expect(await page.getByRole('alert').innerText()).toBe('This game is not saved in this browser.');
});
