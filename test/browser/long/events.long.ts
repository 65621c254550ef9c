/** Whole evenings. Pairings are drawn by the server, so each round is played as it comes. */
import Papa from 'papaparse';
import { expect } from 'vitest';
import { ONLINE_GAMES } from '../../../src/server/games/online-game.ts';
import {
  addBot,
  advance,
  arrivesAt,
  backToEvent,
  createEvent,
  fillEventForm,
  join,
  ownSeat,
  standingsOn,
  tableRow,
} from '../club-night.ts';
import { chooseInMenu, savedFile } from '../files.ts';
import { browserTest, expectAccessible, PATIENTLY, PHONE } from '../harness.ts';
import { concede, draftHeading, pickFirstCard, sees } from '../limited-player.ts';
import { clubWithPage, press, restart, SLOWLY } from '../online-players.ts';

// The server loads a game for its first table, which from source can take longer than a page waits.
await ONLINE_GAMES.unlimited();

const ON_PAPER = ['Di', 'Ed', 'Flo', 'Gus'];

async function enterResult(page, button, winner) {
  await button.click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: `${winner} won 1–0` })
    .click();
}

browserTest(
  'nine players with real cards, screens and bots play to a top four, through a drop, a correction and a restart',
  async ({ open }) => {
    const club = await clubWithPage({ tendEveryMs: 200 });
    const org = await open(`${club.url}/#/events`);
    await fillEventForm(org, { Game: 'unlimited', Cut: '4' });
    await org.getByLabel('Best of three').click();
    await expectAccessible(org);
    const event = await createEvent(club, org);
    const wall = await open(`${event.link}/projector`);

    const phones = {};
    for (const name of ['Ann', 'Bo', 'Cy']) {
      const phone = await open(event.link, { device: PHONE });
      if (name !== 'Ann') await press(phone, 'On this screen');
      if (name === 'Bo') await expectAccessible(phone);
      phones[name] = await join(phone, name);
    }
    const { Ann: ann, Bo: bo, Cy: cy } = phones;
    await org.getByPlaceholder('Ann, Bo, Cy').fill(ON_PAPER.join(', '));
    await press(org, 'Add players');
    for (const _ of [1, 2]) await addBot(org);
    await sees(org, '4 rounds of 25 minutes, then a top 4');
    await sees(wall, '9 players');
    for (const page of [org, wall]) await expectAccessible(page);

    const { entrants } = await event.view();
    const namesAt = ({ players }) => players.map((id) => entrants[id - 1].name);
    const boardOf = async (name) => (await event.boards()).find((board) => namesAt(board).includes(name));
    const pair = async (one, other) => {
      if (namesAt(await boardOf(one)).includes(other)) return boardOf(one);
      await chooseInMenu(org, 'Change a pairing', 'Manage');
      await org.getByRole('dialog').getByRole('combobox').first().selectOption(one);
      await org.getByRole('dialog').getByRole('combobox').last().selectOption(other);
      await press(org, 'Seat them');
      await org.getByRole('dialog').waitFor({ state: 'detached' });
      return boardOf(one);
    };
    /** Whoever sits first wins with real cards. On screens, the first person gives up. Bots play their match out. */
    const finishRound = async () => {
      await org.getByRole('option', { name: (await event.view()).round, exact: true }).waitFor({ state: 'attached' });
      for (const board of (await event.boards()).filter(({ players, score }) => players.length > 1 && !score)) {
        const names = namesAt(board);
        const pages = names.flatMap((name) => phones[name] ?? []);
        if (!board.online) await enterResult(org, tableRow(org, board).getByText('Result', { exact: true }), names[0]);
        if (!board.online || pages.length === 0) continue;
        for (const page of pages) await arrivesAt(page, board);
        await concede(pages[0]);
        for (const page of pages) await backToEvent(page);
      }
      await sees(org, 'All results are in.');
    };

    await advance(org, event, 'Start round 1');
    const [onScreens, onPaper] = [await pair('Bo', 'Cy'), await pair('Ann', 'Di')];
    expect([onScreens.online, onPaper.online]).toEqual([true, false]);
    for (const page of [bo, cy]) await arrivesAt(page, onScreens);
    await ownSeat(ann).getByText('against Di').waitFor();
    await ownSeat(ann).getByText(`Table ${onPaper.number}`).waitFor();
    expect(await ownSeat(ann).getByRole('timer').textContent()).toMatch(/^2\d:\d\d$/);
    for (const page of [org, ann, wall]) await expectAccessible(page);

    await restart(club, [org, wall, ann, bo, cy]);
    await chooseInMenu(bo, 'Offer a draw');
    await press(bo, 'Offer a draw');
    await sees(cy, 'You are offered a draw.');
    await expectAccessible(cy);
    await enterResult(ann, ann.getByRole('button', { name: 'Report the result' }), 'Di');
    await press(ann, 'Report this');
    await ownSeat(ann).getByText('Di won 1–0.').waitFor();
    for (const name of ['Manage', 'Correct']) expect(await ann.getByRole('button', { name }).count()).toBe(0);
    await finishRound();
    const played = await boardOf('Bo');

    await advance(org, event, 'Start round 2');
    await finishRound();
    await org.getByRole('combobox', { name: 'Round' }).selectOption('Round 1');
    await tableRow(org, onPaper).getByText('Correct').click();
    await expectAccessible(org);
    await press(org, 'Ann won 1–0');
    await tableRow(org, onPaper).getByText('Ann won 1–0').waitFor();
    await press(cy, 'Drop');
    await press(cy, 'Drop');
    await sees(cy, 'You have dropped.');

    for (const round of ['round 3', 'round 4', 'the semi-finals', 'the final']) {
      await advance(org, event, `Start ${round}`);
      expect(await boardOf('Cy')).toBeUndefined();
      await finishRound();
    }
    await advance(org, event, 'Finish the event');

    const { rounds } = await event.view();
    const winnerAt = (board) => namesAt(board)[board.score ? board.score.wins.indexOf(1) : 0];
    const swissWinners = rounds.slice(0, 4).flatMap(({ boards }) => boards.map(winnerAt));
    const champion = winnerAt(rounds[5].boards[0]);
    await sees(ann, `${champion} won the event`);
    const standings = await standingsOn(ann);
    expect(rounds.map(({ boards }) => boards.length)).toEqual([5, 5, 4, 4, 2, 1]);
    expect(winnerAt(rounds[0].boards.find(({ id }) => id === onPaper.id))).toBe('Ann');
    expect(Object.fromEntries(standings)).toEqual(
      Object.fromEntries(entrants.map(({ name }) => [name, 3 * swissWinners.filter((each) => each === name).length])),
    );
    const topFour = standings.slice(0, 4).map(([name]) => name);
    expect([topFour[0], topFour.toSorted()]).toEqual([champion, rounds[4].boards.flatMap(namesAt).sort()]);
    const csv = Papa.parse(await savedFile(org, () => press(org, 'Standings as CSV')), {
      header: true,
      skipEmptyLines: true,
    });
    expect(csv.data.map(({ Player, Points }) => [Player, Number(Points)])).toEqual(standings);
    await sees(wall, 'Final standings');
    expect(await standingsOn(wall)).toEqual(standings);

    expect(await ann.locator('.deck-link').count()).toBe(0);
    await press(org, 'Show everyone the lists and replays');
    await ann.locator('.deck-link').first().waitFor();
    for (const page of [org, ann, wall]) await expectAccessible(page);
    await ann.locator('.deck-link').first().click();
    await ann.getByRole('dialog').getByText('Leader').first().waitFor();
    await expectAccessible(ann);
    await press(ann, 'Close');
    await press(ann, 'Pairings');
    await ann.getByRole('combobox', { name: 'Round' }).selectOption('Round 1');
    await tableRow(ann, played).getByRole('link', { name: 'Replay' }).click();
    await press(ann, 'Review');
    await ann.getByRole('slider').waitFor();

    await press(org, 'Log');
    for (const line of ['Corrected from: Di won 1–0.', 'Cy dropped.']) await sees(org, line);
    await expectAccessible(org);
    await org.getByRole('link', { name: 'Print' }).click();
    await org.emulateMedia({ media: 'print' });
    await sees(org, 'Final standings');
    expect(await standingsOn(org)).toEqual(standings);
    await expectAccessible(org);
  },
  SLOWLY.timeout,
);

browserTest(
  'two people and two bots draft, build, and keep their decks through the rounds of an event',
  async ({ open }) => {
    const club = await clubWithPage({ tendEveryMs: 200 });
    const org = await open(`${club.url}/#/events`);
    await fillEventForm(org, { Game: 'unlimited', Format: 'Draft', Set: 'JTL' });
    await press(org, 'On screens');
    await org.getByLabel('Best of three').click();
    await expectAccessible(org);
    const event = await createEvent(club, org);
    const pages = [await join(org), await join(await open(event.link, { device: PHONE }), 'Bo')];
    const [, bo] = pages;
    for (const _ of [1, 2]) await addBot(org);

    await advance(org, event, 'Start the draft');
    for (const page of pages) await sees(page, 'Leaders, pick 1');
    for (let heading = await draftHeading(org); heading; heading = await draftHeading(org)) {
      for (const page of pages) await pickFirstCard(page);
      for (const page of pages) await expect.poll(() => draftHeading(page), PATIENTLY).not.toBe(heading);
    }
    const deckOn = async (page) => {
      await page.locator('.builder-bar').waitFor();
      return page
        .locator('.pool-shelf .pool-card[aria-pressed=true]')
        .evaluateAll((all) => all.map((tile) => tile.dataset.answer));
    };
    const decks = [];
    for (const page of pages) {
      await press(page, 'Suggest a deck');
      decks.push(await deckOn(page));
      await page.getByRole('link', { name: 'To the event' }).click();
      await sees(page, 'The draft is over.');
    }
    expect(decks[0].length).toBeGreaterThan(10);
    expect(decks[0]).not.toEqual(decks[1]);
    await expectAccessible(bo);

    for (const round of [1, 2]) {
      await advance(org, event, `Start round ${round}`);
      const boards = await event.boards();
      for (const [index, page] of pages.entries()) {
        await arrivesAt(
          page,
          boards.find(({ players }) => players.includes(index + 1)),
        );
        expect(await deckOn(page)).toEqual(decks[index]);
        await press(page, 'Ready');
      }
      for (const board of boards) {
        const seated = board.players.flatMap((id) => pages[id - 1] ?? []);
        if (seated.length > 0) await concede(seated[0]);
        for (const page of seated) await backToEvent(page);
      }
    }
    await advance(org, event, 'Finish the event');
    await press(org, 'Show everyone the lists and replays');
    await expect.poll(() => bo.locator('.deck-link').count(), PATIENTLY).toBe(4);
    expect((await standingsOn(bo)).map(([, points]) => points)).toEqual([6, 3, 3, 0]);
    await expectAccessible(bo);
  },
  SLOWLY.timeout,
);
