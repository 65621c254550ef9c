import { expect, test } from 'vitest';
import { loadGame } from '../../../src/table/games.ts';
import { Table } from '../../../src/table/table.ts';
import { starters } from '../../../src/unlimited/decks/starters.ts';
import { given } from '../../../src/unlimited/testing/given.ts';
import { installGames } from '../../../src/web/games.ts';
import { allPages } from '../../../src/web/pages.ts';
import { realms } from '../../../src/web/realms/manifest.ts';
import { unlimited } from '../../../src/web/unlimited/manifest.ts';
import { PASSWORD } from '../../server/club.ts';
import { BOT, YOU } from '../dealt.ts';
import { chooseInMenu } from '../files.ts';
import { browserTest, DESKTOP, expectAccessible, keepPicture, PHONE } from '../harness.ts';
import { pressForUnlimited } from '../home-page.ts';
import { clubWithPage, createTable, press } from '../online-players.ts';
import { openPosition, openTable } from '../saved-game.ts';

const go = (page, path) => page.evaluate((to) => (location.hash = to), path);
const heading = (page, name) => page.getByRole('heading', { name, exact: true }).first().waitFor();
const titled = (path, name) => (page) => go(page, path).then(() => heading(page, name));
const showing = (path, selector) => (page) => go(page, path).then(() => page.locator(selector).first().waitFor());
const follow = (page, name) => page.getByRole('link', { name }).last().click();
const eventPart = (part, selector) => (page) =>
  showing(`${/\/events\/[^/]+/.exec(page.url())[0]}/${part}`, selector)(page);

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

/** You pass with the win on the table, and lose. */
async function missedWin() {
  const racer = { base: { card: 'echo-base', damage: 27 }, units: ['wampa'] };
  const { position } = given(racer, racer);
  const table = Table.open(await loadGame('unlimited'), { start: { position }, players: [YOU, BOT], seed: 'missed' });
  table.play(0, { type: 'answer', key: 'pass' });
  table.play(1, { type: 'answers', keys: ['attack:wampa', '0:echo-base'] });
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
  '/retry/:id/:seat/:place': async (page) => {
    await openTable(page, await missedWin());
    await follow(page, 'Review');
    await follow(page, /^Try again/);
    await page.locator('.coach').waitFor();
  },
  '/match/:id': async (page) => {
    await go(page, '/');
    await pressForUnlimited(page, 'Set up a game');
    await page.getByLabel('Best of three').click();
    await press(page, 'Start');
    await page.locator('[data-prompt]').waitFor();
    await chooseInMenu(page, 'Concede');
    await press(page, 'Concede');
    await follow(page, 'On with the match');
    await heading(page, 'Best of three');
  },
  '/limited': showing('/limited', '.set-shelf'),
  '/limited/:id/:part?': async (page) => {
    await page.getByRole('button', { name: /^Open six/ }).click();
    await page.getByText('Pack 1 of 6').waitFor();
  },
  '/puzzles': showing('/puzzles', '.puzzle-list'),
  '/puzzles/:id': (page) => follow(page, /Next for you/).then(() => page.locator('.coach').waitFor()),
  '/programming': titled('/programming', 'Write a bot'),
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
  '/lab/:question?': showing('/lab', '.lab-questions'),
  '/position': (page) => go(page, '/position').then(() => page.getByRole('button', { name: 'Share' }).waitFor()),
  '/position/:code': async (page) => {
    await press(page, 'Share');
    await followLinkInDialog(page);
    await page.getByRole('button', { name: 'Play it out' }).waitFor();
  },
  '/played-out/:code': async (page) => {
    await press(page, 'Play it out');
    await chooseInMenu(page, 'Share as a link');
    await followLinkInDialog(page);
    await page.getByRole('button', { name: 'Open it at the table' }).waitFor();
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
  '/events': titled('/events', 'Run an event'),
  '/events/:id': async (page) => {
    await press(page, 'Create the event');
    await page.getByPlaceholder('Ann, Bo, Cy').fill('Di, Ed, Flo, Gus');
    await press(page, 'Add players');
    await page.getByRole('button', { name: 'More for Gus' }).waitFor();
  },
  '/events/:id/ticket/:ticket': async (page) => {
    await chooseInMenu(page, 'Give a device', 'More for Gus');
    await followLinkInDialog(page);
    await heading(page, 'Play as Gus?');
  },
  '/events/:id/projector': eventPart('projector', '.projector'),
  '/events/:id/print': eventPart('print', '.sheet'),
  '/account': async (page) => {
    await go(page, '/account');
    await page.getByLabel('Password').fill(PASSWORD);
    await press(page, 'Make my account');
    await heading(page, 'My bots');
  },
  '/account/code/:code': async (page) => {
    await press(page, 'Sign in on another device');
    await followLinkInDialog(page);
    await heading(page, 'Sign in on this device?');
  },
  '/ladder': titled('/ladder', 'Ladder'),
  '/ladder/:name': titled('/ladder/Ann', 'Ann'),
};

test('no page is left out of the tour', () => {
  installGames({ unlimited, realms });
  expect(Object.keys(VISITS).sort()).toEqual(
    allPages()
      .map(({ path }) => path)
      .sort(),
  );
});

browserTest(
  'every page passes axe, and fits a phone',
  async ({ open }) => {
    const page = await open(`${(await clubWithPage()).url}/#/`);
    const faults = [];
    for (const [path, visit] of Object.entries(VISITS)) {
      await page.setViewportSize(DESKTOP.viewport);
      // One page's fault does not hide the next one's.
      const check = async () => {
        await visit(page);
        await expectAccessible(page);
        await page.setViewportSize(PHONE.viewport);
        await keepPicture(page);
        await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
      };
      await check().catch((error) => faults.push(`${path}: ${error.message} ${JSON.stringify(error.actual) ?? ''}`));
    }
    expect(faults).toEqual([]);
  },
  600_000,
);
