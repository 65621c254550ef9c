import { expect } from 'vitest';
import { lessons } from '../../../src/web/unlimited/lessons/courses.ts';
import { browserTest, expectAccessible, PHONE } from '../harness.ts';
import { byEnter, followGuide, solveLessons } from '../learner.ts';
import { byMouse, byTouch } from '../unlimited-player.ts';

browserTest(
  'every lesson is solved on a small phone by following the pointer',
  async ({ open }) => {
    const page = await open(`#/learn/lesson/${lessons[0].id}`, {
      device: { ...PHONE, viewport: { width: 375, height: 667 } },
    });
    await solveLessons(page, lessons, byTouch);
  },
  900_000,
);

browserTest(
  'the Star Realms tutorial is finished by keyboard, with no bonus applied for the learner',
  async ({ open }) => {
    const page = await open('#/learn/realms', { settings: { plainBonuses: false } });
    await page.getByRole('region', { name: 'Guide' }).waitFor();
    await expectAccessible(page);
    await followGuide(page, byEnter);
    await page.getByRole('dialog', { name: 'Victory' }).getByRole('button', { name: 'Play a real game' }).click();
    await page.waitForURL(/#\/solo\//);
  },
);

browserTest('a learner who leaves the script plays on without the guide', async ({ open }) => {
  const page = await open('#/learn/unlimited', { device: PHONE });
  await page.getByRole('button', { name: 'Take the initiative' }).tap();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Do mine, without the guide' }).tap();
  await page.getByRole('heading', { name: 'On your own' }).waitFor();
  await page.locator('.unlimited[data-phase=regroup]').waitFor();
  await page.getByRole('button', { name: 'Start again' }).tap();
  await page.getByRole('heading', { name: 'The aim' }).waitFor();
});

browserTest('the rules reference is linked into, searched, and opened over a game', async ({ open }) => {
  const page = await open('#/rules/unlimited/7.6.11');
  await page.locator('#rule-nested-triggers:focus').waitFor();
  await expectAccessible(page);
  await page.getByRole('searchbox').fill('taunt');
  expect(await page.getByRole('article').getByRole('heading').allInnerTexts()).toEqual(['Sentinel']);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Try it: Sentinel' }).click();
  await page.getByRole('button', { name: 'Rules', exact: true }).click();
  await page.getByRole('button', { name: 'Look up a rule' }).click();
  const dialog = page.getByRole('dialog', { name: 'Look up a rule' });
  await dialog.getByRole('searchbox').fill('mulligan');
  await dialog.getByText('5.2.1.e').waitFor();
  await expectAccessible(page);
});

browserTest('a lesson can be lost, looked up, tried again with help, and solved', async ({ open }) => {
  const page = await open('#/learn/lesson/sentinel');
  const guide = page.getByRole('region', { name: 'Guide' });
  await page.locator('[data-answer~="play:system-patrol-craft"]').click();
  await guide.getByText('The goal can no longer be met').waitFor();
  await guide.getByRole('button', { name: 'The rule' }).click();
  await page.getByRole('dialog', { name: 'Sentinel' }).getByText('7.5.11.d').waitFor();
  await page.keyboard.press('Escape');
  for (const name of ['Try again', 'Hint', 'Show me']) await guide.getByRole('button', { name }).click();
  await followGuide(page, byMouse);
  await expectAccessible(page);
  await guide.getByRole('link', { name: 'Next lesson' }).click();
  await guide.getByRole('heading', { name: 'Shielded' }).waitFor();
  await page.evaluate(() => location.assign('#/learn'));
  await page.getByRole('link', { name: 'Solved: Sentinel' }).waitFor();
});
