import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { chooseInMenu } from '../files.ts';
import { browserTest, expectAccessible, SCREENS } from '../harness.ts';
import { pressForUnlimited } from '../home-page.ts';
import { storedRecords } from '../saved-game.ts';

/** Half of it is Confiscate, which does next to nothing, so any bot gains by bringing the sideboard in. */
const HALF_IDLE =
  'Leader\n1 SOR_005\nBase\n1 SOR_029\nDeck\n15 Battlefield Marine\n15 Confiscate\nSideboard\n10 Alliance X-Wing';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const library = (page) => page.evaluate(() => JSON.parse(localStorage['stardeck.decks']).decks);
const answer = (page) => page.getByRole('region', { name: 'Answer' });

async function expectFits(page) {
  await expectAccessible(page);
  await page.setViewportSize(SCREENS.phone.viewport);
  await expectAccessible(page);
  await page.setViewportSize(SCREENS.laptop.viewport);
}

async function ask(page, question, action, bot = 'random') {
  await page.getByRole('link', { name: question }).click();
  await page.getByRole('button', { name: action }).waitFor();
  await page.getByLabel(/play for/i).selectOption('10');
  await page.getByLabel('Played by').selectOption(bot);
  await button(page, action).click();
}

browserTest('a deck is tuned across a reload, and the swap is applied and undone', async ({ open }) => {
  const page = await open('#/lab', { device: SCREENS.laptop });
  await button(page, 'Paste a deck').click();
  await page.getByRole('dialog').getByRole('textbox').fill(HALF_IDLE);
  await button(page, 'Use this deck').click();
  // Against itself the games are close, so even a slow machine plays enough of them to show the gain.
  await button(page, 'Set the field').click();
  await button(page, 'None').click();
  await page.getByLabel("Weight of Luke Skywalker / Administrator's Tower").fill('1');
  await button(page, 'Close').click();
  await ask(page, 'Which cards should change?', 'Find swaps');
  await answer(page)
    .getByText(/: [1-9][\d,]* games/)
    .waitFor();
  await page.reload();
  await page.getByText(/^Stopped after [1-9]/).waitFor();
  await button(page, 'Go on').click();
  await page.getByRole('heading', { name: /^One swap is clearly better|swaps are clearly better/ }).waitFor();
  const best = page.getByRole('list', { name: 'Swaps' }).getByRole('listitem').first();
  expect(await best.innerText()).toMatch(/−10\s+Confiscate\s+\+10\s+Alliance X-Wing/);
  await expectFits(page);

  await best.getByRole('button', { name: 'Apply' }).click();
  await page.getByText('Saved in your decks as').waitFor();
  const counts = async () => (await library(page)).map(({ list }) => JSON.stringify(list.main));
  expect(await counts()).toEqual([expect.stringMatching(/confiscate\D+5\b.*alliance-x-wing\D+10\b/)]);
  await best.getByRole('button', { name: 'Undo' }).click();
  expect(await counts()).toEqual([expect.not.stringContaining('alliance-x-wing')]);
});

browserTest('a weighted field, its cards, a sideboard plan and a hand are each answered', async ({ open }) => {
  const page = await open('#/lab', { device: SCREENS.laptop });
  const own = page.locator('.lab-subject select');
  const before = await own.inputValue();
  await button(page, 'Set the field').click();
  await button(page, 'None').click();
  await page.getByLabel('Weight of Han Solo, Green (2026-11)').fill('3');
  await page.getByLabel('Weight of Wicket, Green Splash (2026-11)').fill('1');
  const wicket = page.getByRole('listitem').filter({ hasText: 'Wicket, Green Splash' });
  expect(await wicket.innerText()).toMatch(/Not legal in Premier.*suspended.*2nd of 789.*25\.0% of the field/s);
  const isCut = (facts) => facts.scrollWidth > facts.clientWidth;
  expect(await wicket.locator('.deck-facts').evaluate(isCut)).toBe(false);
  await expectFits(page);
  await wicket.getByRole('button', { name: 'Copy to my decks' }).click();
  expect((await library(page)).map(({ list }) => list.name)).toEqual(['Wicket, Green Splash (2026-11)']);
  await button(page, 'Close').click();
  expect(await own.inputValue()).toBe(before);
  await own.selectOption({ label: 'Wicket, Green Splash (2026-11)' });

  await page.getByLabel('Compare it with').selectOption('sor-luke-skywalker');
  await ask(page, 'Which deck?', 'Play the field');
  await answer(page).getByText('Best of three').first().waitFor();
  await button(page, 'Stop').click();
  expect(await answer(page).innerText()).toMatch(/One game\s+\d+\.\d%.*points from people’s/s);
  await expectFits(page);
  await page.getByRole('link', { name: 'How is each card doing?' }).click();
  await page.getByRole('columnheader', { name: 'Resourced' }).waitFor();
  await expectFits(page);

  await ask(page, 'What do I sideboard?', 'Make a plan');
  await page.getByRole('heading', { name: 'Against Han Solo, Green (2026-11)' }).waitFor();
  await button(page, 'Stop').click();
  await expectFits(page);
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('body').innerText()).toMatch(/^Wicket.*Sideboard plan/s);
  await page.emulateMedia({ media: 'screen' });

  await page.getByRole('link', { name: 'What do I keep?' }).click();
  const hand = page.getByRole('group', { name: 'Your hand' }).getByRole('button');
  for (const place of [4, 5]) await hand.nth(place).click();
  await ask(page, 'What do I keep?', 'Rate every choice');
  await page.getByRole('rowheader', { name: /^Keep, and resource .* Yours/ }).waitFor();
  await button(page, 'Stop').click();
  await page.getByRole('rowheader', { name: /^Mulligan/ }).waitFor();
  await expectFits(page);
});

browserTest('the bots study the decks first, and not again for the next run', async ({ open }) => {
  const page = await open('#/lab/cards');
  await page.getByLabel('Study these decks first').check();
  await ask(page, 'Which deck?', 'Play the field', 'normal');
  await page.getByText('The bots are studying the decks').waitFor();
  const finished = answer(page).getByText(/^[1-9].* after studying the decks/);
  await finished.waitFor({ timeout: 120_000 });
  const study = () =>
    page.evaluate(
      () =>
        new Promise((resolve) => {
          indexedDB.open('stardeck-lab').onsuccess = ({ target }) => {
            const reading = target.result.transaction('entries').objectStore('entries').get('study');
            reading.onsuccess = () => resolve(reading.result.weights.slice(-2000));
          };
        }),
    );
  const studied = await study();
  await button(page, 'Play the field').click();
  await button(page, 'Stop').waitFor();
  await finished.waitFor({ timeout: 120_000 });
  expect(await study()).toBe(studied);
});

browserTest('a best of three is played against a bot that sideboards', async ({ open }) => {
  const page = await open('#/', { device: SCREENS.laptop });
  await pressForUnlimited(page, 'Set up a game');
  // In a mirror the games are close, so that a gain can show.
  for (const whose of [/^Your deck/, /^The bot’s deck/]) {
    await page.getByRole('button', { name: whose }).click();
    await button(page, 'Paste a deck').click();
    await page.getByRole('dialog').getByRole('textbox').fill(HALF_IDLE);
    await button(page, 'Use this deck').click();
  }
  await page.getByLabel('Best of three').click();
  await button(page, 'Start').click();
  const concede = async () => {
    await page.locator('[data-prompt]').waitFor();
    await page.reload();
    await chooseInMenu(page, 'Concede');
    await page.getByRole('dialog').getByRole('button', { name: 'Concede' }).click();
    await page.getByRole('link', { name: 'On with the match' }).click();
  };
  await concede();
  await page.getByRole('heading', { name: 'You 0 – 1 Easy bot' }).waitFor();
  await page.getByRole('region', { name: 'Deck', exact: true }).getByRole('button', { name: /^15×/ }).first().click();
  await page.getByText('Your deck needs 1 more card.').waitFor();
  await page.getByRole('region', { name: 'Sideboard' }).getByRole('button').first().click();
  await expectFits(page);
  await button(page, 'Start game 2').click({ timeout: 120_000 });
  await page.locator('[data-prompt=first-player]').waitFor();
  const games = (await storedRecords(page)).map(({ setup }) => setup.decks.map(({ cards }) => cards.toSorted()));
  for (const seat of [0, 1]) {
    expect(games[1][seat]).toHaveLength(games[0][seat].length);
    expect(games[1][seat]).not.toEqual(games[0][seat]);
  }
  await concede();
  await page.getByRole('heading', { name: 'You lose the match' }).waitFor();
  await page.getByText(/^The bot’s sideboarding: \d/).waitFor();
});

browserTest('what the lab stored in version 1 opens, and its runs go on', async ({ open }) => {
  const sample = readFileSync(new URL('../../../src/web/unlimited/lab/samples/lab-1.json', import.meta.url), 'utf8');
  const page = await open('#/');
  await page.evaluate(
    (entries) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('stardeck-lab', 1);
        opening.onupgradeneeded = () => {
          const store = opening.result.createObjectStore('entries');
          for (const [key, value] of Object.entries(entries)) store.put(value, key);
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    JSON.parse(sample),
  );
  const goTo = (route) => page.evaluate((hash) => (location.hash = hash), route);
  for (const [question, words] of [
    ['deck', /One game\s+\d+\.\d%/],
    ['swaps', /−\d.*Wampa.*points/s],
    ['sideboard', /Against Vader/],
    ['hand', /Keep, and resource .* Yours/],
  ]) {
    await goTo(`#/lab/${question}`);
    await page.locator(`[href$="/lab/${question}"][aria-current=page]`).waitFor();
    await page.getByText(/^Stopped after [1-9]/).waitFor();
    await button(page, 'Go on').click();
    await page.getByText(/games by the random bot\.$/).waitFor();
    expect(await answer(page).innerText()).toMatch(words);
  }
  expect(await page.locator('.lab-subject select').inputValue()).toBe('sor-luke-skywalker');
  await goTo('#/decks/simulate');
  await page.getByText('Played 4 games, with the seed sample.').waitFor();
  await goTo('#/match/sample');
  await page.getByRole('heading', { name: 'You 1 – 0 Easy bot' }).waitFor();
  await button(page, 'Start game 2').click();
  await page.locator('[data-prompt]').waitFor();
});
