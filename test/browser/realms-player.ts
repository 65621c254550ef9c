/** Plays Star Realms through the page, as a person in a hurry would. */

export async function startRealms(page, { format = 'duel', players, people = [1], allSets = false } = {}) {
  const form = page.getByRole('region', { name: 'Star Realms' });
  await form.getByLabel('Format').selectOption(format);
  if (players) await form.getByLabel('Players').selectOption(String(players));
  for (const seat of people) await form.getByLabel(`Seat ${seat}`).selectOption('person');
  if (allSets) {
    await form.getByText('Cards:').click();
    await form.getByRole('button', { name: 'All sets' }).click();
  }
  await form.getByRole('button', { name: 'Play Star Realms' }).click();
}

/** Clicks the most useful button on the page, if it is asking anything. Runs in the page, to save round trips. */
export function clickSomething() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const saying = (words) => all('button:enabled').find((button) => button.textContent.startsWith(words));
  const answers = (start) => all(`[data-answer^="${start}"]`);
  const cost = (button) => Number(button.querySelector('.realms-cost')?.lastChild.textContent ?? 0);
  const isTurn = document.querySelector('[data-prompt="turn"]');
  const button = isTurn
    ? (saying('End turn anyway') ??
      saying('Play all') ??
      all('.realms-line.usable:not(.scrap)')[0] ??
      answers('buy:').sort((a, b) => cost(b) - cost(a))[0] ??
      all('.prompt-bar .attack')[0] ??
      answers('attack:')[0] ??
      answers('end')[0])
    : all('[data-answer]')[0];
  button?.click();
}

/** Plays on until `selector` appears. */
export async function playUntil(page, selector) {
  await page.waitForFunction(
    `!!document.querySelector(${JSON.stringify(selector)}) || void (${clickSomething})()`,
    null,
    {
      polling: 15,
      timeout: 150_000,
    },
  );
}
