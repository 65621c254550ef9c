/** Plays Star Realms through the page, as a person in a hurry would. */
import { pressForRealms } from './home-page.ts';

export async function startRealms(page, { format = 'duel', players, people = [1], allSets = false } = {}) {
  await pressForRealms(page, 'Set up a game');
  const form = page.getByRole('dialog');
  await form.getByLabel('Format').selectOption(format);
  if (players) await form.getByLabel('Players').selectOption(String(players));
  for (const seat of people) await form.getByLabel(`Seat ${seat}`).selectOption('person');
  if (allSets) {
    await form.getByText('Cards:').click();
    await form.getByRole('button', { name: 'All sets' }).click();
  }
  await form.getByRole('button', { name: 'Start' }).click();
}

/** The most useful button on the page, if it is asking anything. Runs in the page, to save round trips. */
export function bestButton() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const saying = (words) => all('button:enabled').find((button) => button.textContent.startsWith(words));
  const answers = (start) => all(`[data-answer^="${start}"]`);
  const cost = (button) => Number(button.querySelector('.realms-cost')?.lastChild.textContent ?? 0);
  const isTurn = document.querySelector('[data-prompt="turn"]');
  return isTurn
    ? (saying('End turn anyway') ??
        answers('mission:')[0] ??
        saying('Play all') ??
        all('.realms-line.usable:not(.scrap)')[0] ??
        answers('buy:').sort((a, b) => cost(b) - cost(a))[0] ??
        saying('Attack and end turn') ??
        all('.prompt-bar .attack')[0] ??
        answers('attack:')[0] ??
        answers('end')[0])
    : all('[data-answer]')[0];
}

export const clickSomething = `() => (${bestButton})()?.click()`;

/** Runs in the page: the next key on the way to pressing the button. */
function keyFor(button) {
  if (document.querySelector('.result-dialog')) return 'over';
  if (!button || document.querySelector('[aria-busy=true]')) return undefined;
  if (button === document.activeElement) return 'Enter';
  if (button.closest('[role=dialog]')) return 'Tab';
  const options = [...document.querySelectorAll('[data-option], [data-answer]')];
  const isBehind = options.indexOf(button) < options.indexOf(document.activeElement);
  return button.querySelector('kbd')?.textContent.toLowerCase() ?? (isBehind ? 'ArrowUp' : 'ArrowDown');
}

export async function playOutByKeyboard(page) {
  for (let presses = 0; presses < 5000; presses++) {
    const key = await (await page.waitForFunction(`(${keyFor})((${bestButton})())`)).jsonValue();
    if (key === 'over') return;
    await page.keyboard.press(key);
  }
  throw new Error('The game does not end');
}

/** Plays on until `selector` appears. */
export async function playUntil(page, selector) {
  await page.waitForFunction(
    `!!document.querySelector(${JSON.stringify(selector)}) || void (${clickSomething})()`,
    null,
    {
      polling: 15,
      timeout: 350_000,
    },
  );
}
