/** Each of these gestures once did something that the player had not meant. */
import { expect } from 'vitest';
import { ANN, BO, BOT, realmsAt, richAtMarket, unlimitedAt, YOU } from '../dealt.ts';
import { finishedGame } from '../finished-game.ts';
import { browserTest, SCREENS } from '../harness.ts';
import { holdKey, look, press, pressQuickly, pressTwice, spotOf } from '../hurried.ts';
import { openSave, openTable, storedRecords } from '../saved-game.ts';

const ON_A_PHONE = { device: SCREENS.phone, hurried: true };
const BY_MOUSE = { device: SCREENS.laptop, hurried: true };

const button = (page, name) => page.getByRole('button', { name, exact: true });
const handCards = (page) => page.locator('.hand [data-ref]');
const answersOf = ({ steps, progress }) => [...steps, progress.current].flatMap(({ answers }) => answers);

/** Opens the table, and gives a function that lists the keys that people have answered since. */
async function sitAt(page, table) {
  const before = answersOf(table.record()).length;
  await openTable(page, table);
  await page.locator('.table-screen').waitFor();
  return async () =>
    answersOf((await storedRecords(page))[0])
      .slice(before)
      .flatMap(([seat, key]) => (table.players[seat].bot ? [] : [key]));
}

async function expectCovered(page, name) {
  expect(await page.locator('.hand-cover').innerText()).toContain(`${name}’s hand`);
  expect(await handCards(page).count()).toBe(0);
}

browserTest('in hot-seat, taps on the starting resources never reach the next player’s hand', async ({ open }) => {
  const page = await open('#/', ON_A_PHONE);
  const answered = await sitAt(page, await unlimitedAt('resource', [ANN, BO]));
  await press(page.locator('.hand-cover'), { holdMs: 1500 });
  const cards = [await spotOf(handCards(page).nth(1)), await spotOf(handCards(page).nth(3))];
  await pressQuickly(page, cards);
  const confirm = await spotOf(page.locator('[data-option=confirm]'));
  await pressQuickly(page, [confirm, confirm, ...cards]);
  await pressQuickly(page, cards);
  await expectCovered(page, 'Bo');

  // The rules ask for one card from each player at a time. Nobody is handed the screen again for their second.
  await press(page.locator('.hand-cover'), { holdMs: 1500 });
  await pressQuickly(page, cards);
  await press(page.locator('[data-option=confirm]'));
  await page.locator('[data-prompt=action]').waitFor();
  expect(await answered()).toHaveLength(4);
  await expectCovered(page, 'Ann');
});

browserTest('in hot-seat, no tap shows the next player’s hand or moves for them', async ({ open }) => {
  const page = await open('#/', ON_A_PHONE);
  const answered = await sitAt(page, await unlimitedAt('action', [ANN, BO]));
  await press(page.locator('.hand-cover'), { holdMs: 1500 });
  const card = await spotOf(handCards(page).first());
  const pass = await spotOf(page.locator('[data-answer=pass]'));
  await pressQuickly(page, [pass, pass, card, card]);
  await pressQuickly(page, [card]);
  expect(await answered()).toEqual(['pass']);
  await expectCovered(page, 'Bo');
});

browserTest('in hot-seat, a held Enter answers once and shows no hand', async ({ open }) => {
  const page = await open('#/', BY_MOUSE);
  const answered = await sitAt(page, await unlimitedAt('action', [ANN, BO]));
  await page.locator('[data-answer=pass]').focus();
  await look(page);
  await holdKey(page, 'Enter');
  expect(await answered()).toEqual(['pass']);
  await expectCovered(page, 'Bo');
});

browserTest('the tap that closes a large view does nothing else', async ({ open }) => {
  const page = await open('#/', ON_A_PHONE);
  const answered = await sitAt(page, await unlimitedAt('action', [YOU, BOT]));
  const initiative = await spotOf(page.locator('[data-answer=initiative]'));
  await press(handCards(page).first(), { holdMs: 1500 });
  expect(await page.getByRole('tooltip').count()).toBe(1);
  await pressQuickly(page, [initiative]);
  expect([await page.locator('[role=tooltip], [role=dialog]').count(), await answered()]).toEqual([0, []]);
});

browserTest('a double click does not resource two cards', async ({ open }) => {
  const page = await open('#/', BY_MOUSE);
  const answered = await sitAt(page, await unlimitedAt('resource', [YOU, BOT]));
  await pressTwice(handCards(page).nth(2));
  expect([await answered(), await page.locator('.hand .picked').count()]).toEqual([[], 1]);
});

browserTest('a double click does not buy the card that refills the slot', async ({ open }) => {
  const page = await open('#/', BY_MOUSE);
  const answered = await sitAt(page, await richAtMarket('cutter'));
  const spot = await spotOf(page.locator('[data-answer="buy:ram"]'));
  await pressQuickly(page, [spot, spot]);
  const purchases = async () => (await answered()).filter((each) => each.startsWith('buy:'));
  expect(await purchases()).toEqual(['buy:ram']);
  await pressQuickly(page, [spot]);
  expect(await purchases()).toEqual(['buy:ram', expect.stringContaining('buy:cutter')]);
});

browserTest('a double click on Rematch, or on Play from here, makes one game', async ({ open }) => {
  const page = await open('#/', BY_MOUSE);
  const record = await finishedGame('realms');
  const summary = { id: 'over', game: 'realms', label: 'Over', players: record.players, savedAt: 0, finished: true };
  await openSave(page, { summary, record });
  await pressTwice(button(page, 'Rematch'));
  await page.locator('[data-prompt]').waitFor();
  expect(await storedRecords(page)).toHaveLength(2);

  await page.evaluate(() => (location.hash = '#/replays/over'));
  await pressTwice(button(page, 'Play from here'));
  await pressTwice(button(page, 'Start'));
  await page.locator('[data-prompt]').waitFor();
  expect(await storedRecords(page)).toHaveLength(3);
});

browserTest('in the builder, a double click picks a leader and no base, and a stepper keeps up', async ({ open }) => {
  const page = await open('#/decks', BY_MOUSE);
  const deck = () => page.evaluate(() => JSON.parse(localStorage['stardeck.decks']).decks[0].list);
  await press(page.getByRole('button', { name: 'New deck' }).first());
  await pressTwice(page.locator('.card-button').first());
  expect([(await deck()).leaders.length, (await deck()).base]).toEqual([1, undefined]);

  await press(page.locator('.card-button').first());
  const more = await spotOf(page.getByRole('button', { name: /^Add / }).first());
  await pressQuickly(page, [more, more, more]);
  expect((await deck()).main.map(({ count }) => count)).toEqual([3]);
});

browserTest('cards that stay where they are can be played as fast as they are clicked', async ({ open }) => {
  const page = await open('#/', BY_MOUSE);
  const answered = await sitAt(page, await realmsAt({ first: 1 }, [YOU, BOT]));
  const scouts = await spotOf(page.locator('[data-answer="play:scout"]').first());
  await pressQuickly(page, [scouts, scouts, scouts]);
  expect(await answered()).toEqual(Array(3).fill('play:scout'));
});
