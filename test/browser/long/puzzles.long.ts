import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { unlimitedGame } from '../../../src/table/games/unlimited.ts';
import { Table } from '../../../src/table/table.ts';
import { readPuzzles } from '../../../src/unlimited/puzzles/puzzle.ts';
import { given } from '../../../src/unlimited/testing/given.ts';
import { browserTest, expectAccessible, PATIENTLY, SCREENS } from '../harness.ts';
import { openTable } from '../saved-game.ts';

const SPENT = { card: 'luke-skywalker-faithful-friend', epicUsed: true };
const puzzles = readPuzzles(readFileSync(new URL('../../../src/web/unlimited/puzzles/shipped.bin', import.meta.url)));
const button = (page, name) => page.getByRole('button', { name, exact: true });
const coach = (page, title) => page.getByRole('heading', { name: title }).waitFor({ timeout: 120_000 });
const rating = (page) => page.evaluate(() => JSON.parse(localStorage['stardeck.puzzles']).rating);

async function give(page, ...keys) {
  for (const key of keys) {
    const seq = await page.locator('.table-screen').getAttribute('data-seq');
    await page.locator(`[data-answer~="${key}"]:visible`).first().click();
    const confirmation = page.getByRole('dialog').locator(`.primary, [data-answer~="${key}"]`);
    await page.locator(`.table-screen:not([data-seq="${seq}"])`).or(confirmation).first().waitFor();
    if (await confirmation.count()) await confirmation.first().click();
  }
}

browserTest('a puzzle is solved, and another is failed, hinted at and shown', async ({ open }) => {
  // Each pick of these is one click: a card with its target, then attacks on the base.
  const [first, second] = puzzles.filter(
    ({ solution, position }) =>
      position.initiativeTaken && /^play:[\w-]+ 0:\S+( attack:\S+ 1:\S+)+$/.test(solution.join(' ')),
  );
  const page = await open('#/puzzles', { device: SCREENS.laptop });
  await page.getByText('Next for you').waitFor();
  await expectAccessible(page);
  await page.evaluate((id) => (location.hash = `#/puzzles/${id}`), first.id);
  await coach(page, /^Win in this phase/);
  await expectAccessible(page);
  await give(page, ...first.solution);
  await coach(page, /^Solved/);
  const risen = await rating(page);
  expect(risen).toBeGreaterThan(1200);

  await page.setViewportSize(SCREENS.phone.viewport);
  await page.evaluate((id) => (location.hash = `#/puzzles/${id}`), second.id);
  await coach(page, /^Win in this phase/);
  await give(page, 'pass');
  await coach(page, /^Not solved/);
  const fallen = await rating(page);
  expect(fallen).toBeLessThan(risen);
  await expectAccessible(page);
  await button(page, 'Try again').click();
  await button(page, 'Hint').click();
  await page.getByText('Hint:').waitFor();
  await button(page, 'Solution').click();
  await page.getByText('Next:').waitFor();
  await expectAccessible(page);
  await give(page, ...second.solution);
  await coach(page, /^Solved/);
  expect(await rating(page)).toBe(fallen);
  await page.getByRole('link', { name: 'Next puzzle' }).click();
  await page.getByRole('link', { name: 'All puzzles' }).click();
  await page.getByText('1 of 2 solved at the first try').waitFor();
  await expectAccessible(page);
});

/** A finished game of these answers, which the player in seat 0 then concedes if it has not ended. */
function played(position, answers) {
  const players = [{ name: 'You' }, { name: 'Bot', bot: 'easy' }];
  const table = Table.open(unlimitedGame, { start: { position }, players, seed: 'retry' });
  for (const [seat, key] of answers) table.play(seat, { type: 'answer', key });
  if (!table.result) table.play(0, { type: 'concede' });
  return table;
}

browserTest('a missed win is tried again from the review, which is then where it was', async ({ open }) => {
  const racer = { base: { card: 'echo-base', damage: 27 }, units: ['wampa'] };
  const { position } = given(racer, racer);
  const page = await open('#/', { device: SCREENS.laptop });
  const answers = [
    [0, 'pass'],
    [1, 'attack:wampa'],
    [1, '0:echo-base'],
  ];
  await openTable(page, played(position, answers));
  await page.getByRole('link', { name: 'Review' }).click();
  await page.getByRole('button', { name: /Pass missed a certain win/ }).waitFor({ timeout: 120_000 });
  await page.keyboard.press('End');
  await expectAccessible(page);
  await page.getByRole('link', { name: /^Try again/ }).click();
  await coach(page, /^Find the win/);
  await give(page, 'initiative');
  await coach(page, /^The win has slipped away/);
  await button(page, 'Try again').click();
  await give(page, 'attack:wampa', '1:echo-base');
  await coach(page, /^You found the win/);
  await page.goBack();
  await page.locator('.replay-screen[data-place="2"]').waitFor();
  expect(await page.locator('.costly-moves li').count()).toBe(1);
});

browserTest('a costly move is tried again, and each try is judged', async ({ open }) => {
  // The Wampa ends the game unless it is vanquished at once.
  const { position } = given(
    { base: { card: 'echo-base', damage: 27 }, hand: ['vanquish'], units: ['at-st'], leader: SPENT },
    { units: [{ card: 'wampa', upgrades: ['shield'] }], leader: SPENT, resources: 0 },
  );
  const page = await open('#/', { device: SCREENS.phone });
  await openTable(
    page,
    played(position, [
      [0, 'pass'],
      [1, 'attack:wampa'],
      [1, '0:echo-base'],
    ]),
  );
  await page.getByRole('link', { name: 'Review' }).click();
  await button(page, 'Review and log').click();
  await page.getByRole('link', { name: /^Try again/ }).click({ timeout: 120_000 });
  await coach(page, /^Find a better move/);
  await expectAccessible(page);
  await give(page, 'initiative');
  await coach(page, /^That is costly too/);
  await button(page, 'Try again').click();
  await give(page, 'play:vanquish', '1:wampa');
  await coach(page, /^That is better/);
});

browserTest('a replay that changes side flashes nothing', async ({ open }) => {
  const { position } = given(
    { base: { card: 'echo-base', damage: 20 }, units: [{ card: 'wampa', damage: 2 }] },
    { base: { card: 'echo-base' }, units: ['at-st'] },
  );
  const page = await open('#/');
  await openTable(
    page,
    played(position, [
      [0, 'attack:wampa'],
      [0, '1:echo-base'],
    ]),
  );
  await page.getByRole('link', { name: 'Review' }).click();
  await page.locator('.replay-screen[data-place="0"]').waitFor();
  await page.evaluate(() => {
    window.flashes = new Set();
    const note = () => {
      for (const flash of document.querySelectorAll('.damage-flash')) flashes.add(flash.textContent);
    };
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  await page.getByRole('combobox', { name: 'Side' }).selectOption('1');
  await page.locator('.player-bar.near', { hasText: 'Bot' }).waitFor();
  await page.getByRole('slider').fill('1');
  await expect.poll(() => page.evaluate(() => [...flashes]), PATIENTLY).toEqual(['−4']);
});
