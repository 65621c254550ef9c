import { expect } from 'vitest';
import { school } from '../../../src/web/realms/lessons/school.ts';
import { browserTest, expectAccessible, PATIENTLY, SCREENS } from '../harness.ts';
import { pressForRealms } from '../home-page.ts';
import { solveLessons } from '../learner.ts';
import { clubWithPage, createTable, keepPlaying, SLOWLY, takeSeat } from '../online-players.ts';
import { clickSomething, playUntil } from '../realms-player.ts';
import { tableAt } from '../realms-positions.ts';
import { openTable, storedRecords } from '../saved-game.ts';
import { byTouch } from '../unlimited-player.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const answer = (page, key) => page.locator(`[data-answer="${key}"]`);
const { laptop, phone } = SCREENS;

browserTest('a Command deck duel with missions is set up and played to the end', async ({ open }) => {
  const page = await open('#/', { device: laptop, seed: 3 });
  await pressForRealms(page, 'Set up a game');
  await page.getByLabel('Commanders').check();
  await page.getByLabel('Commander 1').selectOption('high-admiral-jochum');
  await page.getByText('Cards:').click();
  await page.getByRole('checkbox', { name: 'Missions' }).check();
  await expectAccessible(page);
  await button(page, 'Start').click();
  await page.getByRole('button', { name: /^Commander: ?High Admiral Jochum/ }).waitFor();
  expect(await page.getByRole('button', { name: /^Mission:/ }).count()).toBe(3);
  await expectAccessible(page);
  await playUntil(page, '.result-dialog');
  const [{ setup, steps }] = await storedRecords(page);
  expect(setup).toMatchObject({ commanders: ['high-admiral-jochum', 'random'], missions: true });
  const keys = steps.flatMap(({ answers }) => answers.map(([, key]) => key));
  for (const start of ['mission:', 'splinter:'])
    expect(
      keys.some((key) => key.startsWith(start)),
      start,
    ).toBe(true);
});

browserTest('two people play a challenge online to the end', async ({ open }) => {
  const club = await clubWithPage();
  const host = await open(`${club.url}/#/online`, { device: laptop });
  const link = await createTable(host, 'Ann', { Game: 'realms', Format: 'challenge', Players: '2' });
  const guest = await takeSeat(await open(link, { device: phone }), 'Bo');
  const pages = [host, guest];
  for (const selector of ['.realms-boss-piles .pill', '.result-dialog']) {
    const stop = await keepPlaying(pages, clickSomething);
    for (const page of pages) await page.locator(selector).first().waitFor(SLOWLY);
    await stop();
    for (const page of pages) await expectAccessible(page);
  }
  const [here, there] = await Promise.all(pages.map((page) => page.locator('.final-totals').innerText()));
  expect([here, here]).toEqual([there, expect.stringMatching(/Nemesis Beast/)]);
  expect(await host.locator('.result-dialog h2').innerText()).toMatch(/Victory|Defeat/i);
});

browserTest("the boss's raids can be read, and a win is recorded", async ({ open }) => {
  const page = await open('#/', { device: phone });
  const boss = { authority: 5, devoured: [], newRowLeft: true, lastTurn: [] };
  const extras = { challenge: 'pirates', difficulty: 'veteran' };
  const mine = { hand: [], deck: Array(5).fill('ram'), bases: ['trading-post'] };
  await openTable(page, tableAt([mine], { format: 'challenge', extras, boss, tradeDeck: Array(9).fill('blob-wheel') }));
  await answer(page, 'new-row').click();
  await button(page, 'Deal it').click();
  await answer(page, 'end').click();
  await button(page, 'End turn anyway').click();
  const lines = page.getByRole('region', { name: 'Pirates of the Dark Star: last turn' }).getByRole('listitem');
  await expect
    .poll(() => lines.allInnerTexts(), PATIENTLY)
    .toEqual([
      'Scraps Blob Wheel',
      'Turns up Blob Wheel (Blob, cost 3)',
      'Attacks with 9 combat',
      'Destroys your Trading Post with 4',
      'Hits you for 5 (45 left)',
    ]);
  await expectAccessible(page);
  await playUntil(page, '.result-dialog');
  await page.getByRole('link', { name: 'Home' }).click();
  await button(page, 'Challenge').click();
  await page.getByRole('radio', { name: /Veteran.*beaten/ }).check();
  expect(await page.getByRole('dialog').getByRole('status').innerText()).toContain('Beaten alone in 7 rounds');
  await expectAccessible(page);
});

browserTest('four raids leave the trade row in sight on every screen', async ({ open }) => {
  const page = await open('#/');
  const lines = ['Scraps Imperial Flagship', 'Turns up Siege Fortress (Star Empire, cost 7)', 'Attacks with 14 combat'];
  const raid = (seat) => ({ against: [seat], took: null, revealed: null, lines: [...lines, 'Hits for 14 (36 left)'] });
  const boss = { authority: 100, devoured: [], newRowLeft: true, lastTurn: [0, 1, 2, 3].map(raid) };
  const extras = { challenge: 'pirates', difficulty: 'expert' };
  await openTable(page, tableAt([{ bases: ['trading-post'] }, {}, {}, {}], { format: 'challenge', extras, boss }));
  await page.getByRole('region', { name: 'Pirates of the Dark Star: last turn' }).waitFor();
  const inSight = (cards) =>
    cards.filter((card) => {
      const { left, width, bottom } = card.getBoundingClientRect();
      return card.contains(document.elementFromPoint(left + width / 2, bottom - 6));
    }).length;
  for (const [screen, { viewport }] of Object.entries(SCREENS)) {
    await page.setViewportSize(viewport);
    const cards = page.locator('.realms-market .realms-card');
    await expect.poll(() => cards.evaluateAll(inSight), { message: screen, timeout: 20_000 }).toBe(6);
    await expectAccessible(page);
  }
});

for (const [screen, device] of Object.entries({ laptop, phone })) {
  browserTest(`discounts, tech, a card set aside and a mission are used on a ${screen}`, async ({ open }) => {
    const page = await open('#/', { device });
    const mine = {
      commander: 'biolord-walsh',
      hand: ['freighter', 'corsair', 'brooder', 'sentinel', 'plague-pod', 'scout'],
      deck: ['viper', 'ram'],
      bases: ['unity-warcraft', 'black-market', 'stellar-link', 'trading-post'],
      missions: ['monopolize', 'armada'],
      completed: ['rule'],
      reserved: ['flagship'],
    };
    const rival = {
      commander: 'high-director-valken',
      bases: ['coalition-efficiency', 'coalition-stronghold', 'laser'],
      missions: ['ally', 'unite', 'defend'],
    };
    const row = ['port-cutter', 'lunar-landing', 'warp', 'bio-captain-kalle', 'the-colossus', 'demolisher'];
    await openTable(page, tableAt([mine, rival], { extras: { missions: true }, row, scenario: 'recruiting-drive' }));
    for (const key of ['play:freighter', 'play:corsair', 'play:brooder']) await answer(page, key).click();
    await expect.poll(() => answer(page, 'buy:port-cutter').innerText(), PATIENTLY).toContain('Free');
    await expectAccessible(page);
    for (const key of ['mission:monopolize', 'primary:stellar-link']) await answer(page, key).click();
    await page.getByRole('region', { name: 'The top of your deck' }).waitFor();
    await expectAccessible(page);
    await answer(page, 'deck:viper').click();
    await page.getByText('Set aside').waitFor();
    await page.getByRole('button', { name: /^Mission completed: ?Monopolize/ }).waitFor();
    await page.getByRole('button', { name: 'Destroy 1 outpost' }).click();
    await page.locator('.realms-seat.foe').getByText('Coalition Stronghold').waitFor({ state: 'detached' });
  });
}

browserTest('every Star Realms lesson is solved on a phone by following the pointer', async ({ open }) => {
  const lessons = school.courses.flatMap((course) => course.lessons);
  const page = await open(`#/learn/realms/${lessons[0].id}`, { device: phone, settings: { plainBonuses: false } });
  await solveLessons(page, lessons, byTouch);
});
