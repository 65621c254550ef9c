import { expect } from 'vitest';
import { loadGame } from '../../../src/table/games.ts';
import { Table } from '../../../src/table/table.ts';
import { twinSunsStarters } from '../../../src/unlimited/decks/starters.ts';
import { browserTest, DESKTOP, expectAccessible, PATIENTLY, PHONE, SCREENS } from '../harness.ts';
import { chooseFromMenu, clubWithPage, createTable, press, restart, takeSeat } from '../online-players.ts';
import { openTable } from '../saved-game.ts';
import { byTouch, playOn } from '../unlimited-player.ts';

const finalTotals = (page) => page.getByRole('list', { name: 'Final totals' }).getByRole('listitem');

browserTest('four play Twin Suns to the end on a phone, and the game can be replayed', async ({ open }) => {
  const page = await open('#/', { device: SCREENS.phone, seed: 1 });
  await page.locator('[data-starter=ts26-blood-brothers]').click();
  const met = await playOn(page, { press: byTouch });
  expect([...met]).toEqual(expect.arrayContaining(['action', 'defender']));
  expect(await finalTotals(page).count()).toBe(4);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Review' }).click();
  await page.getByRole('slider').waitFor();
  await page.getByRole('slider').press('End');
  expect(await page.locator('.rival-tab').count()).toBe(3);
  await expectAccessible(page);
});

/** Played by bots until seat 0 can attack at a table that passes the test. */
async function tableWhere(holds) {
  const game = await loadGame('unlimited');
  const setup = { format: 'twin-suns', decks: twinSunsStarters.map(({ deck }) => deck) };
  const players = [{ name: 'You' }, ...['Gold', 'Green', 'Blue'].map((name) => ({ name, bot: 'easy' }))];
  for (let seed = 0; ; seed++) {
    const table = Table.open(game, { setup, players, seed: `${seed}` });
    while (!table.result) {
      if (table.playBot()) continue;
      if (table.prompt(0).options.some(({ kind }) => kind === 'attack') && holds(table.view(0))) return table;
      table.play(0, { type: 'answer', key: table.suggestion(0, 'easy') });
    }
  }
}

browserTest('every screen shows all seats, reaches every target, and warns of the last phase', async ({ open }) => {
  const busy = await tableWhere(({ round, sides }) => round >= 4 && sides.every(({ units }) => units.length >= 3));
  const ending = await tableWhere(({ lastPhase }) => lastPhase);
  const attack = busy.prompt(0).options.findLast(({ kind }) => kind === 'attack');
  for (const device of Object.values(SCREENS)) {
    const page = await open('#/', { device });
    await openTable(page, busy);
    await page.locator('[data-prompt=action]').waitFor();
    expect((await page.locator('.seam').boundingBox()).height).toBeLessThan(40);
    await expectAccessible(page);
    await page.locator(`[data-answer~="${attack.key}"]`).first().click();
    await page.locator('[data-prompt=defender]').waitFor();
    await expectAccessible(page);
    const inSight = () =>
      page
        .locator('.pickable.target:visible')
        .evaluateAll((cards) => cards.flatMap(({ dataset }) => [dataset.ref, ...(dataset.alike?.split(' ') ?? [])]));
    const reached = new Set(await inSight());
    for (const tab of await page.locator('.rival-tab > [aria-pressed]:visible').all()) {
      await tab.click({ position: { x: 12, y: 8 } });
      for (const ref of await inSight()) reached.add(ref);
    }
    expect([...reached].map(Number).sort()).toEqual(attack.defenders.toSorted());
    await openTable(page, ending);
    await page.locator('.last-phase').waitFor();
    await expectAccessible(page);
    await page.close();
  }
});

browserTest('four play online across a restart, and go on when one concedes', async ({ open }) => {
  const club = await clubWithPage({});
  const ann = await open(`${club.url}/#/online`, { device: SCREENS.phone });
  const link = await createTable(ann, 'Ann', { Format: 'twin-suns' });
  const bo = await takeSeat(await open(link), 'Bo');
  for (const left of [1, 0]) {
    await press(ann, 'Add bot');
    await expect.poll(() => ann.getByRole('button', { name: 'Add bot' }).count(), PATIENTLY).toBe(left);
  }
  // Both stop at the resource that follows the first round, which everyone is asked for at once.
  const inRegroup = (page) => async () =>
    (await page.locator('[data-phase=regroup][data-prompt=resource]').count()) > 0;
  await Promise.all([playOn(bo, { stopAt: inRegroup(bo) }), playOn(ann, { press: byTouch, stopAt: inRegroup(ann) })]);
  await restart(club, [ann, bo]);
  await chooseFromMenu(bo, 'Concede');
  await press(bo, 'Concede');
  await press(bo, 'Watch');
  await ann.locator('.rival-tab.eliminated').filter({ hasText: 'Bo' }).waitFor();
  expect(await ann.locator('.last-phase, .result-dialog').count()).toBe(0);
  await playOn(ann, { press: byTouch });
  for (const page of [ann, bo]) await expect.poll(() => finalTotals(page).count(), PATIENTLY).toBe(4);
  expect(await bo.getByRole('dialog').getByRole('heading').innerText()).toBe('Defeat');
});

const button = (page, name) => page.getByRole('button', { name, exact: true });

browserTest('a position of four is set up in the editor, and played from all sides', async ({ open }) => {
  for (const device of [DESKTOP, PHONE]) {
    const page = await open('#/position', { device });
    await page.locator('.editor-turn').getByText('Twin Suns').click();
    await page.getByRole('region', { name: 'Player 2’s piles' }).getByText('Eliminated').click();
    await page
      .getByRole('region', { name: 'Player 3’s cards in play' })
      .getByRole('button', { name: /Edit Leia/ })
      .click();
    await page.locator('.editor-seam').getByText('Deployed').click();
    await expectAccessible(page);
    await button(page, 'Play it out').click();
    await button(page, 'Play on').click();
    await page.locator('[data-answer~=blast]').waitFor();
    expect(await page.locator('.rival-tab.eliminated').textContent()).toContain('Player 2');
    await expectAccessible(page);
  }
});

browserTest('the home page seats people and bots, and a lesson teaches the counters', async ({ open }) => {
  const page = await open('#/', { device: PHONE, seed: 2 });
  await button(page, 'Twin Suns').click();
  await page.getByRole('dialog').getByText('3 players').click();
  await page.getByRole('combobox', { name: 'Seat 3' }).selectOption('person');
  await expectAccessible(page);
  await button(page, 'Start').click();
  await page.waitForURL(/#\/solo\//);
  await page.locator('.rival-tab').nth(1).waitFor();
  await expectAccessible(page);

  const lesson = await open('#/learn/lesson/three-counters', { device: PHONE });
  await lesson.locator('[data-answer~=blast]').waitFor();
  await expectAccessible(lesson);
  await lesson.locator('[data-answer~=blast]').click();
  await lesson.getByText('Blast knocked Gold out').waitFor();
  await expectAccessible(lesson);
});

browserTest('the builder takes two leaders, but no hero beside a villain', async ({ open }) => {
  const page = await open('#/decks/edit/twinsunsdeck');
  await page.getByRole('combobox', { name: 'Format' }).selectOption('twin-suns');
  const tiles = page.locator('.builder-shelf .card-tiles > li');
  await page.getByRole('searchbox').fill('Faithful Friend');
  await expect.poll(() => tiles.count(), PATIENTLY).toBe(1);
  await tiles.getByRole('button').first().click();
  await page.getByRole('heading', { name: 'Choose a second leader' }).waitFor();
  await expectAccessible(page);
  await page.getByRole('searchbox').fill('Dark Lord of the Sith');
  await page.getByText(/Hidden: Darth Vader/).waitFor();
  await expectAccessible(page);
  expect(await page.locator('.deck-views').innerText()).toContain('0 / 80');
});
