import { expect, test } from 'vitest';
import { loadGame } from '../../../src/table/games.ts';
import { Table } from '../../../src/table/table.ts';
import { starters } from '../../../src/unlimited/decks/starters.ts';
import { pages } from '../../../src/web/pages.ts';
import { browserTest, DESKTOP, expectAccessible, PHONE } from '../harness.ts';
import { clubWithPage, createTable, press } from '../online-players.ts';
import { openPosition, openTable } from '../saved-game.ts';

const go = (page, path) => page.evaluate((to) => (location.hash = to), path);
const heading = (page, name) => page.getByRole('heading', { name, exact: true }).first().waitFor();
const titled = (path, name) => (page) => go(page, path).then(() => heading(page, name));
const showing = (path, selector) => (page) => go(page, path).then(() => page.locator(selector).first().waitFor());

async function followLinkInDialog(page) {
  const { hash } = new URL(await page.getByRole('dialog').getByRole('textbox').inputValue());
  await titled('/nowhere', 'No such page')(page);
  await go(page, hash);
}

async function finishedGame() {
  const setup = { decks: starters.slice(0, 2).map(({ deck }) => deck) };
  const players = [{ name: 'You' }, { name: 'Bot', bot: 'random' }];
  const table = Table.open(await loadGame('unlimited'), { setup, players, seed: 'pages' });
  for (let moves = 0; moves < 20; moves++)
    if (!table.playBot()) table.play(0, { type: 'answer', key: table.snapshot(0).prompt.options[0].key });
  table.play(0, { type: 'concede' });
  return table;
}

/** How to reach each page with something on it. Some go on from the one before. */
const VISITS = {
  '/': showing('/', '.starter-boxes'),
  '/solo/:id': (page) => openPosition(page, { hand: ['wampa'], units: ['at-st'] }, { units: ['alliance-x-wing'] }),
  '/replays/:id/:seat?': async (page) => {
    await openTable(page, await finishedGame());
    await page.getByRole('link', { name: 'Review' }).click();
    await page.locator('.replay-controls').waitFor();
  },
  // These three need a game of their own, so puzzles.long, lab.long and editor.long check them with something on them.
  '/retry/:id/:seat/:place': titled('/retry/none/0/0', 'This replay cannot be shown'),
  '/match/:id': titled('/match/none', 'No such match'),
  '/played-out/:code': titled('/played-out/none', 'This position cannot be shown'),
  '/lab/:question?': titled('/lab', 'Lab'),
  '/puzzles': titled('/puzzles', 'Puzzles'),
  '/puzzles/:id': async (page) => {
    await page.getByRole('link', { name: /Next for you/ }).click();
    await page.locator('.coach').waitFor();
  },
  '/replays': showing('/replays', '.replay-list li'),
  '/learn': titled('/learn', 'Learn'),
  '/learn/:game': showing('/learn/realms', '.coach'),
  '/learn/realms/:id': showing('/learn/realms/allies-first', '.realms-board'),
  '/learn/lesson/:id': showing('/learn/lesson/sentinel', '.unlimited'),
  '/rules/:game?/:rule?': titled('/rules/realms', 'Rules'),
  '/cards': showing('/cards', '.card-face'),
  '/decks': titled('/decks', 'Decks'),
  '/decks/edit/:id': async (page) => {
    await press(page, 'New deck');
    await page.getByRole('combobox', { name: 'Format' }).selectOption('eternal');
    await page.getByRole('searchbox').fill('luke faithful');
    await page.getByRole('searchbox').press('Enter');
  },
  '/decks/shared/*': async (page) => {
    await press(page, 'Export');
    await press(page, 'Link');
    await followLinkInDialog(page);
    await page.getByRole('button', { name: 'Play this deck' }).waitFor();
  },
  '/decks/simulate/:deck?': titled('/decks/simulate', 'Simulator'),
  '/position': (page) => go(page, '/position').then(() => page.getByRole('button', { name: 'Share' }).waitFor()),
  '/position/:code': async (page) => {
    await press(page, 'Share');
    await followLinkInDialog(page);
    await page.getByRole('button', { name: 'Play it out' }).waitFor();
  },
  '/online': titled('/online', 'Play online'),
  '/online/table/:id': async (page) => {
    await createTable(page, 'Ann', {});
    await page.getByRole('combobox', { name: 'Bot level' }).waitFor();
  },
  '/online/device/:token': async (page) => {
    await go(page, '/online');
    await press(page, 'Play on another device');
    await followLinkInDialog(page);
    await heading(page, 'Play as Ann?');
  },
};

test('no page is left out of the tour', () => {
  expect(Object.keys(VISITS).sort()).toEqual(pages.map(({ path }) => path).sort());
});

browserTest(
  'every page passes axe, and fits a phone',
  async ({ open }) => {
    const page = await open(`${(await clubWithPage()).url}/#/`);
    for (const [path, visit] of Object.entries(VISITS)) {
      await page.setViewportSize(DESKTOP.viewport);
      await visit(page);
      await expectAccessible(page);
      await page.setViewportSize(PHONE.viewport);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(PHONE.viewport.width);
    }
  },
  600_000,
);
