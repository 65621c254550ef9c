import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { browserTest, expectAccessible, PHONE } from '../harness.ts';
import { playOn } from '../unlimited-player.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function exported(page, form) {
  await button(page, 'Export').click();
  await button(page, form).click();
  const text = await page.getByRole('dialog').getByRole('textbox').inputValue();
  await button(page, 'Close').click();
  return text;
}

async function paste(page, text) {
  await page.getByRole('link', { name: 'Decks', exact: true }).click();
  await button(page, 'Import').click();
  await page.getByRole('dialog').getByRole('textbox').fill(text);
}

browserTest('a legal deck is built from nothing, exported, imported again and played', async ({ open }) => {
  const page = await open('#/decks');
  const search = page.getByRole('searchbox');
  await button(page, 'New deck').click();
  await page.getByRole('combobox', { name: 'Format' }).selectOption('eternal');
  await search.fill('luke faithful');
  await search.press('Enter');
  await search.fill('administrators tower');
  await page.getByRole('button', { name: /Administrator's Tower/ }).click();
  await page.getByText('it has 0 cards and needs at least 50').waitFor();
  await button(page, 'Filters').click();
  await page.getByRole('combobox', { name: 'Set' }).selectOption('SOR');

  await search.focus();
  for (let card = 0; card < 17; card++) {
    for (const key of ['Enter', 'Enter', 'Enter', 'ArrowDown']) await page.keyboard.press(key);
  }
  const legal = page.locator('.legality').getByText('Legal in Eternal', { exact: true });
  await legal.waitFor();

  await search.fill('vanquish');
  for (let copy = 0; copy < 4; copy++) await button(page, 'Add Vanquish').first().click();
  await page.getByText('Vanquish (SOR_078) has 4 copies').waitFor();
  await search.press('Shift+Enter');
  await button(page, 'Move one Vanquish to the sideboard').click();
  await legal.waitFor();
  await page.getByLabel('Deck name').fill('<b>Luke</b> & friends');
  await expectAccessible(page);

  await page.reload();
  const [json, link] = [await exported(page, 'SWUDB JSON'), await exported(page, 'Link')];
  const { leader, base, deck, sideboard } = JSON.parse(json);
  expect([leader.id, base.id, deck.length, sideboard]).toEqual([
    'SOR_005',
    'SOR_029',
    18,
    [{ id: 'SOR_078', count: 1 }],
  ]);

  const friend = await open(link);
  await friend.getByRole('heading', { name: '<b>Luke</b> & friends' }).waitFor();
  await paste(friend, json);
  await button(friend.getByRole('dialog'), 'Import').click();
  expect(await exported(friend, 'SWUDB JSON')).toBe(json);

  await button(friend, 'Play this deck').click();
  await friend.locator('.table-screen').getByText('Luke Skywalker').first().waitFor();
  let moves = 0;
  const prompts = await playOn(friend, { stopAt: () => ++moves > 12 });
  expect([...prompts]).toContain('action');
});

browserTest(
  'on a phone, a doubtful list is settled, and the library survives deleting and restoring',
  async ({ open }) => {
    const page = await open('#/', { device: PHONE });
    await paste(page, 'https://swudb.com/deck/abc');
    await page.getByText('this page cannot reach one').waitFor();
    await page.getByRole('textbox').fill('Club night\n1 Luke Skywalker\n1 Data Vault\n3 Vanqish\n2 Zzyzx Qq');
    await page.getByRole('button', { name: 'Luke Skywalker, Faithful Friend' }).click();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Vanquish · SOR' }).click();
    await button(page, 'Import, keeping 1 unread line').click();
    expect(await page.getByLabel('Not read, for the deck').inputValue()).toBe('2 Zzyzx Qq');
    await page.getByRole('button', { name: /^\d problems$/ }).click();
    await page.getByText('needs at least 60 with Data Vault').waitFor();
    await button(page, 'Close').click();
    await button(page, 'Sample hand').click();
    expect(await page.getByRole('dialog').getByRole('listitem').count()).toBe(3);
    await button(page, 'Close').click();

    await page.getByRole('link', { name: 'Decks', exact: true }).click();
    const choose = async (name, item) => {
      await button(page.getByRole('article', { name, exact: true }), 'More').click();
      await page.getByRole('menuitem', { name: item }).click();
    };
    const names = () => page.getByRole('article').evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel));
    await choose('Club night', 'Copy');
    await choose('Copy of Club night', 'Rename');
    await page.getByLabel('Deck name').fill('Second try');
    await page.keyboard.press('Enter');
    await choose('Second try', 'Delete');
    expect(await names()).toEqual(['Club night']);
    await button(page, 'Undo').click();
    expect(await names()).toEqual(['Second try', 'Club night']);

    const [backup] = await Promise.all([page.waitForEvent('download'), button(page, 'Back up').click()]);
    await choose('Club night', 'Delete');
    const buffer = await readFile(await backup.path());
    await page.locator('input[type=file]').setInputFiles({ name: 'decks.json', mimeType: 'application/json', buffer });
    await page.getByText('Restored 1 deck; 1 already here.').waitFor();
    await page.reload();
    await page.getByRole('article').first().waitFor();
    expect(await names()).toEqual(['Second try', 'Club night']);
  },
);

browserTest('a link is fetched, a dropped file is read, and a newer library is left untouched', async ({ open }) => {
  const page = await open('#/decks');
  const newer = '{"kind":"stardeck-decks","version":99}';
  await page.evaluate((stored) => localStorage.setItem('stardeck.decks', stored), newer);
  await page.reload();
  await page.getByText('written by a newer Stardeck').waitFor();

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['Dropped\r\n3 Waylay'], 'deck.txt'));
    return transfer;
  });
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await page.locator('.paste-box .deck-summary').getByText('Dropped').waitFor();

  const text = '{"metadata":{"name":"Fetched"},"deck":["SOR_078"]}';
  await page.route(/api\/deck-link\?site=swudb.com&id=abc$/, (route) => route.fulfill({ json: { text } }));
  await page.getByRole('textbox').fill('https://swudb.com/deck/abc');
  await page.getByText('Fetched', { exact: true }).waitFor();
  await button(page.getByRole('dialog'), 'Import').click();
  expect(await page.getByLabel('Deck name').inputValue()).toBe('Fetched');
  expect(await page.evaluate(() => localStorage.getItem('stardeck.decks'))).toBe(newer);
});
