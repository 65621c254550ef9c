/** The page's side of what test/server/faults.test.ts holds the server to. One player has a browser; the rest, sockets. */
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { ONLINE_GAMES } from '../../../src/server/games/online-game.ts';
import { withCopies } from '../../../src/unlimited/decks/deck-list.ts';
import { findStarter } from '../../../src/unlimited/decks/starters.ts';
import { swudbJson } from '../../../src/unlimited/decks/write.ts';
import { seated, TERMS, until } from '../../server/club.ts';
import { browserTest, expectAccessible, PATIENTLY, PHONE } from '../harness.ts';
import { sees } from '../limited-player.ts';
import { chooseFromMenu, clubWithPage, pageOf, press, resultOn } from '../online-players.ts';

// The server loads a game for its first table, which from source can take longer than a page waits.
await Promise.all(Object.values(ONLINE_GAMES).map((load) => load()));

const DUEL = { game: 'realms', variant: {}, clock: { allowance: 600, bank: 600 } };
const CONCEDE = { type: 'concede' };
const routeOf = (table) => `/online/table/${table}`;
const goTo = (page, route) => page.evaluate((hash) => location.assign(`#${hash}`), route);

/** A duel in which each has had a turn, with `mover` to move. */
async function begun(club, terms) {
  const { players, table } = await seated(club, { ...DUEL, ...terms });
  const [mover, waiter] = players[0].keys().length > 0 ? players : players.toReversed();
  for (const player of [mover, waiter]) await player.answer('end');
  await until(() => expect(mover.keys()).toContain('end'));
  return { mover, waiter, table };
}

const nameOf = ({ view }) => view.names[view.seat];

browserTest(
  'another page tells of a game that has started, and one that never began is called off',
  async ({ open }) => {
    const club = await clubWithPage();
    const { mover, waiter, table } = await begun(club);
    await mover.move(CONCEDE);
    const page = await pageOf(open, club, mover, routeOf(table), { device: PHONE });
    await press(page, 'Rematch');
    await sees(page, 'Rematch offered.');
    await goTo(page, '/');
    await waiter.at('rematch');
    const alerts = page.getByRole('complementary', { name: 'Online games' });
    await alerts.getByText(nameOf(waiter)).waitFor();
    await waiter.sees({ rematch: expect.any(String) });
    await waiter.watch(waiter.view.rematch);
    if (waiter.keys().length > 0) await waiter.answer('end');
    await sees(alerts, `It is your move against ${nameOf(waiter)}. Your clock is running.`);
    expect(await page.title()).toContain('your move');
    await expectAccessible(page);
    await alerts.getByRole('link', { name: 'Go to the game' }).click();
    await page.locator('.table-screen').waitFor();

    const brief = await waiter.ask('create', { terms: { ...TERMS, ...DUEL, clock: { allowance: 1, bank: 0 } } });
    await mover.ask('sit', brief);
    await goTo(page, routeOf(brief.table));
    await sees(page, 'The game was called off, as not everyone had made a move.');
  },
);

browserTest('in Hydra an absent teammate’s seat goes to a bot, and Concede speaks of the team', async ({ open }) => {
  const club = await clubWithPage({ claimAfterMs: 0 });
  const { players, table } = await seated(club, { ...DUEL, variant: { format: 'hydra', players: 4 } });
  const page = await pageOf(open, club, players[0], routeOf(table));
  players[1].socket.close();
  await sees(page, 'Bo has left the table.');
  expect(await page.getByText('Play on without them').count()).toBe(0);
  await expectAccessible(page);
  await press(page, 'Let a bot take the seat');
  await sees(page, 'bot playing');
  expect(players[0].view.phase).toBe('playing');
  await chooseFromMenu(page, 'Concede');
  await sees(page, 'This ends the game for your whole team');
});

browserTest(
  'a sideboard is kept as it is made, marked, checked at once, and Ready can be withdrawn',
  async ({ open }) => {
    const club = await clubWithPage();
    const deck = swudbJson(withCopies(findStarter('sor-luke-skywalker').list, 'sideboard', 'wampa', 2));
    const { ann, bo, table } = await seated(
      club,
      { ...DUEL, game: 'unlimited', variant: { format: 'eternal' }, bestOf: 3 },
      [deck, deck],
    );
    await ann.move(CONCEDE);
    const page = await pageOf(open, club, ann, routeOf(table));
    const pile = (name) => page.getByRole('region', { name, exact: true });
    const marks = async () => {
      await pile('Deck').waitFor();
      return pile('Deck').locator('.came-in, .went-out').allTextContents();
    };
    await press(page, 'Next game');
    await pile('Deck').getByRole('button').first().click();
    await page.locator('.sideboard-problem').waitFor();
    expect(await page.getByRole('button', { name: 'Ready' }).isDisabled()).toBe(true);
    await expectAccessible(page);
    await page.reload();
    await press(page, 'Next game');
    expect(await marks()).toEqual(['−1']);
    await pile('Sideboard').getByRole('button', { name: 'Wampa' }).click();
    await press(page, 'See the last game');
    await press(page, 'Next game');
    expect(await marks()).toEqual(['−1', '+1']);
    await press(page, 'Ready');
    await bo.sees({ seats: [{ ready: true }, {}] });
    await press(page, 'Not ready after all');
    await bo.sees({ seats: [{ ready: false }, {}] });
    expect(ann.view.between.deck.sideboard).toContainEqual({ id: 'wampa', count: 1 });
  },
);

browserTest('a take-back shows all that it undoes, and its asker hears of a refusal', async ({ open }) => {
  const club = await clubWithPage();
  const { mover, waiter, table } = await begun(club);
  await mover.answer('end');
  await until(() => expect(waiter.keys()).toContain('end'));
  await waiter.answer(waiter.keys().find((key) => key.startsWith('play')));
  const page = await pageOf(open, club, mover, routeOf(table));
  await press(page, 'Take back');
  expect(await page.getByRole('alert').textContent()).toMatch(
    new RegExp(`All this is undone:.*${nameOf(waiter)} plays`),
  );
  await expectAccessible(page);
  await waiter.sees({ takeBack: {} });
  await waiter.at('answer-take-back', { id: waiter.view.takeBack.id, agree: false });
  // Above the board, and in the log.
  await expect
    .poll(
      () =>
        page
          .getByText(`${nameOf(waiter)} refuses your take-back.`)
          .filter({ visible: true })
          .count(),
      PATIENTLY,
    )
    .toBe(2);
});

browserTest(
  'a claim, a match given up between games and a fallen flag each read as what they are',
  async ({ open }) => {
    const club = await clubWithPage({ claimAfterMs: 0 });
    const claimed = await begun(club);
    const page = await pageOf(open, club, claimed.mover, routeOf(claimed.table));
    claimed.waiter.socket.close();
    await press(page, 'Claim the win');
    await sees(page.getByRole('dialog'), 'left the table, and the win was claimed.');
    expect([await resultOn(page), await page.getByText('out of time').count()]).toEqual(['Victory', 0]);

    const [ann, cy] = [claimed.mover, await club.guest('Cy')];
    const meet = async (terms) => {
      const { table } = await cy.ask('create', { terms: { ...TERMS, ...DUEL, ...terms } });
      await ann.ask('sit', { table });
      for (const player of [ann, cy]) await player.watch(table);
      return table;
    };
    const given = await meet({ bestOf: 3 });
    await ann.move(CONCEDE);
    await cy.at('leave');
    await goTo(page, routeOf(given));
    await sees(page.getByRole('dialog'), 'Cy gave up the match.');
    expect(await resultOn(page)).toBe('Victory');
    await expectAccessible(page);

    await goTo(page, '/online');
    await meet({ clock: { allowance: 1, bank: 0 } });
    for (const player of [ann, cy]) player.socket.close();
    await sees(page.getByRole('region', { name: 'My finished games' }), 'Called off');
    expect(await page.getByRole('link', { name: 'Your move' }).count()).toBe(0);
  },
);

browserTest(
  'on a phone the clocks cover nothing, and unread chat is marked there and in My games',
  async ({ open }) => {
    const club = await clubWithPage();
    const { mover, waiter, table } = await begun(club);
    await waiter.at('chat', { text: 'Good luck' });
    const page = await pageOf(open, club, mover, '/online', { device: PHONE });
    await sees(page.getByRole('region', { name: 'My games' }), '1 new message');
    await expectAccessible(page);
    await goTo(page, routeOf(table));
    await sees(page.getByRole('button', { name: /^Log/ }), '1 new');
    const boxesOf = async (locator) => Promise.all((await locator.all()).map((each) => each.boundingBox()));
    const [clocks, names] = [await boxesOf(page.getByRole('timer')), await boxesOf(page.locator('.realms-who'))];
    const overlap = (a, b) =>
      a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
    expect([clocks.length, names.length]).toEqual([2, 2]);
    expect(clocks.filter((clock) => names.some((name) => overlap(clock, name)))).toEqual([]);
    await expectAccessible(page);
    await page.getByRole('button', { name: /^Log/ }).click();
    await page.locator('.unread').waitFor({ state: 'detached' });
  },
);

browserTest(
  'the lobby remembers its form, pairs by it, and says what is wrong for only as long as it is',
  async ({ open }) => {
    const club = await clubWithPage();
    const [ann, bo] = [await club.guest('Ann'), await club.guest('Bo')];
    const page = await pageOf(open, club, ann, '/online');
    const list = (name) => page.getByRole('combobox', { name });
    await page.getByLabel('Your name').fill('Annie');
    await list('Game').selectOption('unlimited');
    await list('Clock').selectOption('1');
    await page.getByLabel('Best of three').click();
    await page.getByRole('button', { name: 'Your deck' }).click();
    await page.getByText('Paste a deck').click();
    await page
      .getByRole('dialog')
      .getByRole('textbox')
      .fill(swudbJson({ ...findStarter('sor-darth-vader').list, name: 'Old Vader' }));
    await press(page, 'Use this deck');
    await page.reload();
    await sees(page, 'Old Vader');
    expect([await page.getByLabel('Your name').inputValue(), await list('Clock').inputValue()]).toEqual(['Annie', '1']);

    await list('Format').selectOption('premier');
    await press(page, 'Quick match');
    expect((await page.getByRole('alert').boundingBox()).height).toBeLessThan(100);
    await expectAccessible(page);
    await list('Format').selectOption('open');
    await page.getByRole('alert').waitFor({ state: 'detached' });
    await press(page, 'Quick match');
    await sees(page, 'Best of three · 20 s a move + 3 min');
    await expectAccessible(page);
    await press(page, 'Cancel');
    await page.getByRole('button', { name: 'Quick match' }).waitFor();
    expect((await ann.ask('inbox')).tables).toEqual([]);

    const { table } = await bo.ask('create', { terms: { ...TERMS, game: 'realms', variant: { players: 3 } } });
    await goTo(page, routeOf(table));
    await page.getByRole('button', { name: 'Take this seat' }).first().click();
    await sees(page, '(you)');
    await bo.ask('unseat', { table, seat: 1 });
    await sees(page, 'The host has taken your seat at this table away.');
  },
);

browserTest('a dead connection shows before the socket gives up, and an error goes with its game', async ({ open }) => {
  const club = await clubWithPage();
  const { mover, waiter, table } = await begun(club);
  const page = await pageOf(open, club, mover, routeOf(table));
  await page.locator('.clock.running:visible').waitFor();
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    // The present line carries nothing more. The next one garbles a take-back, so that the server refuses it.
    const lines = [];
    WebSocket.prototype.send = function (message) {
      lines.push(this);
      if (this !== lines[0]) send.call(this, message.replace('ask-take-back', 'ask-for-nothing'));
    };
  });
  await sees(page, 'The server is not answering.');
  await page.getByText('Reconnecting…').waitFor({ state: 'detached' });
  await press(page, 'Take back');
  await page.locator('.online-failure').waitFor();
  await waiter.move(CONCEDE);
  await sees(page.getByRole('dialog'), 'Victory');
  expect(await page.locator('.online-failure').count()).toBe(0);
});

browserTest('the lobby’s form of version 1 still opens', async ({ open }) => {
  const page = await open(`${(await clubWithPage()).url}/#/online`);
  const sample = readFileSync(new URL('../../../src/web/online/samples/setups-1-online.json', import.meta.url), 'utf8');
  await page.evaluate((setups) => localStorage.setItem('stardeck.setups', setups), sample);
  await page.reload();
  await sees(page, 'Wampas');
  const values = (...names) =>
    Promise.all(names.map((name) => page.getByRole('combobox', { name }).first().inputValue()));
  expect([await values('Format', 'Clock'), await page.getByLabel('Public').isChecked()]).toEqual([
    ['eternal', '2'],
    false,
  ]);
  await goTo(page, '/events');
  await sees(page, 'Run an event');
  expect(await values('Format', 'Set')).toEqual(['Draft', 'JTL']);
});
