import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { starters, twinSunsStarters } from '../../src/unlimited/decks/starters.ts';
import { browserTest, expectAccessible, PHONE } from './harness.ts';

browserTest('the home page is light and accessible, and keeps its settings', async ({ open }) => {
  const page = await open('#/', { device: PHONE });
  for (const name of ['Play Luke against Vader', 'Play Star Realms'])
    await page.getByRole('button', { name }).waitFor();
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const scripts = fetched.filter((url) => url.endsWith('.js'));
  const bodies = await Promise.all(scripts.map(async (url) => (await page.request.get(url)).body()));
  const compressed = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(compressed).toBeGreaterThan(50_000);
  expect(compressed).toBeLessThan(300_000);
  console.info(`The home page loads ${Math.round(compressed / 1000)} KB of compressed script.`);
  await expectAccessible(page);
  expect(await page.locator('[data-starter]').count()).toBe(starters.length + twinSunsStarters.length);

  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByLabel('Pace').selectOption('slow');
  await expectAccessible(page);
  await page.reload();
  await page.getByRole('button', { name: 'Settings' }).click();
  expect(await page.getByLabel('Pace').inputValue()).toBe('slow');
});
