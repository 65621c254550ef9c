/** Sealed, Draft and Trilogy between people. */
import { expect } from 'vitest';
import { ViewUnpacker } from '../../../src/protocol/packed-views.ts';
import { ONLINE_GAMES } from '../../../src/server/games/online-game.ts';
import { draftableIn } from '../../../src/unlimited/limited/boosters.ts';
import { deckCardsIn } from '../../../src/unlimited/limited/pool.ts';
import { browserTest, expectAccessible, PATIENTLY, PHONE } from '../harness.ts';
import { concede, draftHeading, packIn, pickFirstCard, sees } from '../limited-player.ts';
import {
  clickSomethingLit,
  clubWithPage,
  createTable,
  keepPlaying,
  press,
  restart,
  resultOn,
  SLOWLY,
  takeSeat,
} from '../online-players.ts';

// The server loads a game for its first table, which from source can take longer than a page waits.
await ONLINE_GAMES.unlimited();

const NO_CLOCK = { Clock: '3' };

/** Keeps every frame as text, with the views unpacked. */
function listenTo(socket, heard) {
  const unpacker = new ViewUnpacker();
  socket.on('framereceived', ({ payload }) => {
    const [, json = '[]'] = `${payload}`.match(/^4(?:2(?=\["packed")|3\d+)(\[.*)$/s) ?? [];
    const [first, packed] = JSON.parse(json);
    heard.push(packed ? JSON.stringify([first, unpacker.unpack(packed)]) : `${payload}`);
  });
}

/** Ann is at a desk and Bo on a phone. `heard` has all that their sockets receive. */
async function tableOf(open, choices, toggles) {
  const club = await clubWithPage();
  const heard = [[], []];
  const visit = async (seat, address, options) => {
    const page = await open('about:blank', options);
    page.on('websocket', (socket) => listenTo(socket, heard[seat]));
    await page.goto(address);
    return page;
  };
  const ann = await visit(0, `${club.url}/#/online`);
  await ann.getByRole('combobox', { name: 'Game' }).selectOption('unlimited');
  const link = await createTable(ann, 'Ann', choices, toggles);
  const bo = await takeSeat(await visit(1, link, { device: PHONE }), 'Bo');
  return { club, ann, bo, players: [ann, bo], heard };
}

const cardsIn = (packets, set) => {
  const text = packets.join();
  return deckCardsIn({ set, cards: draftableIn(set) }).filter((id) => text.includes(`"${id}"`));
};

const idsOf = (tiles) => tiles.evaluateAll((all) => all.map((tile) => tile.dataset.answer));
const poolOn = (page) => idsOf(page.locator('.pool-shelf .pool-card'));

async function playToTheEnd(players) {
  const stop = await keepPlaying(players, clickSomethingLit);
  const results = await Promise.all(players.map(resultOn));
  await stop();
  expect(results.toSorted()).toEqual(['Defeat', 'Victory']);
  return results.indexOf('Victory');
}

browserTest(
  'two people and six bots draft across a restart of the server, hear of no other pack, and play their decks',
  async ({ open }) => {
    const { club, ann, bo, players, heard } = await tableOf(open, { Format: 'Draft', Set: 'JTL', ...NO_CLOCK });
    await expectAccessible(ann);
    await press(ann, 'Fill the free seats with bots');
    for (const page of players) await sees(page, 'Leaders, pick 1');
    await expectAccessible(bo);
    const shown = [[], []];
    for (let turn = 0; await draftHeading(ann); turn++) {
      const heading = await draftHeading(ann);
      for (const [seat, page] of players.entries()) shown[seat].push(...(await idsOf(packIn(page))));
      await pickFirstCard(ann);
      if (turn === 8) {
        await sees(ann, 'Waiting for Bo');
        await restart(club, players);
        await sees(ann, 'Waiting for Bo');
        await packIn(bo).last().click();
        for (const page of players) await expectAccessible(page);
      }
      await pickFirstCard(bo);
      for (const page of players) await expect.poll(() => draftHeading(page), PATIENTLY).not.toBe(heading);
    }
    for (const [seat, page] of players.entries()) {
      await press(page, 'Suggest a deck');
      // The last card of a pack is never shown in it, but is in the pool.
      const own = new Set([...shown[seat], ...(await poolOn(page))]);
      const cards = cardsIn(heard[seat], 'JTL');
      expect(cards.length).toBeGreaterThan(42);
      expect(cards.filter((id) => !own.has(id))).toEqual([]);
      await press(page, 'Play');
    }

    await ann.getByLabel('Best of three').click();
    await press(ann, 'Play Bo');
    await sees(bo, 'Offers you one game');
    await expectAccessible(bo);
    await press(bo, 'Accept Ann');
    for (const page of players) await sees(page, 'JTL Draft match');
    await expectAccessible(ann);
    for (const page of players) await press(page, 'Ready');
    await playToTheEnd(players);
    await expectAccessible(ann);
    await ann.getByRole('dialog').getByRole('link', { name: 'Back to the draft' }).click();
    await sees(ann, 'Play another drafter');
  },
  SLOWLY.timeout,
);

browserTest('two friends open their packs online, and build anew between games', async ({ open }) => {
  const { ann, bo, players, heard } = await tableOf(open, { Format: 'Sealed', Set: 'ASH' }, ['Best of three']);
  await sees(bo, 'When time is up, a suggested deck is played.');
  await expectAccessible(bo);
  for (const [seat, page] of players.entries()) {
    for (const button of ['Open all six', 'Build your deck', 'Suggest a deck']) await press(page, button);
    expect(cardsIn(heard[seat], 'ASH').sort()).toEqual((await poolOn(page)).sort());
  }
  await press(ann, 'Ready');
  await sees(bo, 'Ann is ready.');
  await expectAccessible(bo);
  await press(bo, 'Ready');
  await concede(ann);
  for (const page of players) await press(page, 'Next game');
  await ann
    .getByRole('button', { name: /^Remove / })
    .first()
    .click();
  await sees(ann, 'Add 1 more');
  await expectAccessible(ann);
  await ann.locator('.pool-shelf .pool-card[aria-pressed=false]').last().click();
  for (const page of players) await press(page, 'Ready');
  await sees(ann, 'Game 2 ·');
});

browserTest(
  'a Trilogy match online: secret bans and picks, and a win with each deck',
  async ({ open }) => {
    const { ann, bo, players } = await tableOf(open, { Format: 'Trilogy', ...NO_CLOCK });
    const decksOf = (page, name) => page.getByRole('region', { name });
    const ban = async (page, place) => {
      await decksOf(page, /’s decks/)
        .getByRole('button')
        .nth(place)
        .click();
      await page.getByRole('button', { name: /^Ban / }).click();
    };
    await ban(ann, 0);
    await sees(bo, 'Ann is ready.');
    expect(await bo.locator('.stamp, .trilogy-deck[aria-pressed=true]').count()).toBe(0);
    await ban(bo, 2);
    const playDecks = async () => {
      for (const page of players) {
        await decksOf(page, 'Your decks').getByText('Banned').waitFor();
        const [deck] = await decksOf(page, 'Your decks').getByRole('button', { disabled: false }).all();
        await deck?.click();
        await expectAccessible(page);
        await page.getByRole('button', { name: /^Play / }).click();
      }
      for (const page of players) await page.locator('.table-screen').waitFor();
    };
    await playDecks();
    const winner = await playToTheEnd(players);
    for (const page of players) await press(page, 'Next game');
    await sees(players[winner], 'You have one deck left');
    await playDecks();
    await concede(players[1 - winner]);
    await sees(ann, `${['Ann', 'Bo'][winner]} won the match`);
  },
  SLOWLY.timeout,
);
