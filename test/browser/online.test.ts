import { expect } from 'vitest';
import { savedFile } from './files.ts';
import { browserTest, expectAccessible, PHONE } from './harness.ts';
import { chooseFromMenu, clubWithPage, press, SLOWLY } from './online-players.ts';

async function reportFrom(page) {
  await chooseFromMenu(page, 'Report a problem');
  await page.getByRole('dialog').getByRole('textbox').fill('It looks wrong');
  return JSON.parse(await savedFile(page, () => press(page, 'Save the file')));
}

async function passTurn(from, to) {
  await from.locator('[data-answer="end"]').click();
  await press(from, 'End turn anyway');
  await expect.poll(() => to.title(), SLOWLY).toContain('Your move');
}

browserTest(
  'from a quick match to a review: chat, a take-back, another device, a claim, a rematch',
  async ({ open }) => {
    const club = await clubWithPage({ claimAfterMs: 1000 });
    const lobby = `${club.url}/#/online`;
    const [ann, bo] = [await open(lobby), await open(lobby, { device: PHONE })];
    await expectAccessible(
      await bo
        .getByLabel('Your name')
        .waitFor()
        .then(() => bo),
    );
    for (const [page, name] of [
      [ann, '<img src=x>'],
      [bo, 'Bo'],
    ]) {
      await page.getByLabel('Your name').fill(name);
      await page.getByRole('combobox', { name: 'Game' }).selectOption('realms');
      await press(page, 'Quick match');
      await page.waitForURL(/table/);
    }
    await ann.locator('.clock.running:visible').waitFor();

    await ann.getByLabel('Message', { exact: true }).fill('<b>gl</b> & hf');
    await press(ann, 'Send');
    await expect.poll(() => bo.locator('.chat [role=log]').textContent(), SLOWLY).toBe('<img src=x>: <b>gl</b> & hf');
    await bo.getByRole('button', { name: /^Log/ }).click();
    await press(bo, 'Mute');
    expect(await bo.locator('.chat [role=log]').textContent()).toBe('');
    await bo.getByRole('button', { name: 'Close log' }).click();

    const [mover, waiter] = (await ann.title()).includes('Your move') ? [ann, bo] : [bo, ann];
    await passTurn(mover, waiter);
    await press(mover, 'Take back');
    await waiter.getByText('asks to take back').waitFor();
    await expectAccessible(waiter);
    await press(waiter, 'Allow');
    await expect.poll(() => mover.title(), SLOWLY).toContain('Your move');
    // Until both have moved, a claim only calls the game off.
    await passTurn(mover, waiter);
    await passTurn(waiter, mover);

    expect(await reportFrom(ann)).not.toHaveProperty('record');

    await chooseFromMenu(bo, 'Lobby');
    await press(bo, 'Play on another device');
    const tablet = await open(await bo.getByLabel('Your private link').inputValue());
    await press(ann, 'Claim the win');
    await press(tablet, 'Continue as Bo');
    await tablet.getByRole('link', { name: 'Result' }).click();
    await press(tablet, 'Rematch');
    await press(ann, 'Accept the rematch with Bo');
    for (const page of [ann, tablet]) await page.locator('.clock.running:visible').waitFor();
    expect(ann.url()).toBe(tablet.url());

    await chooseFromMenu(ann, 'Lobby');
    await press(ann, 'Review');
    await ann.getByRole('slider').waitFor();
    const record = JSON.parse(await savedFile(ann, () => chooseFromMenu(ann, 'Save the record')));
    expect([record.players.map(({ name }) => name), record.progress.result]).toEqual([
      ['<img src=x>', 'Bo'],
      { winners: [0], reason: 'timed-out' },
    ]);
  },
);

browserTest('a static host says that it has no online play', async ({ open }) => {
  await (await open('#/online')).getByRole('heading', { name: 'Online play is off here', level: 2 }).waitFor();
});
