import { expect } from 'vitest';
import { browserTest, expectAccessible } from '../harness.ts';
import { playUntil, startRealms } from '../realms-player.ts';
import { openPosition } from '../saved-game.ts';

const card = (page, name) => page.locator('.pickable').getByRole('button', { name: new RegExp(`^${name}`) });
const answer = (page, key) => page.locator(`[data-answer="${key}"]`).click();

async function sheetOf(page, button) {
  await button.click();
  const text = await page.getByRole('dialog').innerText();
  await page.getByRole('button', { name: 'Close' }).click();
  return text;
}

browserTest('both tables say why not, and link to the rule', async ({ open }) => {
  const page = await open('#/', { seed: 1 });
  const greedo = 'greedo-slow-on-the-draw';
  const motti = 'admiral-motti-brazen-and-scornful';
  const xWing = { card: 'alliance-x-wing', upgrades: ['experience'], exhausted: true };
  await openPosition(
    page,
    {
      hand: ['wampa'],
      resources: 4,
      deck: ['repair'],
      units: [greedo, motti, xWing, { card: 'at-st', exhausted: true }],
    },
    { units: ['vanguard-infantry', 'tieln-fighter'] },
  );
  expect(await sheetOf(page, card(page, 'Wampa'))).toMatch(/costs 6 with the aspect penalty.*4 ready resources/);
  expect(await sheetOf(page, card(page, 'Alliance X-Wing'))).toMatch(
    /It is exhausted.*Power 3: printed 2, Experience \+1/s,
  );

  await card(page, 'Greedo').click();
  await page.locator('[data-prompt=defender]').waitFor();
  await card(page, 'TIE').click();
  await page.getByRole('dialog').getByText('It is in the space arena').waitFor();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Close' }).click();

  await card(page, 'Vanguard').click();
  await answer(page, 'player:0');
  await answer(page, 'yes');
  await answer(page, `0:${motti}`);
  const layers = page.getByRole('region', { name: 'Waiting abilities' });
  await layers.getByText('Admiral Motti').waitFor();
  expect(await layers.getByRole('listitem').allTextContents()).toEqual([
    expect.stringMatching(/^FirstYour Admiral Motti/),
    expect.stringMatching(/^ThenBot.s Vanguard Infantry/),
  ]);
  await expectAccessible(page);
  await page.getByRole('log').getByRole('button', { name: 'Rule 6.3' }).first().click();
  await page.getByRole('dialog').getByText('6.3.2').first().waitFor();
  await page.keyboard.press('Escape');

  await page.evaluate(() => (location.hash = '#/'));
  await startRealms(page);
  await playUntil(page, '[data-prompt="turn"]');
  const explorer = page.getByRole('region', { name: 'Trade row' }).getByRole('button', { name: /Explorer/ });
  await explorer.click();
  await page.getByRole('dialog').getByText('It costs 2, and you have 0 trade.').waitFor();
  await expectAccessible(page);
});
