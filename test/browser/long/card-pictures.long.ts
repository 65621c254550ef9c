import { expect } from 'vitest';
import { browserTest, expectAccessible, PATIENTLY, SCREENS } from '../harness.ts';
import { openPosition } from '../saved-game.ts';

const QUESTION = { name: 'Which cards would you like?' };

/** A card whose art, where a unit has it, is the only green. */
const STAND_IN = `<svg xmlns="http://www.w3.org/2000/svg" width="716" height="1000">
  <path d="M0 0H716V1000H0Z" fill="#c00"/><path d="M70 150H646V550H70Z" fill="#0c0"/></svg>`;

async function withStandIn(open) {
  const page = await open('#/', { device: SCREENS['small phone'], settings: { cardsChosen: false }, seed: 4 });
  const asked = [];
  await page.route('https://cdn.swu-db.com/**', (route) => {
    asked.push(route.request().url());
    return route.fulfill({ contentType: 'image/svg+xml', body: STAND_IN });
  });
  return { page, asked };
}

browserTest('the first game or deck asks once which cards to show, and only a yes fetches any', async ({ open }) => {
  const ours = await withStandIn(open);
  await ours.page.getByRole('button', { name: 'Play Luke against Vader' }).click();
  await ours.page.getByRole('dialog', QUESTION).waitFor();
  await expectAccessible(ours.page);
  await ours.page.getByRole('button', { name: 'Stardeck’s cards' }).click();
  await ours.page.reload();
  await ours.page.locator('.unlimited .scene').first().waitFor();
  expect(await ours.page.getByRole('dialog', QUESTION).count()).toBe(0);
  expect(ours.asked).toEqual([]);

  const { page, asked } = await withStandIn(open);
  await page.evaluate(() => location.assign('#/decks'));
  await page
    .getByRole('button', { name: 'New deck' })
    .or(page.getByRole('link', { name: 'New deck' }))
    .click();
  await page.getByRole('dialog', QUESTION).waitFor();
  expect(asked).toEqual([]);
  await page.getByRole('button', { name: 'The printed cards' }).click();
  await expect.poll(() => page.locator('.printed.loaded').count(), PATIENTLY).toBeGreaterThan(0);
  await page.evaluate(() => location.assign('#/'));
  await page.getByRole('button', { name: 'Play Luke against Vader' }).click();
  await page.locator('.unlimited .printed-art .loaded').first().waitFor();
  expect(await page.getByRole('dialog', QUESTION).count()).toBe(0);
  const uncovered = await page.locator('.printed-art .loaded').evaluateAll((images) =>
    images.filter((image) => {
      const [art, box] = [image, image.parentElement].map((element) => element.getBoundingClientRect());
      return art.left > box.left || art.top > box.top || art.right < box.right || art.bottom < box.bottom;
    }),
  );
  expect(uncovered).toEqual([]);
});

/** Runs in the page: the names of the faces that cut a line of text, or spill out of their frame. */
function cutFaces(faces) {
  const isCut = (face) => {
    const [name, text] = ['.face-name', '.face-text'].map((part) => face.querySelector(part));
    const lines = text.clientHeight / Number.parseFloat(getComputedStyle(text).lineHeight);
    const spills = (box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 1;
    return spills(face) || spills(name) || Math.abs(lines - Math.round(lines)) > 0.1;
  };
  return faces.filter(isCut).map((face) => face.querySelector('.face-name').textContent);
}

browserTest('faces cut no line of text, and the wordiest large views fit each screen', async ({ open }) => {
  for (const [screen, device] of Object.entries(SCREENS)) {
    const page = await open('#/cards', { device });
    const search = page.getByRole('searchbox', { name: 'Search cards' });
    await page.locator('.card-face').first().waitFor();
    expect(await page.locator('.card-face').evaluateAll(cutFaces), screen).toEqual([]);
    for (const name of ["Luke's Lightsaber", 'Oppo Rancisis', 'Fortress of the Great Mothers', 'Asajj Ventress']) {
      await search.fill(name);
      const tile = page.locator('.card-tiles .card-face', { hasText: name }).first();
      await tile.waitFor();
      expect(await page.locator('.card-face').evaluateAll(cutFaces), screen).toEqual([]);
      await tile.click();
      const { x, y, width, height } = await page.getByRole('dialog').boundingBox();
      expect(Math.min(x, y), `${name}, ${screen}`).toBeGreaterThanOrEqual(0);
      expect(x + width, `${name}, ${screen}`).toBeLessThanOrEqual(device.viewport.width);
      expect(y + height, `${name}, ${screen}`).toBeLessThanOrEqual(device.viewport.height);
      await page.keyboard.press('Escape');
    }
    await page.close();
  }
});

browserTest(
  'a card that is held up fits a low screen with its button, which stays put as the picture comes',
  async ({ open }) => {
    for (const screen of ['small phone', 'phone on its side']) {
      const device = SCREENS[screen];
      const page = await open('#/', { device, settings: { printedCards: true } });
      let deliver = () => {};
      const delivered = new Promise((resolve) => (deliver = resolve));
      await page.route('https://cdn.swu-db.com/**', (route) =>
        delivered.then(() => route.fulfill({ contentType: 'image/svg+xml', body: STAND_IN })),
      );
      await openPosition(page, { hand: ['wampa'] });
      await page.locator('.hand [data-ref]').tap();
      const sheet = page.getByRole('dialog');
      const boxes = () => Promise.all([sheet, sheet.locator('[data-option=play]')].map((part) => part.boundingBox()));
      const [frame, button] = await boxes();
      deliver();
      await sheet.locator('.printed.loaded').waitFor();
      expect(await boxes(), screen).toEqual([frame, button]);
      expect(button.x + button.width, screen).toBeLessThan(frame.x + frame.width);
      expect(frame.y + frame.height, screen).toBeLessThanOrEqual(device.viewport.height);
    }
  },
);
