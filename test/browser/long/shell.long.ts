/** What surrounds both boards: the way in, hot-seat, and the ends of a game. */
import { expect } from 'vitest';
import { loadGame } from '../../../src/table/games.ts';
import { Table } from '../../../src/table/table.ts';
import { faceOf } from '../../../src/unlimited/catalogue.ts';
import { given } from '../../../src/unlimited/testing/given.ts';
import { ANN, BO, BOT, realmsAt, unlimitedAt, YOU } from '../dealt.ts';
import { browserTest, expectAccessible, PATIENTLY, SCREENS } from '../harness.ts';
import { pressForRealms, pressForUnlimited } from '../home-page.ts';
import { openTable, storedRecords } from '../saved-game.ts';

const button = (page, name) => page.getByRole('button', { name });
const cover = (page) => page.locator('.hand-cover');

async function chooseInMenu(page, name) {
  await button(page, 'Menu').click();
  await page.getByRole('menuitem', { name }).click();
}

async function uncover(page, name) {
  await cover(page).getByText(`${name}’s hand`).waitFor();
  await page.keyboard.press('s');
  await cover(page).waitFor({ state: 'detached' });
}

for (const [name, device] of Object.entries(SCREENS)) {
  browserTest(`both games start from the first screen of a ${name}, under one row of links`, async ({ open }) => {
    const page = await open('#/', { device });
    for (const start of ['Play Luke against Vader', 'Play Star Realms']) {
      await button(page, start).waitFor();
      const { y, height } = await button(page, start).boundingBox();
      expect(y + height).toBeLessThanOrEqual(device.viewport.height);
    }
    const parts = page.getByRole('navigation', { name: 'Parts' }).getByRole('link');
    const tops = await parts.evaluateAll((links) => links.map((link) => link.getBoundingClientRect().top));
    expect([tops.length, new Set(tops).size]).toEqual([5, 1]);
    await expectAccessible(page);
    await parts.getByText('Study').click();
    await page.getByRole('navigation', { name: 'Study' }).getByRole('link', { name: 'Position editor' }).click();
    await button(page, 'Play it out').waitFor();
    expect(await parts.and(page.locator('[aria-current=true]')).allTextContents()).toEqual(['Study']);
  });
}

browserTest('set-ups are remembered, and a mix with no box is refused', async ({ open }) => {
  const page = await open('#/');
  const home = () => chooseInMenu(page, 'Home').then(() => page.reload());
  await pressForRealms(page, 'Set up a game');
  await page.getByLabel('Format').selectOption({ label: 'Hunter (Manhunt)' });
  await page.getByText('Cards:').click();
  await page.getByLabel('Crisis: Events').click();
  await page.getByLabel('Core Set').click();
  expect(await page.getByRole('alert').innerText()).toContain('needs Core Set, Colony Wars or Frontiers');
  await expectAccessible(page);
  await button(page, /^Start$/).click();
  await home();
  await button(page, 'Play Star Realms').click();
  await home();
  const setup = { format: 'hunter', players: 3, sets: ['core', 'crisis-events'] };
  expect((await storedRecords(page)).map((record) => record.setup)).toEqual([setup, setup]);

  await pressForUnlimited(page, 'Hot-seat');
  await page.getByLabel('Player 1’s name').fill('Ann');
  await button(page, 'Swap decks').click();
  await expectAccessible(page);
  const chosen = await page.getByRole('dialog').ariaSnapshot();
  await button(page, /^Start$/).click();
  await home();
  expect(await page.locator('.saved-game').first().innerText()).toContain('Setting up · Ann and Player 2');
  await pressForUnlimited(page, 'Hot-seat');
  expect(await page.getByRole('dialog').ariaSnapshot()).toBe(chosen);
});

browserTest('hot-seat shows no hidden card until its owner looks, and ends by name', async ({ open }) => {
  const page = await open('#/', { device: SCREENS.phone });
  const table = await unlimitedAt('action', [ANN, BO]);
  const hands = table.view('all').sides.map(({ hand }) => hand.cards.map(({ id }) => faceOf(id).facts.title));
  const onPage = async (titles) => {
    const html = await page.locator('body').evaluate((body) => body.textContent + body.innerHTML);
    return titles.filter((title) => html.includes(title));
  };
  await openTable(page, table);
  await cover(page).waitFor();
  expect(await onPage(hands.flat())).toEqual([]);
  await expectAccessible(page);
  await uncover(page, 'Ann');
  expect(await onPage(hands[0])).toEqual(hands[0]);
  await page.locator('[data-answer=pass]').click();
  await cover(page).getByText('Bo’s hand').waitFor();
  expect(await onPage(hands.flat())).toEqual([]);

  await chooseInMenu(page, 'Save the record');
  await page.getByRole('dialog').getByText('stays closed until the game is over').waitFor();
  const address = page.url();
  await page.goto(address.replace('solo', 'replays'));
  expect(await page.getByRole('alert').innerText()).toContain('stays closed until the game is over');

  await page.goto(address);
  await chooseInMenu(page, 'Concede');
  await button(page, 'Concede').click();
  const result = page.getByRole('dialog', { name: 'Ann wins' });
  expect(await result.innerText()).toMatch(/Bo concedes.*Ann\s+30 of 30 base HP\s+Bo\s+30 of/s);
  await expectAccessible(page);
  await result.getByRole('link', { name: 'Review' }).click();
  await page.locator('.replay-screen').waitFor();
});

browserTest('in hot-seat, an attack needs no look at the hand', async ({ open }) => {
  const page = await open('#/');
  const { position } = given({ units: ['wampa'], hand: ['vanquish'] }, { units: ['battlefield-marine'] });
  await openTable(
    page,
    Table.open(await loadGame('unlimited'), { start: { position }, players: [ANN, BO], seed: 'a' }),
  );
  await page.locator('[data-answer="attack:wampa"]').click();
  expect(await page.locator('body').innerHTML()).not.toMatch(/vanquish/i);
  await page.locator('[data-answer="1:battlefield-marine"]').click();
  await cover(page).getByText('Bo’s hand').waitFor();
  expect(await page.getByRole('log').innerText()).toMatch(/Ann.s Wampa attacks/);
});

browserTest('Hydra teammates hand the screen over in mid-turn', async ({ open }) => {
  const page = await open('#/');
  await openTable(page, await realmsAt({ format: 'hydra' }, [ANN, BO, BOT, BOT]));
  for (const [name, next] of [
    ['Ann', 'Bo'],
    ['Bo', 'Ann'],
  ]) {
    await uncover(page, name);
    await page.locator('[data-answer^="play:"]').first().click();
    await page.getByRole('log').getByText(`${name} plays`).waitFor();
    await button(page, `Hand to ${next}`).click();
  }
  await uncover(page, 'Ann');
  await page.locator('[data-answer=end]').waitFor();
});

browserTest('a player who is out is told, and can skip to the winning blow', async ({ open }) => {
  const page = await open('#/', { settings: { pace: 'slow' } });
  await openTable(page, await realmsAt({ format: 'free-for-all' }, [YOU, BOT, BOT]));
  await chooseInMenu(page, 'Concede');
  await button(page, 'Concede').click();
  const told = page.getByRole('dialog', { name: 'You are out' });
  await told.getByRole('link', { name: 'Leave' }).waitFor();
  await expectAccessible(page);
  await told.getByRole('button', { name: 'Skip to the end' }).click();
  expect(await page.locator('.last-blow').innerText()).toMatch(/winning blow · round \d+.*Bot attacks Bot/is);
  await page.getByRole('link', { name: 'Home' }).click();
  expect(await page.locator('.saved-game').innerText()).toMatch(/Lost in round \d+ · with 2 bots/);
});

browserTest('saving goes on after the database is closed, and a deleted game stays deleted', async ({ open }) => {
  const page = await open('#/');
  await openTable(page, await realmsAt({}, [YOU, BOT]));
  const play = () => page.locator('[data-answer^="play:"]').first().click();
  await page.locator('[data-prompt=turn]').waitFor();
  const seq = async () => (await storedRecords(page))[0].progress.seq;
  const before = await seq();
  await page.workers()[0].evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      IDBDatabase.prototype.transaction = transaction;
      this.close();
      return transaction.apply(this, given);
    };
  });
  await play();
  await expect.poll(seq, PATIENTLY).toBe(before + 1);

  // The table's tab does not hear of the deletion, as when it is asleep, and so tries to save once more.
  const other = await page.context().newPage();
  await other.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await other.goto(page.url().replace(/#.*/, ''));
  await button(other, /^Delete /).click();
  await other.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await other.getByRole('region', { name: 'Saved games' }).waitFor({ state: 'detached' });
  await play();
  await page.locator(`.table-screen[data-seq="${before + 2}"]`).waitFor();
  expect(await storedRecords(page)).toEqual([]);
});
