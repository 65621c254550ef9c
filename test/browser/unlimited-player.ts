/** Plays Unlimited as a person would: it knows only what is lit on the page, and can press only what is in sight. */
import { Random } from '../../src/core/random.ts';

/** Runs in the page. Once the table has moved on from `last` and wants an answer, says where to press. */
function findMove({ last, roll }) {
  if (document.querySelector('.result-dialog')) return { over: true };
  const dialog = document.querySelector('[role=dialog]');
  const seq = document.querySelector('.table-screen')?.dataset.seq;
  const forward = document.querySelector('.rival-tab.forward')?.textContent;
  const moment = [seq, !dialog, document.querySelector('.points-left')?.textContent, forward].join();
  // On a phone, another rival's targets are behind their tab.
  const controls = '[data-option], .dialog .primary, .rival-tab:not(.forward) > [data-targets]';
  const all = [...(dialog ?? document).querySelectorAll(controls)].filter(
    (element) => element.getClientRects().length > 0,
  );
  if (dialog && all.length === 0) all.push(dialog.querySelector('.dialog-close'));
  if (moment === last || all.length === 0 || document.querySelector('[aria-busy=true]')) return undefined;
  const lazy =
    '[data-option=pass], [data-option=initiative], [data-option=blast], [data-option=plan], .futile, .futile > *';
  const eager = all.filter((element) => !element.matches(lazy));
  const choices = eager.length > 0 && roll % 20 > 0 ? eager : all;
  const element = choices[Math.floor(roll / 20) % choices.length];
  element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const box = element.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  // This runs before the frame is laid out for good, so the spot must be the same in two frames.
  const isSteady = window.lastSpot === `${moment} ${x} ${y}`;
  window.lastSpot = `${moment} ${x} ${y}`;
  if (!isSteady || !element.contains(document.elementFromPoint(x, y))) return undefined;
  const kind = document.querySelector('.unlimited')?.dataset.prompt;
  return { moment, x, y, kind, inDialog: dialog !== null, index: all.indexOf(element), count: all.length };
}

export const byMouse = (page, { x, y }) => page.mouse.click(x, y);

export const byTouch = (page, { x, y }) => page.touchscreen.tap(x, y);

export async function byKeyboard(page, { index, count }) {
  const focusedIndex = () =>
    [
      ...(document.querySelector('[role=dialog]') ?? document).querySelectorAll('[data-option], .dialog .primary'),
    ].indexOf(document.activeElement);
  for (let presses = 0; (await page.evaluate(focusedIndex)) !== index; presses++) {
    if (presses > count + 3) throw new Error('The keyboard cannot reach an option');
    const inConfirmation = await page.locator('.dialog .primary').count();
    await page.keyboard.press(inConfirmation ? 'Tab' : 'ArrowDown');
  }
  await page.keyboard.press('Enter');
}

/** Plays to the result screen, or until `stopAt(move)`. Returns the kinds of prompt that it answered. */
export async function playOn(page, { press = byMouse, seed = 'moves', stopAt = () => false } = {}) {
  const random = Random.from(seed);
  const met = new Set();
  for (let last = '', moves = 0; moves < 3000; moves++) {
    const move = await (await page.waitForFunction(findMove, { last, roll: random.below(1e6) })).jsonValue();
    if (move.over || (await stopAt(move))) return met;
    met.add(move.kind);
    await press(page, move);
    last = move.moment;
  }
  throw new Error('The game does not end');
}
