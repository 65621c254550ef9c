/** A hurried hand, for pages opened as `hurried`. Presses carry their own times, so a busy machine cannot space them out. */
import { setTimeout as sleep } from 'node:timers/promises';

const GAP_MS = 180;

/** Long enough for the page to count anything on it as seen, and to have acted on any press that it took. */
export async function look(page) {
  await page.locator('[aria-busy=true]').waitFor({ state: 'detached' });
  await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve, 800));
  });
}

/** The middle of a control, once it has been seen. */
export async function spotOf(target) {
  await target.scrollIntoViewIfNeeded();
  await look(target.page());
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Presses the spots one after another, as fast as a double click, with a finger if the page has a touch screen. */
export async function pressQuickly(page, spots, { holdMs = 0 } = {}) {
  const input = await page.context().newCDPSession(page);
  const byTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const first = Date.now();
  for (const [index, spot] of spots.entries()) {
    const began = first + index * GAP_MS;
    await sleep(Math.max(0, began - Date.now()));
    const send = (down, time) =>
      byTouch
        ? input.send('Input.dispatchTouchEvent', {
            type: down ? 'touchStart' : 'touchEnd',
            touchPoints: down ? [spot] : [],
            timestamp: time / 1000,
          })
        : input.send('Input.dispatchMouseEvent', {
            type: down ? 'mousePressed' : 'mouseReleased',
            ...spot,
            button: 'left',
            clickCount: index + 1,
            timestamp: time / 1000,
          });
    await Promise.all([
      send(true, began),
      holdMs ? sleep(holdMs).then(() => send(false, Date.now())) : send(false, began + 1),
    ]);
  }
  await look(page);
}

export async function press(target, how) {
  await pressQuickly(target.page(), [await spotOf(target)], how);
}

export async function pressTwice(target) {
  const spot = await spotOf(target);
  await pressQuickly(target.page(), [spot, spot]);
}

/** Holds a key for two seconds, during which it repeats. */
export async function holdKey(page, key) {
  for (let repeats = 0; repeats < 20; repeats++) {
    await page.keyboard.down(key);
    await sleep(100);
  }
  await page.keyboard.up(key);
  await look(page);
}
