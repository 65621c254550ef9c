import { expect, onTestFinished } from 'vitest';
import { pageFolder } from './built-page.ts';
import { browserTest, DESKTOP, staticHost } from './harness.ts';
import { playUntil, startRealms } from './realms-player.ts';

browserTest('after one visit to a sub-folder, both games play with the host gone', async ({ open }) => {
  const host = await staticHost(pageFolder);
  onTestFinished(() => host.close());
  const [address] = host.resolvedUrls.local;
  const page = await open(address, { device: { ...DESKTOP, serviceWorkers: 'allow' } });
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 120_000 });
  await host.close();

  const failed = [];
  page.context().on('requestfailed', (request) => request.url().includes('/assets/') && failed.push(request.url()));
  await page.reload();
  await startRealms(page);
  await playUntil(page, '.game-log p:nth-child(30)');
  const icon = await page
    .locator('.realms-market .icon')
    .first()
    .evaluate((element) => element.style.maskImage);
  expect(await page.evaluate(async (url) => (await fetch(url)).text(), icon.split('"')[1])).toContain('<path');

  await page.goto(`${address}#/position`);
  await page.getByRole('button', { name: 'Play it out' }).click();
  await page.getByRole('button', { name: /^Pass/ }).click();
  await page.getByRole('log').getByText('Player 1 passes').waitFor();
  expect(failed).toEqual([]);
});
