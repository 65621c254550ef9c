import { expect } from 'vitest';
import { ONLINE_GAMES } from '../../../src/server/games/online-game.ts';
import { readRecord } from '../../../src/table/read-record.ts';
import { withCopies } from '../../../src/unlimited/decks/deck-list.ts';
import { findStarter } from '../../../src/unlimited/decks/starters.ts';
import { swudbJson } from '../../../src/unlimited/decks/write.ts';
import { savedFile } from '../files.ts';
import { browserTest, expectAccessible, PHONE } from '../harness.ts';
import {
  chooseFromMenu,
  clickSomethingLit,
  clubWithPage,
  createTable,
  keepPlaying,
  press,
  restart,
  resultOn,
  SLOWLY,
  seqOf,
  takeSeat,
} from '../online-players.ts';
import { clickSomething } from '../realms-player.ts';

// The server loads a game for its first table, which from source can take longer than a page waits.
await Promise.all(Object.values(ONLINE_GAMES).map((load) => load()));

async function downloaded(page, button) {
  await press(page, button);
  await page.waitForURL(/replays/);
  await page.getByRole('slider').waitFor();
  return readRecord(await savedFile(page, () => chooseFromMenu(page, 'Save the record')));
}

browserTest(
  'four players finish a game of Hydra across a restart of the server',
  async ({ open }) => {
    const club = await clubWithPage();
    const pages = [await open(`${club.url}/#/online`)];
    const link = await createTable(pages[0], 'Ann', { Game: 'realms', Format: 'hydra' });
    for (const name of ['Bo', 'Cy', 'Di']) pages.push(await takeSeat(await open(link, { device: PHONE }), name));
    const stop = await keepPlaying(pages, clickSomething);
    await expect.poll(() => seqOf(pages[0]), SLOWLY).toBeGreaterThan(40);
    await restart(club, pages);

    const results = await Promise.all(pages.map(resultOn));
    await stop();
    const { winners, reason } = (await downloaded(pages[0], 'Review')).progress.result;
    expect([winners.length, reason]).toEqual([2, 'played']);
    expect(results).toEqual(pages.map((_, seat) => (winners.includes(seat) ? 'Victory' : 'Defeat')));
  },
  SLOWLY.timeout,
);

browserTest(
  'two players and a spectator finish a best of three of Unlimited across a restart of the server',
  async ({ open }) => {
    const club = await clubWithPage();
    const ann = await open(`${club.url}/#/online`);
    await ann.getByRole('combobox', { name: 'Game' }).selectOption('unlimited');
    await ann.getByRole('button', { name: 'Your deck' }).click();
    await ann.getByText('Paste a deck').click();
    await ann
      .getByRole('dialog')
      .getByRole('textbox')
      .fill(swudbJson(withCopies(findStarter('sor-darth-vader').list, 'sideboard', 'wampa', 2)));
    await press(ann, 'Use this deck');
    const link = await createTable(ann, 'Ann', {}, ['Best of three']);
    const bo = await open(link, { device: PHONE });
    await bo.getByLabel('Your name').waitFor();
    await expectAccessible(bo);
    await takeSeat(bo, 'Bo');
    const eve = await open(link);
    const players = [ann, bo];

    const stop = await keepPlaying(players, clickSomethingLit);
    await expect.poll(() => seqOf(eve), SLOWLY).toBeGreaterThan(25);
    await restart(club, [...players, eve]);
    const winner = (await resultOn(ann)) === 'Victory' ? 0 : 1;
    expect(await resultOn(eve)).toBe(`${['Ann', 'Bo'][winner]} wins`);
    await stop();

    for (const page of players) await press(page, 'Next game');
    await ann.getByRole('region', { name: 'Sideboard' }).getByRole('button', { name: 'Wampa' }).click();
    await expectAccessible(ann);
    await players[1 - winner].getByLabel('Who starts').selectOption(String(winner));
    for (const page of players) await press(page, 'Ready');
    await eve.getByText('Game 2 ·').waitFor();
    await chooseFromMenu(players[winner], 'Concede');
    await press(players[winner], 'Concede');
    for (const page of players) await press(page, 'Next game').then(() => press(page, 'Ready'));

    const stopAgain = await keepPlaying(players, clickSomethingLit);
    await eve
      .getByRole('dialog')
      .getByText(/won the match. Ann (2 – 1|1 – 2) Bo/)
      .waitFor(SLOWLY);
    await stopAgain();
    const { setup } = await downloaded(eve, 'Review game 2');
    expect([setup.first, setup.decks[0].cards.length]).toEqual([winner, 51]);
    expect((await downloaded(bo, 'Review game 3')).progress.result.reason).toBe('played');
  },
  SLOWLY.timeout,
);
