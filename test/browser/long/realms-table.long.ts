import { expect } from 'vitest';
import { browserTest, expectAccessible, PATIENTLY, SCREENS } from '../harness.ts';
import { crowded, tableAt } from '../realms-positions.ts';
import { openTable } from '../saved-game.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const answer = (page, key) => page.locator(`[data-answer="${key}"]`);
const pools = async (page) => (await page.locator('.realms-seat.near .realms-pools b').allTextContents()).map(Number);
const expectPools = (page, trade, combat) => expect.poll(() => pools(page), PATIENTLY).toEqual([trade, combat]);

async function show(page, table) {
  await openTable(page, table);
  await page.locator('.realms-board[data-prompt] .realms-market .realms-card').first().waitFor();
}

/** Runs in the page: the keys of the options that are wholly in view, large enough, and on top at their centre. */
function keysInReach() {
  const inReach = (option) => {
    const { left, top, right, bottom, width, height } = option.getBoundingClientRect();
    const spots = [top + 2, (top + bottom) / 2, bottom - 2].map((y) =>
      document.elementFromPoint((left + right) / 2, y),
    );
    const onScreen = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    return onScreen && Math.min(width, height) >= 22 && spots.every((spot) => option.contains(spot));
  };
  return [...document.querySelectorAll('[data-answer]')]
    .filter(inReach)
    .map(({ dataset }) => dataset.answer.split(' ')[0]);
}

async function expectAllInReach(page, table, where) {
  // The prompt's button stands for the one attack on a player.
  const hasButton = (await page.locator('[data-option=attack-all]').count()) > 0;
  const keys = table.prompt(0).options.flatMap(({ key, kind }) => (hasButton && kind === 'attack' ? [] : key));
  const missing = async () => {
    const reached = await page.evaluate(keysInReach);
    return keys.filter((key) => !reached.includes(key));
  };
  await expect.poll(missing, { message: where, timeout: 10_000 }).toEqual([]);
}

const DUEL = [['royal-redoubt', 'defense-center', 'mech-world', 'the-hive', 'fleet-hq']];
const FOUR = [['blob-wheel', 'the-hive', 'fleet-hq'], ['war-world', 'central-office'], ['barter-world']];

for (const [screen, device] of Object.entries(SCREENS)) {
  browserTest(`every option of a crowded Star Realms table can be hit on a ${screen}`, async ({ open }) => {
    const page = await open('#/', { device, settings: { plainBonuses: false } });
    const scrapping = crowded(DUEL);
    scrapping.play(0, { type: 'answer', key: 'play:trade-bot' });
    const tables = { duel: crowded(DUEL), scrapping, four: crowded(FOUR, 'free-for-all') };
    for (const [name, table] of Object.entries(tables)) {
      expect(table.prompt(0).options.length).toBeGreaterThan(14);
      await show(page, table);
      await expectAllInReach(page, table, name);
      await expectAccessible(page);
    }
  });
}

browserTest('one gesture is one click and one Undo: Play all, a choice of two, a drag', async ({ open }) => {
  const page = await open('#/', { device: SCREENS.laptop });
  await show(page, tableAt([{ hand: ['ram', 'trade-pod', 'scout', 'viper'], bases: ['trading-post'] }, {}]));
  await page.getByRole('button', { name: 'Play all' }).click();
  await expectPools(page, 4, 10);
  await answer(page, 'primary:trading-post mode:2').click();
  await expectPools(page, 5, 10);
  await button(page, 'Undo').click();
  await expectPools(page, 4, 10);
  await answer(page, 'primary:trading-post mode:1').waitFor();
  await button(page, 'Undo').click();
  await expectPools(page, 0, 0);
  expect(await page.locator('.realms-hand .lit').count()).toBe(4);

  await answer(page, 'play:ram').dragTo(page.locator('.realms-stage'), { steps: 4 });
  await expectPools(page, 0, 5);
  await page.locator('[data-drag=attack]').dragTo(page.locator('.realms-seat.foe'), { steps: 4 });
  await expect.poll(() => page.locator('.foe .realms-authority').textContent(), PATIENTLY).toBe('45 authority');
});

browserTest('on a phone a scrap line asks first, and an outpost in the way is named', async ({ open }) => {
  const page = await open('#/', { device: SCREENS['small phone'] });
  await show(page, tableAt([{ hand: ['viper'], bases: ['trading-post'] }, { bases: ['war-world'] }]));
  await answer(page, 'play:viper').tap();
  await page.getByText('An outpost is in the way, and 1 combat cannot destroy it.').waitFor();
  await answer(page, 'scrap:trading-post').tap();
  await page.getByRole('dialog', { name: 'Scrap Trading Post?' }).waitFor();
  expect(await pools(page)).toEqual([0, 1]);
  await button(page, 'Scrap it').tap();
  await expectPools(page, 0, 4);
});

browserTest('Play all drops no card while a Hydra teammate’s moves make its answers stale', async ({ open }) => {
  const page = await open('#/', { device: SCREENS.laptop });
  // Each of the bot's Mechs asks it a question, which makes an answer that is on its way stale.
  const mate = { hand: new Array(40).fill('patrol-mech') };
  const hand = 'scout viper explorer cutter ram corvette trade-pod freighter federation-shuttle'.split(' ');
  const table = tableAt([{ hand }, mate, {}, {}], { format: 'hydra' });
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.answersSent = 0;
    Worker.prototype.postMessage = function (...message) {
      if (!JSON.stringify(message[0]).includes('"play:')) return post.apply(this, message);
      window.answersSent++;
      setTimeout(() => post.apply(this, message), 150);
    };
    new MutationObserver((_, observer) => {
      const playAll = document.querySelector('[data-option=play-all]');
      if (playAll) observer.disconnect();
      playAll?.click();
    }).observe(document.body, { childList: true, subtree: true });
  });
  await openTable(page, table);
  await page.locator('.realms-hand.empty').waitFor({ state: 'attached' });
  // The Corvette draws a tenth card.
  expect(await page.evaluate(() => window.answersSent)).toBeGreaterThan(10);
  await page.locator('.realms-fleet.near').getByText('×2').waitFor();
  expect(await page.locator('.realms-fleet.near .realms-card').count()).toBe(hand.length);
  expect(await page.locator('.realms-authority').count()).toBe(2);
});

browserTest('attacks and purchases move, and with motion reduced are still told', async ({ open }) => {
  const rival = { hand: ['ram', 'freighter'] };
  const page = await open('#/', {
    device: { ...SCREENS.laptop, reducedMotion: 'no-preference' },
    settings: { pace: 'fast' },
  });
  await show(page, tableAt([{ hand: [] }, rival]));
  await page.evaluate(() => {
    window.moved = [];
    new MutationObserver((changes) =>
      window.moved.push(
        ...changes.flatMap(({ addedNodes }) => [...addedNodes].map(({ classList }) => [...classList].at(-1))),
      ),
    ).observe(document.querySelector('.realms-motions'), { childList: true });
  });
  await answer(page, 'end').click();
  await expect
    .poll(() => page.evaluate(() => [...new Set(window.moved)].sort()), PATIENTLY)
    .toEqual(['realms-bolt', 'realms-burst', 'realms-ghost']);

  const still = await open('#/', { device: SCREENS['small phone'] });
  await show(still, tableAt([{ hand: [] }, rival]));
  await answer(still, 'end').tap();
  expect(await still.locator('.realms-recap p').textContent()).toMatch(/attacked you for 5 and acquired \w/);
});
