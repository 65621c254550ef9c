/** Each mechanic of the later sets, played by pressing what is on the page, and seen to have happened there. */
import { expect } from 'vitest';
import { browserTest, DESKTOP, expectAccessible, PHONE } from '../harness.ts';
import { openPosition } from '../saved-game.ts';

function playerAt(page) {
  const card = (name) => page.locator('.pickable').getByRole('button', { name: new RegExp(`^${name}`) });
  return {
    card,
    start: (first, second) => openPosition(page, first, second),
    look: () => expectAccessible(page),
    see: (selector, text) => page.locator(selector).filter({ hasText: text, visible: true }).first().waitFor(),
    /** Takes the option with this key, on the card's sheet if one opens. */
    async pick(key) {
      const seq = await page.locator('.table-screen').getAttribute('data-seq');
      await page.locator(`[data-answer~="${key}"]`).last().click();
      const onSheet = page.getByRole('dialog').locator(`[data-answer="${key}"]`);
      const movedOn = page.locator(`.table-screen:not([data-seq="${seq}"])`);
      await onSheet.or(movedOn).first().waitFor();
      if (await onSheet.isVisible()) await onSheet.click();
      await movedOn.waitFor();
    },
  };
}

const MECHANICS = {
  async Piloting({ start, card, see, look }, page) {
    await start({ hand: ['clone-pilot'], units: ['alliance-x-wing'] });
    await card('Clone Pilot').click();
    expect(await page.getByRole('dialog').locator('[data-option=play]').count()).toBe(2);
    await look();
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /as a pilot/ })
      .click();
    await see('.space .strip', 'Clone Pilot');
  },
  async Smuggle({ start, pick, see, look }) {
    await start({ hand: ['wampa'], resources: { ready: 8, cards: ['nite-owl-skirmisher', 'repair*7'] } });
    await see('.loose-from', 'Your resources');
    await look();
    await pick('play:nite-owl-skirmisher:smuggle');
    await see('.unit', 'Nite Owl Skirmisher');
  },
  async Capture({ start, pick, see, look }) {
    await start({ hand: ['take-captive'], units: ['wampa'] }, { units: ['at-st'] });
    await pick('play:take-captive');
    await see('.near .strip.captive', 'AT-ST');
    await look();
  },
  async 'Indirect damage'({ start, pick, card, see, look }, page) {
    await start({ hand: ['devastator-hunting-the-rebellion'] }, { units: ['at-st'] });
    await pick('play:devastator-hunting-the-rebellion');
    for (const name of ['AT-ST', 'AT-ST', 'AT-ST']) await card(name).click();
    await page.locator('.command.far .base').click();
    await see('.points-left', '0 left');
    await look();
    await page.getByRole('button', { name: 'Confirm' }).click();
    await see('.far .unit .health', '4/7');
    await see('.command.far .base-life', '29/30');
  },
  async Exploit({ start, pick, see, look }) {
    await start({ hand: ['separatist-super-tank'], units: ['wampa', 'at-st'] });
    await pick('play:separatist-super-tank');
    await see('.prompt-hint', 'Costs 11');
    await pick('0:wampa');
    await see('.prompt-hint', /Costs 9.*Wampa −2/);
    await see('.hand :is(.face-cost, .tile-cost)', '9');
    await look();
    await pick('done');
    await see('.near .resources', '11/20');
  },
  async 'The Force'({ start, pick, see, look }, page) {
    await start({ hand: ['ki-adi-mundi-we-must-push-on'], force: true });
    await see('.near .marker', 'The Force');
    await pick('play:ki-adi-mundi-we-must-push-on');
    await look();
    await pick('yes');
    expect([await page.locator('.marker').count(), await page.locator('.hand [data-ref]').count()]).toEqual([0, 2]);
  },
  async Naming({ start, pick, see, look }, page) {
    await start({ hand: ['regional-governor'] });
    await pick('play:regional-governor');
    await page.getByRole('searchbox').fill('wamp');
    await look();
    await page.keyboard.press('Enter');
    await page.locator('.near .effects').click();
    await see('[role=dialog]', 'Wampa');
    await page.keyboard.press('Escape');
  },
  async Plot({ start, pick, see, look }) {
    await start({ resources: { ready: 12, cards: ['hondo-ohnaka-you-better-hurry', 'repair*11'] } });
    await pick('deploy:luke-skywalker-faithful-friend');
    await look();
    await pick('play:hondo-ohnaka-you-better-hurry');
    await see('.unit', 'Hondo Ohnaka');
  },
  async Disclose({ start, pick, see, look }) {
    await start({ hand: ['charged-with-treason', 'wampa', 'wampa'] }, { units: ['at-st'] });
    await pick('play:charged-with-treason');
    await pick('0:wampa');
    await look();
    await pick('0:wampa');
    await see('.far .unit .health', '2/7');
  },
  async Credits({ start, pick, see, look }) {
    await start({ hand: ['battlefield-marine'], credits: 2, resources: 3 });
    await see('.near .marker', '2 Credits');
    await pick('play:battlefield-marine');
    await look();
    await pick('1');
    await see('.near .marker', '1 Credit');
    await see('.near .resources', '2/3');
  },
  async 'Support and Advantage'({ start, pick, see, look, card }) {
    await start({ hand: ['honorable-nite-owl'], units: [{ card: 'wampa', upgrades: ['advantage'] }] });
    await card('Wampa.*with Advantage').locator('..').locator('.tile-badge.advantage').waitFor();
    await pick('play:honorable-nite-owl');
    await look();
    await pick('0:wampa');
    await see('.pick-preview', '−6');
    await look();
  },
  async 'Fortify and Weakness'({ start, pick, see, look, card }, page) {
    await start({ hand: ['military-academy', 'ravage'] }, { units: ['at-st'] });
    await pick('play:military-academy');
    await card('Echo Base.*with Military Academy').waitFor();
    await pick('play:ravage');
    for (const name of ['AT-ST', 'AT-ST']) await card(name).click();
    await page.getByRole('button', { name: 'Confirm' }).click();
    await see('.far .tile-badge.weakness', '2');
    await see('.far .unit .power.lowered', '4');
    await look();
  },
};

for (const [where, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  browserTest(
    `each mechanic can be played and seen on a ${where}`,
    async ({ open }) => {
      const page = await open('#/', { device });
      for (const [name, play] of Object.entries(MECHANICS)) {
        await play(playerAt(page), page).catch((cause) => {
          throw new Error(`${name}: ${cause.message}`, { cause });
        });
      }
    },
    600_000,
  );
}
