/** What an organiser and the players of an event do in their browsers. */
import { expect } from 'vitest';
import { PATIENTLY } from './harness.ts';
import { press } from './online-players.ts';

export const tableRow = (page, { number }) => page.getByRole('listitem', { name: `Table ${number}`, exact: true });
export const ownSeat = (page) => page.getByRole('region', { name: 'Your seat' });

/** `choices` are the values of the form's lists by label. */
export async function fillEventForm(page, choices) {
  await page.getByLabel('Name of the event').fill('Friday night');
  await page.getByLabel('Your name').fill('Org');
  for (const [name, value] of Object.entries(choices))
    await page.getByRole('combobox', { name }).first().selectOption(value);
}

/** Gives the link that players open, and the event as anyone may see it. */
export async function createEvent(club, page) {
  await press(page, 'Create the event');
  const link = await page.getByLabel('Link to the event').inputValue();
  const event = link.split('/').at(-1);
  const view = async () => {
    const onlooker = await club.connect();
    return (await onlooker.ask('event', { event }).finally(() => onlooker.socket.close())).view;
  };
  return { link, view, boards: async () => (await view()).rounds.at(-1).boards };
}

export async function join(page, name) {
  if (name) await page.getByLabel('Your name').fill(name);
  await press(page, 'Join the event');
  await page.getByText('You are in.').waitFor();
  return page;
}

export async function addBot(page) {
  await press(page, 'Add a bot');
  await press(page, 'Add this bot');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

/** Presses the organiser's one next step, once it can be taken, and waits for what it pairs. */
export async function advance(page, event, action) {
  const { moment } = await event.view();
  await press(page, action);
  await expect.poll(async () => (await event.view()).moment, PATIENTLY).not.toBe(moment);
}

export const arrivesAt = (page, { table }) => page.waitForURL((url) => url.hash.endsWith(table));

export async function backToEvent(page) {
  await page.getByRole('link', { name: 'Back to the event' }).last().click();
  await ownSeat(page).waitFor();
}

/** The name and the points in each row of the standings. */
export const standingsOn = (page) =>
  page
    .getByRole('table', { name: 'Standings' })
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [row.querySelector('bdi').textContent, Number(row.cells[2].textContent)]));
