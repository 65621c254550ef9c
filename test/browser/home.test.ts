import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { starters } from '../../src/unlimited/decks/starters.ts';
import { browserTest, expectAccessible, PHONE } from './harness.ts';

browserTest('the home page is light and accessible, and keeps its settings', async ({ open }) => {
  const page = await open('#/', { device: PHONE });
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.url()));
  await page.reload({ waitUntil: 'networkidle' });
  const bodies = await Promise.all(scripts.map(async (url) => (await page.request.get(url)).body()));
  const compressed = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(compressed).toBeGreaterThan(50_000);
  expect(compressed).toBeLessThan(300_000);
  console.info(`The home page loads ${Math.round(compressed / 1000)} KB of compressed script.`);
  await expectAccessible(page);
  expect(await page.locator('[data-starter]').count()).toBe(starters.length);

  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByLabel('Pace').selectOption('slow');
  await expectAccessible(page);
  await page.reload();
  await page.getByRole('button', { name: 'Settings' }).click();
  expect(await page.getByLabel('Pace').inputValue()).toBe('slow');
});
