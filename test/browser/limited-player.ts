/** What a player does with packs, picks and pools. */
import { expect } from 'vitest';
import { PATIENTLY } from './harness.ts';
import { chooseFromMenu, press } from './online-players.ts';

export const sees = (page, text) => page.getByText(text).first().waitFor();

export const packIn = (page) => page.locator('.draft-pack .pool-card');

/** `undefined` once the draft is over. */
export const draftHeading = (page) => page.evaluate(() => document.querySelector('.draft-heading h2')?.textContent);

export async function pickFirstCard(page) {
  await packIn(page).first().click();
  await packIn(page).first().click();
}

/** Picks, and waits for the next pack. */
export async function takeFirstCard(page) {
  const before = await draftHeading(page);
  await pickFirstCard(page);
  await expect.poll(() => draftHeading(page), PATIENTLY).not.toBe(before);
}

export const deckSize = async (page) => Number.parseInt(await page.locator('.builder-bar b').textContent(), 10);

export async function concede(page) {
  await page.locator('.table-screen').waitFor();
  await chooseFromMenu(page, 'Concede');
  await press(page, 'Concede');
}
