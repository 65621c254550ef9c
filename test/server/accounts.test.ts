import { expect, test } from 'vitest';
import { resetPassword } from '../../src/server/accounts/reset-password.ts';
import { beat, dealt, member, onDatabase, openClub, PASSWORD, POSTGRES, TERMS, until } from './club.ts';

const signIn = async (club, name, password = PASSWORD) =>
  club.connect((await (await club.connect()).ask('sign-in', { name, password, device: 'Phone' })).token);
const isCut = (player) => until(() => expect(player.socket.connected).toBe(false));
const whoHas = async (club, token) => (await (await club.connect(token)).ask('hello')).guest;

test('a guest becomes an account, keeps their games, and signs in elsewhere however the name is typed', async () => {
  const club = await openClub();
  const { ann, bo, table } = await dealt(club);
  const { token } = await ann.ask('sign-up', { name: 'Änn Lee', password: PASSWORD });
  expect([await whoHas(club, ann.token), await whoHas(club, token)]).toMatchObject([null, { kind: 'account' }]);
  const phone = await signIn(club, ' annlee ');
  expect((await phone.ask('inbox')).tables).toMatchObject([{ id: table, seat: 0, yourMove: true }]);
  await expect(bo.ask('sign-up', { name: 'ANN LEE', password: PASSWORD })).rejects.toThrow('exists');
  await expect(bo.ask('sign-up', { name: 'Bo', password: 'short' })).rejects.toThrow('at least 8');
  expect((await bo.ask('rename', { name: 'Änn Lee' })).guest.kind).toBeUndefined();
  await expect((await member(club.url, 'Cy')).ask('rename', { name: 'ann lee' })).rejects.toThrow('exists');
  const [{ password }] = await onDatabase(club.storage, "select password from accounts where login = 'annlee'");
  expect(password).toMatch(/^scrypt\$4\$[\w-]{22}\$[\w-]{43}$/);
});

test('a wrong name and a wrong password read the same, and guesses made at once are limited', async () => {
  const club = await openClub({ limits: { guessesPerNamePerHour: 3 } });
  await member(club.url, 'Ann');
  for (let time = 0; time < 4; time++) await signIn(club, 'Ann');
  const refusals = (name) =>
    Promise.all([1, 2, 3, 4].map(() => signIn(club, name, 'x').catch(({ message }) => message.slice(0, 24))));
  const expected = [...Array(3).fill('The name or the password'), 'Too many wrong passwords'];
  expect([(await refusals('Ann')).sort(), (await refusals('Nobody')).sort()]).toEqual([expected, expected]);
  await expect(signIn(club, 'Ann')).rejects.toThrow('Too many');
});

test('a code signs in once, and a session that is ended loses its connection on any node', async () => {
  const club = await openClub();
  const other = POSTGRES ? await openClub(club.storage) : club;
  const ann = await member(club.url, 'Ann');
  const { code } = await ann.ask('make-code');
  const stranger = await other.connect();
  const phone = await other.connect((await stranger.ask('use-code', { code, device: 'Phone' })).token);
  await expect(stranger.ask('use-code', { code })).rejects.toThrow('has been used');
  const { sessions } = await ann.ask('account');
  const { id } = sessions.find(({ current, device }) => !current && device === 'Phone');
  await (await member(club.url, 'Eve')).ask('end-session', { session: id });
  expect((await phone.ask('account')).sessions).toHaveLength(2);
  await ann.ask('end-session', { session: id });
  await isCut(phone);
  await ann.ask('sign-out');
  await isCut(ann);
  expect([await whoHas(club, phone.token), await whoHas(club, ann.token)]).toEqual([null, null]);
});

test('a code that is too old does nothing', async () => {
  const ann = await member((await openClub({ limits: { signInCodeMs: -1 } })).url, 'Ann');
  await expect(ann.ask('use-code', { code: (await ann.ask('make-code')).code })).rejects.toThrow('too old');
});

test('a new password, from its owner or from the host, signs the other devices out', async () => {
  const club = await openClub();
  const ann = await member(club.url, 'Ann');
  const phone = await signIn(club, 'Ann');
  await expect(ann.ask('change-password', { password: 'guess', next: 'battery staple' })).rejects.toThrow('not your');
  await ann.ask('change-password', { password: PASSWORD, next: 'battery staple' });
  await isCut(phone);
  await signIn(club, 'Ann', 'battery staple');
  const { password } = await resetPassword(club.storage, 'ann');
  expect(await whoHas(club, ann.token)).toBeNull();
  expect((await (await signIn(club, 'Ann', password)).ask('hello')).guest.name).toBe('Ann');
  await expect(resetPassword(club.storage, 'Zed')).rejects.toThrow('no account called Zed');
});

test('an account can take its data and go, with its bots; its opponents keep their ratings', async () => {
  const club = await openClub();
  const [ann, bo] = [await member(club.url, 'Ann'), await member(club.url, 'Bo')];
  await beat(bo, ann);
  const bot = await ann.ask('add-bot', { name: 'Annoid' });
  await ann.ask('put-deck', { id: 'one', revision: 0, body: 'my deck' });
  const { table } = await bo.ask('create', { terms: TERMS });
  await ann.ask('sit', { table });
  const data = JSON.parse((await ann.ask('my-data')).data);
  expect(data).toMatchObject({ name: 'Ann', decks: ['my deck'], matches: [{ score: 0 }], tables: [{}, {}] });
  await expect(ann.ask('delete-account', { password: 'guess' })).rejects.toThrow('not your password');
  await ann.ask('delete-account', { password: PASSWORD });
  expect([await whoHas(club, ann.token), await whoHas(club, bot.token)]).toEqual([null, null]);
  expect(await onDatabase(club.storage, 'select id from decks')).toEqual([]);
  expect((await bo.ask('inbox')).tables).toEqual([]);
  expect((await bo.ask('ladder', { ladder: 'toy' })).rungs).toMatchObject([{ name: 'Bo', rating: 1662 }]);
  expect((await bo.ask('profile', { name: 'Bo' })).profile.history[1].opponent).toEqual({ name: 'Deleted account' });
  await member(club.url, 'Ann');
});

test('a deck is changed only by a device that has seen its last change, and only by its owner', async () => {
  const club = await openClub();
  const [ann, eve] = [await member(club.url, 'Ann'), await member(club.url, 'Eve')];
  const put = (revision, body) => ann.ask('put-deck', { id: 'one', revision, body });
  expect([await put(0, 'a'), await put(1, 'b'), await put(1, 'c'), await put(0, 'd')]).toMatchObject([
    { taken: true },
    { taken: true },
    ...Array(2).fill({ taken: false, deck: { revision: 2, body: 'b' } }),
  ]);
  expect([await ann.ask('deck-revisions'), await eve.ask('get-decks', { ids: ['one'] })]).toEqual([
    { revisions: [['one', 2]] },
    { decks: [] },
  ]);
  await expect((await club.guest('Di')).ask('deck-revisions')).rejects.toThrow('Sign in first');
});
