import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { pageFolder } from '../built-page.ts';
import { browserTest, DESKTOP, staticHost } from '../harness.ts';
import { clubWithPage } from '../online-players.ts';

const device = { ...DESKTOP, serviceWorkers: 'allow' };
const SLOWLY = { timeout: 120_000 };

const kept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller, null, SLOWLY);
const scriptOf = (page) => page.locator('script[type=module]').getAttribute('src');

/** Makes the copy a later version, as a build would: a changed file gets a new name, and the old one is gone. */
function publishUpdate(folder) {
  const [old] = /index-[\w-]+\.js/.exec(readFileSync(join(folder, 'index.html'), 'utf8'));
  const scripts = readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.js'));
  const names = new RegExp(scripts.map((name) => name.replaceAll('.', '\\.')).join('|'), 'g');
  for (const file of ['index.html', 'sw.js', ...scripts.map((name) => `assets/${name}`)]) {
    const text = readFileSync(join(folder, file), 'utf8').replace(names, 'later-$&');
    writeFileSync(join(folder, file), file === 'sw.js' ? text.replace(/revision"?:["`](?=\w{16})/g, '$&later') : text);
  }
  for (const name of scripts) renameSync(join(folder, 'assets', name), join(folder, 'assets', `later-${name}`));
  return old;
}

browserTest('an update shows at once, spares an open tab, and then replaces the kept files', async ({ open }) => {
  const folder = mkdtempSync(join(tmpdir(), 'stardeck-page-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(pageFolder, folder, { recursive: true });
  const host = await staticHost(folder);
  onTestFinished(() => host.close());
  const [address] = host.resolvedUrls.local;
  const first = await open(address, { device });
  await kept(first);

  const old = publishUpdate(folder);
  const page = await first.context().newPage();
  await page.goto(address);
  expect(await scriptOf(page)).toContain(`later-${old}`);
  const isWaiting = () => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
  await expect.poll(isWaiting, SLOWLY).toBe(true);
  // The tab that runs the old version can still load its other pages, which the host no longer has.
  await first.getByRole('link', { name: 'Replays' }).click();
  await first.getByRole('button', { name: 'Open a record' }).waitFor();
  await first.close();
  const isOldKept = () => page.evaluate(async (url) => (await caches.match(url)) !== undefined, `assets/${old}`);
  await expect.poll(isOldKept, SLOWLY).toBe(false);

  await host.close();
  await page.reload();
  await page.getByRole('heading', { name: 'Star Realms' }).waitFor();
  expect(await scriptOf(page)).toContain(`later-${old}`);
});

browserTest(
  'under the server’s security policy the page is kept too, and the server’s routes still answer',
  async ({ open }) => {
    const club = await clubWithPage();
    const page = await open(`${club.url}/#/online`, { device });
    await kept(page);
    await page.reload();
    await page.getByLabel('Your name').waitFor();
    expect(await (await page.goto(`${club.url}/healthz`)).json()).toEqual({ status: 'ok' });
  },
);
