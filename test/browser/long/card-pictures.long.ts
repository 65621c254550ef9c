import { expect } from 'vitest';
import { browserTest, SCREENS } from '../harness.ts';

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
