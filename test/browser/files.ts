/** Files that a page saves and opens. */
import { readFile } from 'node:fs/promises';

/** The text of the file that `act` makes the page save. */
export async function savedFile(page, act) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return readFile(await download.path(), 'utf8');
}

export const upload = (page, text) =>
  page.locator('input[type=file]').setInputFiles({ name: 'file.json', mimeType: '', buffer: Buffer.from(text) });

export async function chooseInMenu(page, name, menu = 'Menu') {
  await page.getByRole('button', { name: menu, exact: true }).click();
  await page.getByRole('menuitem', { name }).click();
}
