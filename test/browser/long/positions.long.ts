import { expect } from 'vitest';
import { checkFile, emptyReport } from '../../../src/unlimited/check/report.ts';
import { packPosition } from '../../../src/unlimited/positions/position-link.ts';
import { given } from '../../../src/unlimited/testing/given.ts';
import { chooseInMenu, savedFile, upload } from '../files.ts';
import { browserTest, expectAccessible, PHONE } from '../harness.ts';

async function pick(page, button, name) {
  await button.click();
  await page.getByLabel('Search cards').fill(name);
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
}

const addUnit = (page, player) =>
  page
    .getByRole('region', { name: `Player ${player}’s cards in play` })
    .getByRole('button', { name: 'Add ground unit' });
const tile = (page, name) => page.getByRole('button', { name: `Edit ${name}` });

function passedIn(text) {
  const report = emptyReport();
  checkFile(report, 'file', text);
  expect([report.failures, report.malformed]).toEqual([[], []]);
  return report.passed.length;
}

browserTest('a position is built on a phone, shared, played from both sides and saved as a case', async ({ open }) => {
  const page = await open('#/position', { device: PHONE });
  await pick(page, addUnit(page, 1), 'Wampa');
  await page.getByRole('button', { name: 'Add experience' }).click();
  await pick(page, addUnit(page, 2), 'Battlefield Marine');
  await page.getByRole('group', { name: 'Battlefield Marine' }).getByLabel('Damage: one more').click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Share' }).click();
  const link = await page.getByRole('dialog').getByRole('textbox').inputValue();

  const judge = await open(link);
  expect(await tile(judge, 'Wampa').innerText()).toContain('5/6');
  await judge.getByRole('button', { name: 'Play it out' }).click();
  await judge.getByRole('button', { name: /Attack with Wampa/ }).click();
  await judge.getByRole('button', { name: /Attack Battlefield Marine/ }).click();
  // The screen has turned to the other side, with no hand covered.
  await judge.locator('.player-bar.near', { hasText: 'Player 2' }).waitFor();
  await judge.reload();
  await judge.getByRole('button', { name: /^Pass/ }).click();
  await judge.locator('.player-bar.near', { hasText: 'Player 1' }).waitFor();
  await judge.getByRole('button', { name: /^Undo/ }).click();
  await judge.locator('.player-bar.near', { hasText: 'Player 2' }).waitFor();

  const file = await savedFile(judge, () => chooseInMenu(judge, 'Save as a case file'));
  expect(passedIn(file)).toBe(1);
  // Overwhelm: 5 power against the 2 HP that were left.
  expect(JSON.parse(file).steps.map(({ after }) => after.players[1].base.damage)).toEqual([3]);

  await judge.getByRole('button', { name: 'Edit' }).click();
  await tile(judge, 'Battlefield Marine').waitFor();
  await upload(judge, file);
  await judge.getByRole('button', { name: /after 1, attack with Wampa/ }).click();
  await tile(judge, 'Catacombs of Cadera').click();
  const base = judge.getByRole('group', { name: 'Catacombs of Cadera' });
  expect(await base.getByRole('textbox', { name: 'Damage' }).inputValue()).toBe('3');
  expect(passedIn(await savedFile(judge, () => chooseInMenu(judge, 'Save as a case file', 'File')))).toBe(1);

  await judge.goto(link.slice(0, -12));
  expect(await judge.getByRole('alert').innerText()).toContain('cut short');
});

browserTest('editing a position as it is now keeps its lasting effects, until one is removed', async ({ open }) => {
  const { position } = given({ hand: ['tactical-advantage'], units: ['wampa'] }).play('tactical-advantage');
  const page = await open(`#/position/${await packPosition(position)}`);
  await page.getByRole('button', { name: 'Play it out' }).click();
  await page.getByRole('button', { name: /^Pass/ }).click();
  await page.locator('.player-bar.near', { hasText: 'Player 1' }).waitFor();
  await chooseInMenu(page, 'Edit the position as it is now');
  const effects = page.getByRole('region', { name: 'Lasting effects' });
  expect(await effects.innerText()).toContain('on Wampa, for this phase');
  expect(await tile(page, 'Wampa').innerText()).toContain('6/7');
  await effects.getByRole('button', { name: 'Remove Tactical Advantage' }).click();
  expect(await tile(page, 'Wampa').innerText()).toContain('4/5');
});
