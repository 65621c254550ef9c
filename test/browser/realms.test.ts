import { expect } from 'vitest';
import { browserTest, expectAccessible, PATIENTLY, PHONE } from './harness.ts';
import { tabTo } from './keyboard.ts';
import { playOutByKeyboard, playUntil, startRealms } from './realms-player.ts';
import { listen } from './screen-reader.ts';

const button = (page, name) => page.getByRole('button', { name });
const pools = async (page) => (await page.locator('.realms-seat.near .realms-pools b').allTextContents()).map(Number);

browserTest(
  'a Star Realms duel by keyboard alone: shortcuts, undo, piles, a reload, and on to the end',
  async ({ open }) => {
    const page = await open('#/', { seed: 1 });
    const enter = (target) => tabTo(page, target).then(() => page.keyboard.press('Enter'));
    await enter(button(page, 'Play Star Realms'));
    await page.locator('[data-prompt="turn"]').waitFor();
    await expectAccessible(page);

    await page.keyboard.press('e');
    expect(await page.getByRole('dialog').textContent()).toMatch(/You still have [35] cards to play/);
    await enter(button(page, 'Cancel'));

    // Every opening card gives 1 trade or 1 combat.
    const inPools = async () => (await pools(page)).reduce((sum, pool) => sum + pool);
    const held = Number(await page.locator('.realms-seat.near .pill b').first().textContent());
    await page.keyboard.press('p');
    await expect.poll(inPools, PATIENTLY).toBe(held);
    await page.keyboard.press('u');
    await expect.poll(inPools, PATIENTLY).toBe(0);
    await enter(page.locator('.realms-hand .lit').first());
    await expect.poll(inPools, PATIENTLY).toBe(1);
    await page.reload();
    await page.locator('.realms-hand .lit').first().waitFor();
    expect(await inPools()).toBe(1);

    await enter(page.locator('.realms-seat.foe').getByRole('button', { name: /^Deck/ }));
    await page.getByRole('dialog').getByText('The hand is hidden').waitFor();
    await expectAccessible(page);
    await page.keyboard.press('Escape');

    const expectAllAnnounced = await listen(page);
    await playOutByKeyboard(page);
    await expectAllAnnounced();
    expect(await page.getByRole('dialog').textContent()).toMatch(/Victory|Defeat/);
    expect(await page.locator('.realms-authority').allTextContents()).toContain('0 authority');
  },
);

browserTest('a game of Hydra with all sets is played to the end on a phone', async ({ open }) => {
  const page = await open('#/', { device: PHONE, seed: 2 });
  await startRealms(page, { format: 'hydra', allSets: true });
  await page.locator('.realms-seat.friend').waitFor();
  await playUntil(page, '.realms-seat.near.acting');
  await expectAccessible(page);
  await playUntil(page, '.result-dialog');
  expect(await page.locator('.realms-seat.out').count()).toBe(2);
});
