/** People at an online table, each in a browser of their own. */
import { expect } from 'vitest';
import { openClub } from '../server/club.ts';
import { pageFolder } from './built-page.ts';

export const SLOWLY = { timeout: 900_000 };

export const clubWithPage = (limits) => openClub({ page: pageFolder, limits });

/** A browser of someone who is already a guest of the server, through a socket of the test's. */
export async function pageOf(open, club, { token }, route, options) {
  const page = await open('about:blank', options);
  await page.addInitScript(
    (guest) => {
      localStorage['stardeck.guest'] ??= guest;
    },
    JSON.stringify({ version: 1, token }),
  );
  await page.goto(`${club.url}/#${route}`);
  return page;
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).last().click();

/** `choices` are the values of the form's lists by label; `toggles` the labels of the boxes to click. */
export async function createTable(page, name, choices, toggles = []) {
  await page.getByLabel('Your name').fill(name);
  for (const [label, value] of Object.entries(choices))
    await page.getByRole('combobox', { name: label }).selectOption(value);
  for (const label of toggles) await page.getByLabel(label).click();
  await press(page, 'Create table');
  return page.getByRole('textbox', { name: 'Send this link' }).inputValue();
}

export async function takeSeat(page, name) {
  await page.getByLabel('Your name').fill(name);
  await page.getByRole('button', { name: 'Take this seat' }).first().click();
  await page.getByLabel('Your name').waitFor({ state: 'detached' });
  return page;
}

export const seqOf = async (page) => Number(await page.locator('.table-screen').getAttribute('data-seq'));

/** Runs `click` in each page, again and again, until the returned function is called. */
export async function keepPlaying(pages, click) {
  for (const page of pages) await page.evaluate(`window.playing = setInterval(${click}, 25)`);
  return () => Promise.all(pages.map((page) => page.evaluate('clearInterval(window.playing)')));
}

/** In the middle of a game. The pages are left to notice, and to come back, by themselves. */
export async function restart(club, pages) {
  const lost = (state) => Promise.all(pages.map((page) => page.getByText('Reconnecting…').waitFor({ state })));
  await club.stop();
  await lost('attached');
  for (const page of pages) expect(await page.locator('.result-dialog').count()).toBe(0);
  await club.start();
  await lost('detached');
}

export async function chooseFromMenu(page, name) {
  await press(page, 'Menu');
  await page.getByRole('menuitem', { name }).click();
}

export const resultOn = (page) => page.locator('.result-dialog .dialog-title').textContent(SLOWLY);

/** Runs in the page: presses something that is lit, passing only when nothing else is. */
export function clickSomethingLit() {
  if (document.querySelector('.result-dialog')) return;
  const dialog = document.querySelector('[role=dialog]');
  const all = [...(dialog ?? document).querySelectorAll('[data-option], .dialog .primary')];
  const eager = all.filter(
    (element) => !element.matches('[data-option=pass], [data-option=initiative], .futile, .futile > *'),
  );
  const choices = eager.length > 0 ? eager : all;
  (choices[Math.floor(Math.random() * choices.length)] ?? dialog?.querySelector('.dialog-close'))?.click();
}
