/**
 * Browser tests drive the built page in Chromium or Chrome, found at CHROME_PATH, on PATH, or where macOS and
 * Windows install it:
 *
 *   browserTest('what it shows', async ({ open }) => { const page = await open('#/'); ... });
 *
 * A test fails if one of its pages throws, and a failure leaves pictures in screenshots/.
 * With SCREENSHOTS=1, so does every accessibility check.
 * Requests for anything but this machine are refused.
 */
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { chromium } from 'playwright-core';
import { preview } from 'vite';
import { expect, test } from 'vitest';
import { buildPage, pageFolder, root } from './built-page.ts';

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** The screens that every table must fit. */
export const SCREENS = {
  laptop: { viewport: { width: 1280, height: 800 } },
  phone: { ...PHONE, viewport: { width: 390, height: 720 } },
  'small phone': { ...PHONE, viewport: { width: 375, height: 553 } },
  'phone on its side': { ...PHONE, viewport: { width: 844, height: 340 } },
};

/** For `expect.poll`, whose own second is too short on a busy machine. */
export const PATIENTLY = { timeout: 60_000 };

const { CHROME_PATH, PATH = '', PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': PROGRAMFILES_X86 } = process.env;
const executablePath = [
  CHROME_PATH,
  ...['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    PATH.split(delimiter).map((folder) => join(folder, name)),
  ),
  ...['/', homedir()].flatMap((folder) =>
    ['Google Chrome', 'Chromium'].map((name) => join(folder, 'Applications', `${name}.app/Contents/MacOS/${name}`)),
  ),
  ...[PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA].map(
    (folder) => folder && join(folder, 'Google/Chrome/Application/chrome.exe'),
  ),
].find((file) => file && existsSync(file));

/** Runs in the page, where games take their ids and seeds from `crypto`. */
function seedTheDeals(seed) {
  let state = seed;
  crypto.getRandomValues = (bytes) => {
    for (let i = 0; i < bytes.length; i++) {
      state = (state * 48271) % 2147483647;
      bytes[i] = state;
    }
    return bytes;
  };
}

/**
 * Runs in the page, which ignores a press on what has only just appeared (src/web/kit/input-rule.ts). Rather than wait
 * before each press, this dates it a second later than the last, as if the player had stopped to look.
 */
function lookBeforeEachPress() {
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
  let looked = 0;
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => (looked += 1000), true);
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      return get.call(this) + looked;
    },
  });
}

/** Runs in the page, and takes away what the oldest browsers that it is built for lack, though the types allow it. */
function forgetNewFeatures() {
  delete URL.canParse;
  delete URL.parse;
  delete AbortSignal.any;
  delete Intl.Segmenter;
}

/** Serves a built page from a sub-folder, as any static host might. */
export const staticHost = (folder) =>
  preview({
    configFile: false,
    logLevel: 'silent',
    appType: 'mpa',
    build: { outDir: folder },
    base: '/any/folder/',
    preview: { host: '127.0.0.1', port: 0 },
  });

/**
 * Runs `body` with `open(address, { device, settings, seed, hurried })`, which gives a page with storage of its own.
 * An address that starts with `#` is a route of the page as a static host serves it; any other is opened as it is.
 * Only on a `hurried` page do presses keep their true times, so that one can come too soon.
 */
async function withBrowser(name, body) {
  await buildPage();
  const host = await staticHost(pageFolder);
  const browser = await chromium.launch({
    executablePath,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
    ],
  });
  const faults = [];
  const open = async (address = '#/', { device = DESKTOP, settings = {}, seed = 0, hurried = false } = {}) => {
    // Keeping the page for offline use would download all of it for every context.
    const context = await browser.newContext({ reducedMotion: 'reduce', serviceWorkers: 'block', ...device });
    context.setDefaultTimeout(60_000);
    context.on('weberror', (fault) => faults.push(fault.error().stack));
    await context.addInitScript(
      (stored) => {
        if (location.protocol === 'http:') localStorage['stardeck.settings'] ??= stored;
      },
      JSON.stringify({ version: 1, pace: 'instant', bot: 'easy', sounds: false, cardsChosen: true, ...settings }),
    );
    await context.addInitScript(forgetNewFeatures);
    if (!hurried) await context.addInitScript(lookBeforeEachPress);
    if (seed) await context.addInitScript(seedTheDeals, seed);
    const page = await context.newPage();
    await page.goto(address.startsWith('#') ? host.resolvedUrls.local[0] + address : address);
    return page;
  };
  try {
    await body({ open });
  } catch (error) {
    for (const [index, page] of browser
      .contexts()
      .flatMap((context) => context.pages())
      .entries()) {
      const path = join(root, 'screenshots', `${name.replaceAll(/\W+/g, '-').slice(0, 60)}-${index}.png`);
      await page.screenshot({ path }).catch(() => {});
    }
    throw error;
  } finally {
    await browser.close();
    await host.close();
    expect.soft(faults).toEqual([]);
  }
}

export function browserTest(name, body, timeout = 400_000) {
  if (executablePath) return test(name, () => withBrowser(name, body), timeout);
  if (process.env.CI) return test(name, () => expect.fail('Browser tests need Chromium or Chrome: set CHROME_PATH.'));
  process.stderr.write(`\n!!! SKIPPED, as neither Chromium nor Chrome was found (set CHROME_PATH): ${name}\n`);
  return test.skip(name);
}

let pictures = 0;

export async function keepPicture(page) {
  if (!process.env.SCREENSHOTS) return;
  const name = `${page.viewportSize().width}-${`${++pictures}`.padStart(2, '0')}.png`;
  await page.screenshot({ path: join(root, 'screenshots', name), animations: 'disabled' });
}

/** Fails on whatever axe finds on the page as it stands, and on anything wider than the screen. */
export async function expectAccessible(page) {
  await keepPicture(page);
  // No page has frames, and the legacy mode spares opening a second tab for each check.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
    page.url(),
  ).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}
