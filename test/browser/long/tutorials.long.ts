import { expect } from 'vitest';
import { browserTest, expectAccessible, PHONE } from '../harness.ts';
import { byEnter, followGuide, pointerShown } from '../learner.ts';
import { byTouch } from '../unlimited-player.ts';

const guide = (page) => page.getByRole('region', { name: 'Guide' });

browserTest(
  'a newcomer finishes the Unlimited tutorial by keyboard, despite a wrong move and a reload',
  async ({ open }) => {
    const page = await open('#/');
    await page.getByRole('link', { name: 'Learn to play Star Wars: Unlimited' }).click();
    await pointerShown(page);
    await page.keyboard.press('i');
    await guide(page).getByText('That is legal, but follow the guide for now').waitFor();
    await page.locator('.coach .primary:focus').press('Enter');
    await followGuide(page, byEnter, (title) => title.startsWith('Two arenas'));
    await page.reload();
    await guide(page).getByText('Two arenas').waitFor();
    expect((await followGuide(page, byEnter)).at(-1)).toMatch(/^Finish it (\d+) of \1$/);
    await page.getByRole('dialog', { name: 'Victory' }).getByRole('button', { name: 'Play a real game' }).click();
    await page.locator('.unlimited[data-phase=setup]').waitFor();
  },
);

browserTest('the Star Realms tutorial is finished on a phone, and then marked so', async ({ open }) => {
  const page = await open('#/learn/realms', { device: PHONE });
  expect((await followGuide(page, byTouch)).at(-1)).toMatch(/^Finish it (\d+) of \1$/);
  await page.getByRole('dialog', { name: 'Victory' }).getByRole('link', { name: 'Learn more' }).click();
  await page.getByRole('region', { name: 'Star Realms' }).getByText('Finished').waitFor();
  await expectAccessible(page);
});
