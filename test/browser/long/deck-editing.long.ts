import { expect } from 'vitest';
import { printedCards } from '../../../src/unlimited/cards/all-facts.ts';
import { savedFile, upload } from '../files.ts';
import { browserTest, expectAccessible, PHONE, SCREENS } from '../harness.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const goTo = (page, name) => page.getByRole('link', { name, exact: true }).click();
const DEVICES = [SCREENS.laptop, PHONE];

const units = printedCards.filter(({ set, type }) => set === 'LOF' && type === 'unit').slice(0, 20);
/** A Premier deck of exactly the 60 cards that its base asks for. */
const SIXTY = ['Sixty', '1 JTL_009', '1 Data Vault', ...units.map(({ code }) => `3 ${code}`)].join('\n');

async function startImport(page, text) {
  await goTo(page, 'Decks');
  await button(page, 'Import').click();
  await page.getByRole('dialog').getByRole('textbox').fill(text);
  await page.locator('.paste-box .deck-summary').waitFor();
}

async function imported(page, text) {
  await startImport(page, text);
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Import/ })
    .click();
  await page.getByLabel('Deck name').waitFor();
}

const stored = async (page) => JSON.parse(await page.evaluate(() => localStorage['stardeck.decks'])).decks[0].list;
const rowTops = (page) =>
  page.locator('.deck-row').evaluateAll((rows) => rows.map((row) => row.getBoundingClientRect().top));

/** Clicks one spot again and again, as a hand does. */
async function clickInPlace(page, control, times) {
  await control.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const [{ x, y }, before] = [await control.boundingBox(), await rowTops(page)];
  for (let click = 0; click < times; click++) {
    await page.mouse.click(x + 10, y + 10);
    expect((await rowTops(page)).slice(0, before.length)).toEqual(before);
  }
}

browserTest('nothing in the list moves under the pointer, and every change can be undone', async ({ open }) => {
  for (const device of DEVICES) {
    const page = await open('#/', { device });
    await imported(page, `${SIXTY}\nSideboard\n1 Wampa\n2 Vanquish`);
    await page.getByRole('combobox', { name: 'Format' }).selectOption('eternal');
    await page.locator('.legality .legal').waitFor();
    const before = await stored(page);
    await clickInPlace(page, page.locator('.deck-row .stepper button').first(), 4);
    expect((await stored(page)).main.map(({ count }) => count)).toEqual(Array(19).fill(3));
    await expectAccessible(page);
    await clickInPlace(page, button(page, 'Move one Wampa to the deck'), 2);
    expect((await stored(page)).sideboard).toEqual([{ id: 'vanquish', count: 2 }]);
    await expectAccessible(page);

    for (let undone = 0; undone < 3; undone++) await button(page, 'Undo').click();
    await page.keyboard.press('Control+z');
    expect(await stored(page)).toEqual(before);
    await button(page, 'Redo').click();
    await page.getByText('it has 59 cards').waitFor();

    await button(page, 'Wampa').first()[device.hasTouch ? 'tap' : 'click']();
    await page.getByRole('dialog', { name: 'Wampa' }).getByText('Overwhelm').first().waitFor();
    await expectAccessible(page);
  }
});

browserTest('the builder shows many cards, and says what its filters hide', async ({ open }) => {
  for (const [device, least] of [
    [SCREENS.laptop, 10],
    [PHONE, 6],
  ]) {
    const page = await open('#/', { device });
    await imported(page, SIXTY);
    if (device.hasTouch) await button(page, 'Find cards').click();
    const inSight = (tiles) => {
      const floor = document.querySelector('.builder-sides').getBoundingClientRect().top || innerHeight;
      return tiles.filter((tile) => tile.getBoundingClientRect().bottom <= floor).length;
    };
    await expectAccessible(page);
    expect(await page.locator('.builder-shelf .card-tiles > li').evaluateAll(inSight)).toBeGreaterThanOrEqual(least);

    await page.getByRole('searchbox').fill('SOR 78');
    await page.getByText('Hidden: Vanquish (not legal in Premier, aspect penalty).').waitFor();
    await button(page, 'Show').click();
    await button(page, 'Add Vanquish').click();
    expect((await stored(page)).main).toContainEqual({ id: 'vanquish', count: 1 });
    await page.getByRole('searchbox').fill('millenium falcon');
    await page.getByText('Showing cards for “millennium falcon”.').waitFor();
    await expectAccessible(page);
  }
});

browserTest('an unread line stays in view until it is settled, and a rotated card is named', async ({ open }) => {
  for (const device of DEVICES) {
    const page = await open('#/', { device });
    await startImport(page, `${SIXTY}\n1 Vanquish`);
    await page.getByText('Not legal in Premier').waitFor();
    await page.getByText('Vanquish (SOR_078) has rotated').waitFor();
    await expectAccessible(page);
    await button(page, 'Close').click();

    await imported(page, `${SIXTY}\n2 Zzyzx Qq\nSideboard\n2 Vanqish`);
    await page.reload();
    await page.locator('.legality').getByText('Incomplete').waitFor();
    await expectAccessible(page);
    await button(page, 'Export').click();
    await page.getByText('Not exported: “2 Zzyzx Qq”, “2 Vanqish”.').waitFor();
    await expectAccessible(page);
    await button(page, 'Close').click();
    await button(page, 'Play this deck').click();
    await page.getByRole('dialog').getByText('It lacks 1 line').waitFor();
    await button(page, 'Close').click();

    await button(page, 'Add 2 Vanquish').click();
    await page.getByLabel('Not read, for the deck').fill('wampa');
    await button(page, 'Add 2 Wampa').click();
    const { main, sideboard } = await stored(page);
    expect([main.at(-1), sideboard]).toEqual([{ id: 'wampa', count: 2 }, [{ id: 'vanquish', count: 2 }]]);
    await page.locator('.legality').getByText('Not legal in Premier').waitFor();
  }
});

browserTest('the library tells twins apart, searches, and brings a deck back after a reload', async ({ open }) => {
  for (const device of DEVICES) {
    const page = await open('#/', { device });
    await page.evaluate(() => {
      navigator.storage.persist = async () => (window.askedToPersist = true);
    });
    await imported(page, 'Beasts\n1 SOR_005\n3 Wampa\n1 Zzyzx');
    expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
    await imported(page, SIXTY);
    await goTo(page, 'Decks');
    await page.getByText('which may clear them').waitFor();
    const backup = await savedFile(page, () => button(page, 'Back up').click());
    await page.getByRole('article', { name: 'Sixty' }).getByRole('link', { name: 'Edit' }).click();
    await page.locator('.deck-row .stepper button').first().click();
    await goTo(page, 'Decks');
    await upload(page, backup);
    await page.getByText('Restored 1 deck; 1 already here.').waitFor();
    const names = () => page.getByRole('article').evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel));
    await page.getByLabel('Order').selectOption('name');
    expect(await names()).toEqual(['Beasts', 'Sixty', expect.stringMatching(/^Sixty \(as of /)]);
    await expectAccessible(page);

    await page.getByRole('searchbox').fill('wampa');
    expect(await names()).toEqual(['Beasts']);
    await button(page.getByRole('article'), 'More').click();
    await page.getByRole('menuitem', { name: 'Delete' }).click();
    await page.reload();
    await page.getByText('Recently deleted · 1').click();
    await expectAccessible(page);
    await button(page, 'Bring back').click();
    expect(await names()).toContain('Beasts');
  }
});

browserTest('the simulator keeps the deck under test, passes warnings on, and shows its progress', async ({ open }) => {
  const page = await open('#/decks/simulate', { device: PHONE });
  const tested = () => page.getByLabel('Deck to test').evaluate((select) => select.selectedOptions[0].text);
  const before = await tested();
  await upload(page, `${SIXTY}\n0 Wampa`);
  await page.getByRole('alert').getByText('has a count of 0').waitFor();
  expect(await tested()).toBe(before);
  await expectAccessible(page);
  await page.getByRole('group', { name: 'Starter decks' }).getByRole('button', { name: 'Choose all' }).click();
  await page.getByLabel('Games a match-up').selectOption('4000');
  await button(page, 'Simulate').click();
  await page.getByText(/^[1-9][\d,]* of [\d,]+ games/).waitFor();
  const { y } = await page.getByRole('progressbar').boundingBox();
  expect([y > 0, y < PHONE.viewport.height]).toEqual([true, true]);
  await button(page, 'Cancel').click();
  await page.getByText(/^Stopped after/).waitFor();
  await expectAccessible(page);

  await imported(page, 'Unfinished\n1 SOR_005\n1 SOR_029\n3 Wampa');
  await page.reload();
  await goTo(page, 'Decks');
  await button(page.getByRole('article', { name: 'Unfinished' }), 'More').click();
  await page.getByRole('menuitem', { name: 'Simulate' }).click();
  await page.getByText('“Unfinished” cannot be played yet. The deck is too small').waitFor();
  await page.getByRole('checkbox', { name: 'Sixty' }).check();
  expect([await tested(), await button(page, 'Simulate').isDisabled()]).toEqual(['Unfinished', true]);
  await expectAccessible(page);
});
