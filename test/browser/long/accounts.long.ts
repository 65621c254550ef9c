import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { beat, member, PASSWORD } from '../../server/club.ts';
import { savedFile } from '../files.ts';
import { browserTest, expectAccessible, PHONE } from '../harness.ts';
import { sees } from '../limited-player.ts';
import { clubWithPage, pageOf, press } from '../online-players.ts';

const LIBRARY = readFileSync(
  new URL('../../../src/web/unlimited/decks/library/samples/library-2.json', import.meta.url),
  'utf8',
);
const decksOn = (page) =>
  page.evaluate(() => JSON.parse(localStorage['stardeck.decks']).decks.map(({ list }) => list.name));

browserTest(
  'a guest makes an account, finds their decks on a phone by a code, climbs the ladder, and leaves',
  async ({ open }) => {
    const club = await clubWithPage();
    const desk = await pageOf(open, club, await club.guest('Ann'), '/account');
    await desk.evaluate((library) => localStorage.setItem('stardeck.decks', library), LIBRARY);
    await desk.getByLabel('Password').fill(PASSWORD);
    await expectAccessible(desk);
    await press(desk, 'Make my account');
    await sees(desk, '1 deck kept on the server');
    await press(desk, 'Sign in on another device');
    const phone = await open(await desk.getByLabel('Or open this link there').inputValue(), { device: PHONE });
    await press(desk, 'Close');
    await press(phone, 'Sign in');
    await sees(phone, '1 deck kept on the server');
    expect(await decksOn(phone)).toEqual(['Luke control']);
    for (const page of [desk, phone]) await expectAccessible(page);

    const { token } = await (await club.connect()).ask('sign-in', { name: 'Ann', password: PASSWORD });
    await beat(await club.connect(token), await member(club.url, 'Bo'), { game: 'realms', variant: {}, rated: true });
    await phone.goto(`${club.url}/#/ladder`);
    await phone.getByRole('row', { name: /^1 Ann 1662/ }).waitFor();
    await expectAccessible(phone);
    await phone.getByRole('link', { name: 'Ann' }).click();
    await sees(phone, 'Won against Bo');
    await expectAccessible(phone);

    const data = JSON.parse(await savedFile(desk, () => press(desk, 'Download my data')));
    expect(data).toMatchObject({ name: 'Ann', matches: { length: 1 }, decks: { length: 1 } });
    await press(desk, 'Delete account');
    await desk.getByRole('dialog').getByLabel('Password').fill(PASSWORD);
    await press(desk, 'Delete for good');
    await desk.getByRole('button', { name: 'I am new' }).waitFor();
    await phone.goto(`${club.url}/#/account`);
    await sees(phone, 'This device has been signed out.');
    expect(await decksOn(desk)).toEqual(['Luke control']);
  },
);
