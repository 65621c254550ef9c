/** Unlimited's table as a player meets it: what is in sight, and what a gesture does. */
import { expect } from 'vitest';
import { loadGame } from '../../../src/table/games.ts';
import { Table } from '../../../src/table/table.ts';
import { given } from '../../../src/unlimited/testing/given.ts';
import { drag } from '../click-counter.ts';
import { CROWD } from '../crowded-table.ts';
import { ANN, BO, BOT, unlimitedAt, YOU } from '../dealt.ts';
import { browserTest, DESKTOP, expectAccessible, PATIENTLY, SCREENS } from '../harness.ts';
import { look, pressTwice } from '../hurried.ts';
import { openPosition, openTable } from '../saved-game.ts';

const control = (page, key) => page.locator(`[data-answer~="${key}"]`);
const asked = (page, kind) => page.locator(`.table-screen:not([aria-busy=true]) [data-prompt=${kind}]`).waitFor();
const logged = (page, text) => page.locator('.game-log p', { hasText: text }).first().waitFor({ state: 'attached' });

/** Runs in the page. Lists the options that cannot be hit, and the names and numbers that are cut or covered. */
function whatIsAmiss() {
  const amiss = [];
  const within = (inner, outer) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  for (const option of document.querySelectorAll('[data-option], .pickable.unit > button, .hand .pickable > button')) {
    const box = option.getBoundingClientRect();
    const hit = [0.2, 0.5, 0.8].every((share) =>
      option.contains(document.elementFromPoint(box.x + box.width * share, box.y + box.height * share)),
    );
    if (!hit || !within(box, new DOMRect(0, 0, innerWidth, innerHeight)) || Math.min(box.width, box.height) < 28)
      amiss.push(`cannot hit ${option.ariaLabel ?? option.textContent}`);
  }
  for (const tile of document.querySelectorAll('.card-tile')) {
    // Measured upright.
    tile.parentElement.style.rotate = '0deg';
    const lettersOf = (part) => {
      const range = document.createRange();
      range.selectNodeContents(part);
      const { left, right, top, bottom, height } = range.getBoundingClientRect();
      const leading = Math.min(height, Number.parseFloat(getComputedStyle(part).fontSize)) * 0.2;
      return { left, right, top: top + leading, bottom: bottom - leading };
    };
    const parts = [...tile.querySelectorAll('.tile-name, .tile-stat, .tile-cost')];
    const others = [...tile.querySelectorAll('.tile-stat, .tile-badge, .pick-preview, .strip, .worn')];
    for (const part of parts) {
      const covered = others.some((other) => other !== part && overlap(lettersOf(part), other.getBoundingClientRect()));
      const tiny = Number.parseFloat(getComputedStyle(part).fontSize) < 9;
      if (covered || tiny || !within(lettersOf(part), tile.getBoundingClientRect()))
        amiss.push(`cannot read ${part.textContent} of ${tile.textContent}`);
    }
    tile.parentElement.style.rotate = '';
  }
  return amiss;
}

for (const [screen, device] of Object.entries(SCREENS)) {
  browserTest(
    `eight units a side in each arena, and nine cards in hand, are all in sight on a ${screen}`,
    async ({ open }) => {
      const page = await open('#/', { device });
      await openPosition(page, ...CROWD);
      await page.evaluate(() => document.fonts.ready);
      expect(await page.locator('.unit .tile-name').count()).toBe(32);
      expect(await page.locator('[data-option~=attack]').count()).toBe(14);
      expect(await page.locator('.hand [data-ref]').count()).toBe(9);
      expect(await page.evaluate(whatIsAmiss)).toEqual([]);
      await expectAccessible(page);

      await control(page, 'attack:wampa').click();
      await asked(page, 'defender');
      expect([await page.locator('.target').count(), await page.locator('.pick-preview').count()]).toEqual([9, 9]);
      expect(await page.evaluate(whatIsAmiss)).toEqual([]);
      await expectAccessible(page);

      // Two triggers to order, listed beside or above the hand.
      const [mine, theirs] = CROWD;
      const droid = 'r2-d2-ignoring-protocol';
      await openPosition(
        page,
        { ...mine, units: [{ card: droid, upgrades: ['devotion'] }, ...mine.units.slice(3, 10)] },
        { ...theirs, units: theirs.units.slice(2, 10) },
      );
      await control(page, `attack:${droid}`).click();
      await control(page, '1:command-center').click();
      await asked(page, 'trigger');
      expect(await page.evaluate(whatIsAmiss)).toEqual([]);
    },
  );
}

browserTest(
  'like tokens share a tile, a piloted leader unit is crowned, and a box that scrolls says so',
  async ({ open }) => {
    const page = await open('#/', { device: SCREENS['small phone'] });
    const leader = 'luke-skywalker-hero-of-yavin';
    const droids = [...Array(6).fill('battle-droid'), { card: 'battle-droid', exhausted: true }];
    await openPosition(
      page,
      { leader, units: [...droids, { card: 'alliance-x-wing', upgrades: [leader] }] },
      { units: Array(26).fill('wampa') },
    );
    expect(await page.locator('.near .ground .tile-name').allTextContents()).toEqual([
      '6× Battle Droid',
      'Battle Droid',
    ]);
    expect(await page.locator('.near .space .crown').count()).toBe(1);
    expect(await page.locator('.far .tiles-more').innerText()).toContain('26 units');
    await control(page, 'attack:battle-droid').tap();
    await control(page, '1:wampa#26').tap();
    await logged(page, 'Battle Droid is defeated');
    expect(await page.locator('.near .ground .tile-name').allTextContents()).toEqual([
      '5× Battle Droid',
      'Battle Droid',
    ]);
  },
);

browserTest('a double click never resources two cards', async ({ open }) => {
  const page = await open('#/', { hurried: true });
  const resources = () => page.locator('.near .resources').getAttribute('aria-label');
  const cards = page.locator('.hand [data-ref]');
  await openTable(page, await unlimitedAt('resource', [YOU, BOT]));
  await pressTwice(cards.nth(2));
  expect([await page.locator('.hand .picked').count(), await resources()]).toEqual([1, '0/0 resources ready']);
  await pressTwice(cards.nth(3));
  await pressTwice(page.getByRole('button', { name: 'Resource both' }));
  await asked(page, 'action');
  expect([await cards.count(), await resources()]).toEqual([4, '2/2 resources ready']);

  // With nothing to play, the next round's regroup comes at once, and its hand lies under the second click.
  await openPosition(page, {
    hand: ['at-st', 'at-st', 'at-st'],
    deck: ['at-st*9'],
    resources: 0,
    leader: { card: 'luke-skywalker-faithful-friend', epicUsed: true },
    units: ['wampa'],
  });
  await look(page);
  await control(page, 'pass').click();
  await asked(page, 'resource');
  await pressTwice(cards.nth(2));
  await asked(page, 'action');
  expect([await cards.count(), await resources()]).toEqual([4, '1/1 resources ready']);
});

browserTest(
  'cards are dragged to play and to attack, and a drag that is let go elsewhere does nothing',
  async ({ open }) => {
    const page = await open('#/');
    await openPosition(
      page,
      { hand: ['wampa', 'academy-training'], units: ['battlefield-marine'] },
      { units: ['death-star-stormtrooper'] },
    );
    const unit = (name) => page.locator('.unit', { hasText: name });
    await drag(control(page, 'play:wampa'), page.locator('.prompt-text'));
    await drag(unit('Marine'), page.locator('.seam'), {
      beforeDrop: () => page.locator('.pick-preview').first().waitFor(),
    });
    await asked(page, 'action');
    expect(await page.locator('.game-log p').count()).toBe(0);

    await drag(control(page, 'play:wampa'), page.locator('.near .ground'));
    await unit('Wampa').waitFor();
    await asked(page, 'action');
    await drag(control(page, 'play:academy-training'), unit('Marine'));
    await unit('Marine').getByText('Academy Training').waitFor();
    await asked(page, 'action');
    await drag(unit('Marine'), unit('Stormtrooper'));
    await logged(page, 'Death Star Stormtrooper is defeated');
  },
);

browserTest('against a bot, what has one answer is not asked, and Undo can still go back past it', async ({ open }) => {
  const page = await open('#/');
  const leader = { card: 'luke-skywalker-faithful-friend', exhausted: true, epicUsed: true };
  await openPosition(
    page,
    { leader, hand: ['auzituck-liberator-gunship'], units: ['wampa'] },
    { units: ['tieln-fighter'] },
  );
  await control(page, 'attack:wampa').click();
  await logged(page, '4 damage');
  await control(page, 'play:auzituck-liberator-gunship').click();
  await asked(page, 'defender');
  expect(await control(page, 'no').count()).toBe(1);
  await control(page, '1:tieln-fighter').click();
  await asked(page, 'resource');

  await page.getByRole('button', { name: 'Undo' }).click();
  await asked(page, 'action');
  expect(await page.locator('[data-option]').allTextContents()).toEqual([
    expect.stringMatching(/^Pass ends the round/),
  ]);
  await page.getByRole('button', { name: 'Undo' }).click();
  await control(page, 'play:auzituck-liberator-gunship').waitFor();
});

browserTest(
  'a search and its play are one pick, a second unique warns, and a division survives a reload',
  async ({ open }) => {
    const page = await open('#/');
    await openPosition(page, { hand: ['u-wing-reinforcement'], deck: ['wampa', 'repair*9'] });
    await control(page, 'play:u-wing-reinforcement').click();
    await control(page, '0:wampa').click();
    await page.locator('.near .unit', { hasText: 'Wampa' }).waitFor();

    const han = 'han-solo-reluctant-hero';
    await openPosition(page, { hand: [han, 'devastator-hunting-the-rebellion'], units: [han] }, { units: ['at-st'] });
    await control(page, `play:${han}`).click();
    await page.getByRole('dialog').getByText('you already control one').waitFor();
    await page.keyboard.press('Escape');

    await control(page, 'play:devastator-hunting-the-rebellion').click();
    await control(page, '1:echo-base').click();
    await control(page, '1:at-st').click();
    await page.reload();
    await page.getByText('2 left').waitFor();
    await page.getByRole('button', { name: 'All here' }).click();
    await page.getByRole('button', { name: 'Confirm' }).click();
    await expect
      .poll(() => page.locator('.far :is(.health, .base-life)').allTextContents(), PATIENTLY)
      .toEqual(['29/30', '4/7']);
  },
);

browserTest('a unit’s Base button attacks the base, and a gift to the opponent asks first', async ({ open }) => {
  const page = await open('#/');
  await openPosition(page, { units: ['wampa'] }, { units: ['at-st'] });
  await page.getByRole('button', { name: 'Attack the base with Wampa' }).click();
  await logged(page, '4 damage to Bot');

  await openPosition(page, { hand: ['academy-training'] }, { units: ['at-st'] });
  await control(page, 'play:academy-training').click();
  await page.getByRole('dialog').getByText('it would strengthen an opponent’s').waitFor();
});

browserTest('turning the table flashes nothing', async ({ open }) => {
  const page = await open('#/');
  const { position } = given({ base: { damage: 20 }, units: [{ card: 'wampa', damage: 2 }] }, { units: ['at-st'] });
  await openTable(
    page,
    Table.open(await loadGame('unlimited'), { start: { position }, players: [ANN, BO], seed: 'turn', sandbox: true }),
  );
  await control(page, 'pass').click();
  await page.locator('.player-bar.near', { hasText: 'Bo' }).waitFor();
  expect(await page.locator('.damage-flash').count()).toBe(0);
  await control(page, 'attack:at-st').click();
  await control(page, '0:wampa').click();
  await page.locator('.player-bar.near', { hasText: 'Ann' }).waitFor();
  expect(await page.locator('.unit', { hasText: 'AT-ST' }).locator('.damage-flash').textContent()).toBe('−4');
});

for (const reducedMotion of ['no-preference', 'reduce']) {
  browserTest(`damage is shown on the card that took it (motion: ${reducedMotion})`, async ({ open }) => {
    const page = await open('#/', { device: { ...DESKTOP, reducedMotion } });
    await openPosition(page, { units: ['wampa'] }, { base: { damage: 20 } });
    await page.evaluate(() => {
      window.shown = { flashes: [], flights: [] };
      new MutationObserver(() => {
        for (const flash of document.querySelectorAll('.damage-flash'))
          shown.flashes.push(
            `${flash.closest('.pickable').querySelector('button').ariaLabel.split('.')[0]} ${flash.closest('.far') ? 'far' : 'near'} ${flash.textContent}`,
          );
      }).observe(document.body, { childList: true, subtree: true });
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...given) {
        if (this.matches('.unit > .drawing')) shown.flights.push(this.querySelector('.tile-name').textContent);
        return animate.apply(this, given);
      };
    });
    await control(page, 'attack:wampa').click();
    await logged(page, '4 damage');
    const { flashes, flights } = await page.evaluate(() => window.shown);
    expect([...new Set(flashes)]).toEqual(['Echo Base far −4']);
    expect(flights).toEqual(reducedMotion === 'reduce' ? [] : ['Wampa']);
  });
}
