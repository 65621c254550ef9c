/** Follows a tutorial or a lesson as a newcomer would: it knows only the pointer and the guide's buttons. */
import { expect } from 'vitest';

/** Runs in the page. Once the guide has moved on from `last`, says where to press. */
function findPress({ last, byKeyboard }) {
  if (document.querySelector('.result-dialog, .coach[data-tone=met]')) return { over: true };
  const pointer = document.querySelector('.pointer:not([hidden])');
  if (!pointer || document.querySelector('[aria-busy=true], .coach[data-tone]')) return undefined;
  const next = document.querySelector('.coach .primary');
  const title = document.querySelector('.coach h2').textContent;
  const moment = [
    document.querySelector('.table-screen').dataset.seq,
    title,
    !document.querySelector('[role=dialog]'),
  ].join();
  const box = (next ?? pointer).getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const isTarget = (element) => (next ? next.contains(element) : element?.closest(pointer.dataset.at));
  if (moment === last || !isTarget(document.elementFromPoint(x, y))) return undefined;
  if (byKeyboard && !isTarget(document.activeElement)) return undefined;
  // "Play all" passes through moments that last a frame, and a press for one of them would land on something else.
  if (window.watched?.moment !== moment) window.watched = { moment, frames: 0 };
  return ++window.watched.frames > 3 ? { moment, title, x, y } : undefined;
}

/** The guide is drawn and listening. */
export const pointerShown = (page) => page.locator('.pointer').waitFor();

export const byEnter = (page) => page.keyboard.press('Enter');

/** Presses what is pointed at, to the end or until `stopAt(title)`. Returns the titles of the steps that it saw. */
export async function followGuide(page, press, stopAt = () => false) {
  const titles = new Set();
  // The guide moves the focus only for someone who has used a key.
  if (press === byEnter) await pointerShown(page).then(() => page.keyboard.press('Shift'));
  for (let last = {}, presses = 0; presses < 200; presses++) {
    const found = await (
      await page.waitForFunction(findPress, { last: last.moment, byKeyboard: press === byEnter })
    ).jsonValue();
    if (found.over || (await stopAt(found.title))) return [...titles];
    titles.add(found.title);
    await press(page, found);
    last = found;
  }
  throw new Error('The guide does not end');
}

/** From the first of the lessons, on a touch screen, asks to be shown each and follows the pointer. */
export async function solveLessons(page, lessons, press) {
  const guide = page.getByRole('region', { name: 'Guide' });
  for (const { title } of lessons) {
    await guide.getByRole('heading', { name: title }).waitFor();
    for (const name of ['Hint', 'Show me']) await guide.getByRole('button', { name }).tap();
    await followGuide(page, press);
    await guide.getByRole('link', { name: /Next lesson|All lessons/ }).tap();
  }
  await page.getByRole('heading', { name: 'Learn' }).waitFor();
  expect(await page.getByRole('link', { name: /^Solved:/ }).count()).toBe(lessons.length);
}
