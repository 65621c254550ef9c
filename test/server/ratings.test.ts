import { expect, test } from 'vitest';
import { beat, member, openClub, pause, TERMS, until } from './club.ts';

const ladder = async (player, bots) =>
  (await player.ask('ladder', { ladder: 'toy', bots })).rungs.map(({ name, rating }) => `${name} ${rating}`);

test('a rated match counts once, through a rematch offer and a restart; a casual one never', async () => {
  const club = await openClub();
  const [ann, bo] = [await member(club.url, 'Ann'), await member(club.url, 'Bo')];
  const table = await beat(ann, bo);
  await bo.ask('leave', { table });
  await bo.ask('rematch', { table });
  await beat(bo, ann, {});
  expect(await ladder(ann)).toEqual(['Ann 1662', 'Bo 1338']);
  const historyFor = async (asker) => (await asker.ask('profile', { name: 'Ann' })).profile.history;
  expect(await historyFor(ann)).toMatchObject([{ score: 0 }, { score: 1, rating: 1662, change: 162, table }]);
  expect((await historyFor(bo)).map((match) => [match.score, match.table])).toEqual([[1, undefined]]);
  await expect(beat(ann, await club.guest('Cy'))).rejects.toThrow('needs an account');
  await club.stop();
  await club.start();
  expect(await ladder(await club.connect())).toEqual(['Ann 1662', 'Bo 1338']);
});

test('a bot is marked, takes challenges, has a ladder of its own, and never moves a person’s rating', async () => {
  const club = await openClub();
  const ann = await member(club.url, 'Ann');
  const made = await ann.ask('add-bot', { name: 'Robo' });
  const robo = await club.connect(made.token);
  await expect(robo.ask('add-bot', { name: 'Child' })).rejects.toThrow('Sign in first');
  const { table } = await ann.ask('challenge', { name: 'robo', terms: { ...TERMS, rated: true } });
  expect((await robo.ask('inbox')).challenges).toMatchObject([{ id: table, names: ['Ann', null] }]);
  await robo.ask('sit', { table });
  expect((await ann.ask('lobby')).live[0].kinds).toEqual(['account', 'bot']);
  await ann.ask('leave', { table });
  expect([await ladder(ann), await ladder(ann, true)]).toEqual([[], ['Robo 1662']]);

  const own = await robo.ask('create', { terms: { ...TERMS, rated: true } });
  await robo.ask('seat-bot', { table: own.table, seat: 1, bot: 'random' });
  await robo.ask('leave', own);
  expect((await ladder(ann, true)).map((rung) => rung.replace(/ \d+/, ''))).toEqual(['Random bot', 'Robo']);

  await expect((await member(club.url, 'Eve')).ask('bot-token', { bot: made.guest.id })).rejects.toThrow('no such bot');
  const renewed = await club.connect((await ann.ask('bot-token', { bot: made.guest.id })).token);
  await until(() => expect(robo.socket.connected).toBe(false));
  expect((await renewed.ask('profile', { name: 'Robo' })).profile).toMatchObject({ kind: 'bot', owner: 'Ann' });
});

async function spread(club) {
  const players = await Promise.all(['High', 'Low', 'Also high', 'Also low'].map((name) => member(club.url, name)));
  await beat(players[0], players[1]);
  await beat(players[2], players[3]);
  return players;
}
const seek = async (player) =>
  (await player.ask('quick-match', { game: 'toy', variant: { seats: 2 }, rated: true })).table;

test('a rated quick match passes over whoever has waited longest for a near rating', async () => {
  const [high, low, , alsoLow] = await spread(await openClub({ limits: { ratingRangePerSecond: 0 } }));
  const [first, second] = [await seek(high), await seek(low)];
  expect(second).not.toBe(first);
  expect(await low.ask('keep-looking', { table: second })).toEqual({ table: second });
  expect(await seek(alsoLow)).toBe(second);
});

test('two who are far apart meet once they have waited', async () => {
  const club = await openClub({ limits: { ratingRangePerSecond: 0 } });
  const [high, low] = await spread(club);
  const first = await seek(high);
  await pause(5);
  const second = await seek(low);
  await club.stop();
  await club.start({ limits: { ratingRangePerSecond: 1e6 } });
  const again = await club.connect(low.token);
  expect(await again.ask('keep-looking', { table: second })).toEqual({ table: first });
  expect((await again.ask('inbox')).tables).toMatchObject([{ names: ['High', 'Low'], phase: 'playing' }]);
});
