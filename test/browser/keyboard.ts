/** Presses Tab until the element has the focus. */
export async function tabTo(page, target) {
  await target.waitFor();
  for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
    if (presses > 200) throw new Error('Tab does not reach it');
    await page.keyboard.press('Tab');
  }
}
