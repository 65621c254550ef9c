import { expect } from 'vitest';
import { savedFile } from '../files.ts';
import { browserTest, expectAccessible } from '../harness.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const deckFile = (name, id) => {
  const deck = { metadata: { name }, leader: { id: 'SOR_005' }, base: { id: 'SOR_029' }, deck: [{ id, count: 30 }] };
  return { name: `${id}.json`, mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(deck)) };
};

browserTest('deck files are simulated, a game is watched, and a long run is cancelled', async ({ open }) => {
  const page = await open('#/decks');
  await page.getByRole('link', { name: 'Simulator' }).click();
  await button(page, 'All against all').click();
  const files = [deckFile('=<b>Wampas', 'SOR_164'), deckFile('Marines', 'SOR_095'), deckFile('Nothing', 'SOR_9999')];
  await page.locator('input[type=file]').setInputFiles(files);
  await page.getByRole('alert').getByText('SOR_9999.json: ').waitFor();
  await page.getByLabel('Bot, for every deck').selectOption('random');
  await page.getByLabel('Games a match-up').selectOption('20');
  await page.getByLabel('Seed').fill('s');
  await button(page, 'Simulate').click();
  await page.getByText('Played 20 games, with the seed s.').waitFor();
  await page.getByText('These are bots’ results').waitFor();
  await expectAccessible(page);

  const csv = await savedFile(page, () => button(page, 'Match-ups as CSV').click());
  const [, wins] = /\n"'=<b>Wampas",Marines,20,(\d+),/.exec(csv);
  await page.getByRole('button', { name: `=<b>Wampas against Marines: ${wins * 5}.0%` }).click();
  await button(page, 'Won').click();
  expect(await page.getByRole('dialog').getByRole('listitem').count()).toBe(Number(wins));
  await button(page, 'All').click();
  await button(page, 'Watch game 2').click();
  await page.waitForURL(/#\/replays\//);
  await page.goBack();
  await button(page, 'Close').click();

  await page.getByRole('group', { name: 'Starter decks' }).getByRole('button', { name: 'Choose all' }).click();
  await page.getByLabel('Games a match-up').selectOption('1000');
  await button(page, 'Simulate').click();
  await page.getByText(/^[1-9][\d,]* of [\d,]+ games/).waitFor();
  await button(page, 'Cancel').click();
  await page.getByText(/^Stopped after [1-9]/).waitFor();
});
