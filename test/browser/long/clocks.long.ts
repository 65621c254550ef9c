import { expect } from 'vitest';
import { onDatabase, pause, seated } from '../../server/club.ts';
import { browserTest, expectAccessible } from '../harness.ts';
import { clubWithPage } from '../online-players.ts';

browserTest('a clock stands, and says so, while the database cannot be written', async ({ open }) => {
  const club = await clubWithPage();
  const { ann } = await seated(club, { game: 'realms', variant: {}, clock: { allowance: 600, bank: 60 } });
  const page = await open(`${club.url}/#/online/table/${ann.view.id}`);
  await page.locator('.clock.running:visible').waitFor();
  await onDatabase(club.storage, 'alter table nodes rename to gone');
  await page.getByRole('timer').getByText('clock stopped').waitFor();
  await expectAccessible(page);
  const stood = await page.getByRole('timer').allTextContents();
  await pause(1200);
  expect(await page.getByRole('timer').allTextContents()).toEqual(stood);
  await onDatabase(club.storage, 'alter table gone rename to nodes');
  await page.locator('.clock.running:visible').waitFor();
});
