import { expect } from 'vitest';

/** Starts to note what the table's live region says. The function that it returns checks that no move was left out. */
export async function listen(page) {
  await page.locator('[aria-live=polite].announcer').evaluate((region) => {
    window.heard = { from: document.querySelectorAll('.game-log p').length, said: '' };
    new MutationObserver((changes) => {
      for (const { addedNodes } of changes) for (const node of addedNodes) window.heard.said += ` ${node.textContent}`;
    }).observe(region, { childList: true });
  });
  return async () => {
    const { moves, said } = await page.evaluate(() => ({
      said: window.heard.said,
      moves: [...document.querySelectorAll('.game-log p')]
        .slice(window.heard.from)
        .map((line) => [...line.childNodes].filter((node) => node.nodeName !== 'SMALL').map((node) => node.textContent))
        .map((words) => words.join('').trim()),
    }));
    expect(moves.length).toBeGreaterThan(30);
    expect(said.trim()).toBe(moves.join(' '));
  };
}
