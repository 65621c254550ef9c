/** Sealed, Draft and Trilogy against bots. */
import { expect } from 'vitest';
import { meleeText } from '../../../src/unlimited/decks/write.ts';
import { poolAsList, sealedPool } from '../../../src/unlimited/limited/pool.ts';
import { chooseInMenu } from '../files.ts';
import { browserTest, expectAccessible, PATIENTLY, PHONE } from '../harness.ts';
import { concede, deckSize, draftHeading, packIn, sees, takeFirstCard } from '../limited-player.ts';
import { press } from '../online-players.ts';
import { byTouch, playOn } from '../unlimited-player.ts';

const follow = (page, name) => page.getByRole('link', { name, exact: true }).last().click();

const fromDeckMenu = (page, name) => chooseInMenu(page, name, 'Deck menu');

browserTest('a prerelease on a phone, from the first pack to the third match', async ({ open }) => {
  const page = await open('#/', { device: PHONE, seed: 3 });
  await follow(page, 'Sealed and Draft');
  await page.getByRole('button', { name: /^LOF/ }).tap();
  await page.getByLabel('Prerelease').tap();
  await expectAccessible(page);
  await press(page, 'Open six LOF packs');
  await sees(page, 'Pack 1 of 6');
  await expectAccessible(page);
  await press(page, 'Open pack 1');
  const tiles = page.locator('.pool-card');
  await tiles.nth(1).tap();
  await expectAccessible(page);
  const firstPack = await tiles.evaluateAll((all) => all.map((tile) => tile.dataset.answer));
  expect(firstPack).toHaveLength(16);
  await page.reload();
  await tiles.first().waitFor();
  expect(await tiles.evaluateAll((all) => all.map((tile) => tile.dataset.answer))).toEqual(firstPack);
  await press(page, 'Next pack');
  await press(page, 'Open the rest');
  await sees(page, 'Your leaders and rares');
  await expectAccessible(page);
  await press(page, 'Build your deck');

  await sees(page, 'Choose a leader');
  await expectAccessible(page);
  await page.getByRole('region', { name: 'Leader' }).getByRole('button').first().tap();
  await page.getByRole('region', { name: 'Base' }).getByRole('button').first().tap();
  const pool = page.getByRole('region', { name: 'Pool' });
  expect(await pool.getByRole('button', { name: /with its penalty/ }).count()).toBeGreaterThan(0);
  await pool.locator('.pool-card').first().tap();
  await sees(page, 'Add 29 more');
  expect(await page.getByRole('button', { name: 'Play', exact: true }).isDisabled()).toBe(true);
  await expectAccessible(page);
  await press(page, 'Suggest a deck');
  await sees(page, /^Legal$/);
  await expectAccessible(page);
  await press(page, 'Undo');
  expect(await deckSize(page)).toBe(1);
  await fromDeckMenu(page, /^Suggest a deck/);
  await page.reload();
  await sees(page, /^Legal$/);

  await press(page, 'Play');
  await playOn(page, { press: byTouch });
  const hasWon = (await page.locator('.result-dialog .dialog-title').textContent()) === 'Victory';
  await follow(page, 'Continue');
  await sees(page, hasWon ? 'So far: 1 won, 0 lost' : 'So far: 0 won, 1 lost');
  await expectAccessible(page);

  // Leaving in the middle of a game neither loses it nor deals another.
  await press(page, 'Play');
  await page.locator('.table-screen').waitFor();
  const game = page.url();
  await page.goBack();
  await follow(page, 'Back to the game');
  expect(page.url()).toBe(game);
  await concede(page);
  await follow(page, 'Continue');
  await press(page, 'Play');
  await concede(page);
  await follow(page, 'Continue');
  await sees(page, hasWon ? 'Finished: 1 won, 2 lost' : 'Finished: 0 won, 3 lost');
  await expectAccessible(page);
  await follow(page, 'Start another');
  await sees(page, 'LOF Prerelease');
});

browserTest('a draft against bots, with its clock and the review of the picks', async ({ open }) => {
  const page = await open('#/limited', { seed: 5 });
  await press(page, 'Draft');
  await page.getByLabel('Pick clock').click();
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Draft [A-Z]{3}$/ }).click();
  await sees(page, 'Leaders, pick 1');
  await expectAccessible(page);
  const pickUpTo = async (heading) => {
    while (!(await draftHeading(page)).startsWith(`${heading} `)) await takeFirstCard(page);
  };

  // The clock, which is shortest for the last two cards, takes the one that is being read.
  await pickUpTo('Pack 1, pick 13');
  const [, read] = (await packIn(page).last().getAttribute('aria-label')).match(/^(.*), \w+$/);
  await packIn(page).last().click();
  await sees(page, 'Pack 2, pick 1');
  await pickUpTo('Pack 2, pick 3');
  await page.reload();
  await sees(page, 'Pack 2, pick 3');
  await page.getByText('The other drafters’ leaders').click();
  await packIn(page).first().hover();
  await expectAccessible(page);
  while (await draftHeading(page)) await takeFirstCard(page);

  await press(page, 'Suggest a deck');
  await sees(page, /^Legal$/);
  await expectAccessible(page);
  await press(page, 'Review picks');
  await sees(page, /The bot agrees with \d+ of your 41 picks/);
  await page.getByRole('slider').fill('14');
  await sees(page, 'Pack 1, pick 13');
  await sees(page, `You took ${read}.`);
  await press(page, 'Next difference');
  await sees(page, /The bot would take/);
  await expectAccessible(page);
  await press(page, 'Matches');
  await press(page, 'Play');
  await concede(page);
  await follow(page, 'Continue');
  await sees(page, 'So far: 0 won, 1 lost');
  await expectAccessible(page);
});

browserTest('a pool that is pasted as a deck is built from, and exported again', async ({ open }) => {
  const text = meleeText(poolAsList(sealedPool('SEC', 'pasted')));
  const page = await open('#/decks');
  await press(page, 'Import');
  await page.getByRole('dialog').getByRole('textbox').fill(text);
  await press(page, 'Build from this pool');
  await sees(page, '84 cards for the deck');
  await expectAccessible(page);
  await press(page, 'Build from this pool');
  await sees(page, 'SEC Sealed');
  await fromDeckMenu(page, 'Export the pool');
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('button', { name: /Melee/ }).click();
  await expect.poll(() => page.getByRole('dialog').getByRole('textbox').inputValue(), PATIENTLY).toBe(text);
});

browserTest('a Trilogy against a bot, which must win with each of its decks', async ({ open }) => {
  const page = await open('#/limited', { device: PHONE });
  await press(page, 'Trilogy');
  await expectAccessible(page);
  await press(page, 'Start the match');
  const [own, bots] = [/Your decks/, /’s decks/].map((name) => page.getByRole('region', { name }));
  await bots.getByRole('button').first().tap();
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Ban / }).tap();
  for (const standing of ['At 0–1', 'Lost 0–2']) {
    await own.getByText('Banned').waitFor();
    await own.getByRole('button', { disabled: false }).first().tap();
    await page.getByRole('button', { name: /^Play / }).tap();
    await concede(page);
    await follow(page, 'Continue');
    await sees(page, standing);
    await expectAccessible(page);
  }
  expect(await bots.locator('.stamp').allTextContents()).toEqual(['Banned', 'Has won', 'Has won']);
});
