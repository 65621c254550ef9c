import { expect } from 'vitest';
import { boxes } from '../../../src/web/unlimited/home/boxes.precomputed.ts';
import { browserTest, DESKTOP, PHONE } from '../harness.ts';
import { byMouse, byTouch, playOn } from '../unlimited-player.ts';

for (const { decks } of boxes) {
  for (const [index, { id }] of decks.entries()) {
    const [device, press, where] = index === 0 ? [DESKTOP, byMouse, 'desktop'] : [PHONE, byTouch, 'phone'];
    browserTest(`${id} plays to the end on a ${where}`, async ({ open }) => {
      const page = await open('#/', { device, seed: 1 });
      await page.locator(`[data-starter=${id}]`).click();
      expect(await playOn(page, { press, seed: id })).toContain('action');
      expect(await page.getByRole('dialog').getByRole('heading').innerText()).toMatch(/Victory|Defeat/);
    });
  }
}
