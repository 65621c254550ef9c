import { expect } from 'vitest';
import { starters } from '../../../src/unlimited/decks/starters.ts';
import { browserTest, DESKTOP, PHONE } from '../harness.ts';
import { byMouse, byTouch, playOn } from '../unlimited-player.ts';

const HALVES = [
  ['by mouse on a desktop', DESKTOP, byMouse],
  ['by touch on a phone', PHONE, byTouch],
];

// The games of a half share a page, since loading and warming one up costs as much as a game.
for (const [half, [how, device, press]] of HALVES.entries()) {
  const ids = starters.filter((_, index) => index % 2 === half).map(({ id }) => id);
  browserTest(
    `${ids.length} starter decks play to the end ${how}`,
    async ({ open }) => {
      const page = await open('#/', { device, seed: 1 });
      for (const id of ids) {
        await page.locator(`[data-starter=${id}]`).click();
        expect(await playOn(page, { press, seed: id }), id).toContain('action');
        expect(await page.getByRole('dialog').getByRole('heading').innerText(), id).toMatch(/Victory|Defeat/);
        await page.getByRole('link', { name: 'Home' }).click();
      }
    },
    1_800_000,
  );
}
