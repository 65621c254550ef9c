import { expect, test } from 'vitest';
import { eventRequests } from '../../src/protocol/event-requests.ts';
import { findStarter, starters, twinSunsStarters } from '../../src/unlimited/decks/starters.ts';
import { swudbJson } from '../../src/unlimited/decks/write.ts';
import { STARTER_TRILOGIES } from '../../src/unlimited/limited/starter-trilogies.ts';
import { member, openClub, POSTGRES, until } from './club.ts';
import { eventOn, goToTable } from './event.ts';

const FIRST_WINS = { wins: [1, 0], draws: 0 };
const SECOND_WINS = { wins: [0, 1], draws: 0 };
const onPaper = () => ({ paper: true });
const DECKS = starters.filter(({ id }) => id.startsWith('sor-')).map(({ list }) => list);
const UNLIMITED = { game: 'unlimited', variant: { format: 'open' } };
const withDeck = (index) => ({ deck: swudbJson({ ...DECKS[index % 2], name: `Secret ${index}` }) });

test('an evening with real cards: calls, reports, a drop, a late entry, a correction, and the log of it', async () => {
  const club = await openClub();
  const event = await eventOn(club, { play: 'paper' });
  const [ann] = await event.guests(['Ann']);
  await event.run('add-players', { names: ['Bo', 'Cy', 'Di'] });
  await expect(event.run('add-players', { names: ['Ed', 'bo'] })).rejects.toThrow('called Bo is in the event');
  const { moment } = await event.view();
  await Promise.all([event.run('advance', { moment }), event.run('advance', { moment })]);
  await expect(event.as(await club.guest('Late'), 'join-event')).rejects.toThrow('Ask its organiser');
  const boards = await event.boards();
  const [own, other] = boards[0].players.includes(1) ? boards : boards.toReversed();
  expect((await ann.ask('inbox')).calls).toEqual([
    { event: event.id, text: expect.stringContaining(`Round 1: table ${own.number}, with`) },
  ]);

  await expect(event.as(ann, 'report', { board: other.id, score: FIRST_WINS })).rejects.toThrow('Only an organiser or');
  for (const _ of [1, 2]) await event.as(ann, 'report', { board: own.id, score: FIRST_WINS });
  await expect(event.as(ann, 'report', { board: own.id, score: SECOND_WINS })).rejects.toThrow(
    'Only an organiser can correct',
  );
  expect((await ann.ask('inbox')).calls).toEqual([]);
  await expect(event.run('advance')).rejects.toThrow(`Waiting for the result of table ${other.number}.`);
  await event.run('report', { board: other.id, score: FIRST_WINS });
  await event.run('report', { board: own.id, score: SECOND_WINS });
  await event.as(ann, 'drop', { entrant: 1 });
  await event.run('add-players', { names: ['Ed'] });
  await event.run('advance');
  expect((await event.boards()).flatMap(({ players }) => players).sort()).toEqual([2, 3, 4, 5]);
  for (const { id } of await event.boards()) await event.run('report', { board: id, score: FIRST_WINS });
  await event.run('advance');
  await event.shows({ phase: 'over', standings: { length: 5 } });
  const lines = await event.lines();
  expect(lines.filter((line) => line.includes(`Round 1, table ${own.number}`))).toEqual([
    expect.stringMatching(/^Ann: .* won 1–0\.$/),
    expect.stringMatching(/^Org \(organiser\): .* Corrected from: \w+ won 1–0\.$/),
  ]);
  expect(lines).toEqual(expect.arrayContaining(['Ann: Ann dropped.', 'Org (organiser): Ed entered late.']));
});

test('a player, or a stranger with the organiser’s name, can do nothing that is the organiser’s; a co-organiser can', async () => {
  const club = await openClub();
  const event = await eventOn(club);
  const [ann] = await event.guests(['Ann', 'Bo', 'Cy', 'Di'], onPaper);
  await event.run('advance');
  const { version, organisers, rounds } = await event.view();
  const board = rounds[0].boards.find(({ players }) => !players.includes(1)).id;
  const ORGANISERS_OWN = {
    'add-players': { names: ['Ed'] },
    'add-event-bot': { bot: 'random' },
    'entry-ticket': { entrant: 2 },
    'bring-back': { entrant: 2 },
    advance: {},
    unpair: { again: true },
    'change-pairing': { entrant: 1 },
    'reset-board': { board, online: false },
    'set-timer': { seconds: 0 },
    'adjust-event': { settings: { rounds: 9 } },
    'open-lists': { open: true },
    'add-organiser': { entrant: 1 },
    'remove-organiser': { guest: organisers[0].guest },
    'end-event': {},
  };
  const described = eventRequests.filter(({ description }) => description.startsWith('Organiser:'));
  expect(Object.keys(ORGANISERS_OWN)).toEqual(described.map(({ shape }) => shape.type.value));
  const forOthers = {
    drop: { entrant: 2 },
    'amend-entry': { entrant: 2, name: 'X' },
    report: { board, score: FIRST_WINS },
    'offer-draw': { board },
  };
  for (const player of [ann, await club.guest('Org')]) {
    for (const [type, fields] of Object.entries({ ...ORGANISERS_OWN, ...forOthers })) {
      await expect(event.as(player, type, fields), type).rejects.toThrow('Only an organiser');
    }
  }
  await event.shows({ version });

  await event.run('add-organiser', { entrant: 1 });
  await event.as(ann, 'unpair', { again: true });
  await expect(event.as(ann, 'remove-organiser', { guest: organisers[0].guest })).rejects.toThrow(
    'stays its organiser',
  );
  await event.run('remove-organiser', { guest: (await ann.ask('hello')).guest.id });
  await expect(event.as(ann, 'end-event')).rejects.toThrow('Only an organiser');
});

test('a deck is checked, locked, and closed to others (its replays and its name too) until the lists are opened', async () => {
  const club = await openClub();
  const event = await eventOn(club, { ...UNLIMITED, rated: true });
  const [ann, bo] = [await member(club.url, 'Ann'), await member(club.url, 'Bo')];
  await expect(event.as(ann, 'join-event')).rejects.toThrow('Choose a deck');
  await expect(event.as(ann, 'join-event', { deck: '3 Wampa' })).rejects.toThrow(/leader/i);
  await event.join([ann, bo], withDeck);
  await event.run('advance');
  await expect(event.as(ann, 'amend-entry', { entrant: 1, ...withDeck(1) })).rejects.toThrow('locked');
  const table = await goToTable(ann);
  await ann.at('leave');
  await event.shows({ next: { action: 'Finish the event' }, standings: [{ entrant: 2, points: 3 }, {}] });

  const eve = await club.guest('Eve');
  const peeks = (player) =>
    Promise.allSettled([event.as(player, 'event-list', { entrant: 1 }), player.ask('record', { table, game: 0 })]).then(
      (outcomes) => outcomes.map(({ status }) => status),
    );
  for (const player of [bo, eve]) {
    expect(await peeks(player)).toEqual(['rejected', 'rejected']);
    await Promise.all([
      event.view(player),
      event.as(player, 'event-log'),
      player.ask('profile', { name: 'Ann' }),
      player.ask('lobby'),
      player.watch(table),
    ]);
    expect(player.heard.join()).not.toContain('Secret 0');
  }
  expect((await event.as(ann, 'event-list', { entrant: 1 })).decks).toMatchObject([{ name: 'Secret 0' }]);
  await event.run('open-lists', { open: true });
  expect(await peeks(eve)).toEqual(['fulfilled', 'fulfilled']);
  expect((await eve.ask('profile', { name: 'Ann' })).profile.decks).toMatchObject([{ deck: 'Secret 0', losses: 1 }]);
});

test('ratings follow a correction, and forget a round that is taken back', async () => {
  const club = await openClub();
  const event = await eventOn(club, { play: 'paper', rated: true });
  const players = await event.join([await member(club.url, 'Ann'), await member(club.url, 'Bo')]);
  await event.run('advance');
  const [{ id: board, players: seated }] = await event.boards();
  const [first, second] = seated.map((id) => players[id - 1].guest.name);
  const ladder = async () =>
    (await event.org.ask('ladder', { ladder: 'toy' })).rungs.map(({ name, rating }) => [name, rating]);
  await event.run('report', { board, score: FIRST_WINS });
  expect(await ladder()).toEqual([
    [first, 1662],
    [second, 1338],
  ]);
  await event.run('report', { board, score: SECOND_WINS });
  expect(await ladder()).toEqual([
    [second, 1662],
    [first, 1338],
  ]);
  await event.run('unpair', { again: true });
  expect(await ladder()).toEqual([]);
});

test('online matches open and report themselves: bots play on unwatched after a restart, and on another node', async () => {
  const club = await openClub({ limits: { botPauseMs: 1e6 } });
  const event = await eventOn(club, { bestOf: 3, variant: { seats: 2, goal: 1 }, rounds: 1, cut: 2 });
  for (let bots = 0; bots < 4; bots++) await event.run('add-event-bot', { bot: 'first' });
  await event.run('advance');
  const [{ table }] = await event.boards();
  await until(() => event.org.watch(table));
  await club.stop();
  await club.start({ limits: { botPauseMs: 0, tendEveryMs: 15, restartGraceMs: 0, nodeSilenceMs: 100 } });
  event.org = await (POSTGRES ? await openClub(club.storage) : club).connect(event.org.token);
  await until(async () => expect((await event.view()).next).toEqual({ action: 'Start the final' }));
  await event.run('advance');
  await until(() => event.run('advance'));
  const { phase, rounds } = await event.view();
  expect([phase, rounds.flatMap(({ boards }) => boards.map(({ score }) => Math.max(...score.wins)))]).toEqual([
    'over',
    [2, 2, 2],
  ]);
  expect((await event.lines()).filter((line) => line.startsWith('Server'))).toHaveLength(3);
});

test('a draw that both offer, a ruling and a new pairing each close the online table; a no-show is dropped', async () => {
  const club = await openClub({ limits: { claimAtEventAfterMs: 0 } });
  const event = await eventOn(club, { rounds: 4 });
  const [ann, bo] = await event.guests(['Ann', 'Bo']);
  const start = async () => {
    await event.run('advance');
    await goToTable(ann);
    return (await event.boards())[0].id;
  };
  const isClosed = () => ann.sees({ phase: 'over', ending: { how: 'ruled' } });
  let board = await start();
  await expect(event.as(ann, 'report', { board, score: FIRST_WINS })).rejects.toThrow('reports itself');
  for (const player of [ann, ann]) await event.as(player, 'offer-draw', { board });
  expect((await event.boards())[0].score).toBeUndefined();
  await event.as(bo, 'offer-draw', { board });
  await isClosed();
  expect((await event.boards())[0].score).toEqual({ wins: [0, 0], draws: 3 });

  board = await start();
  await event.run('report', { board, score: FIRST_WINS });
  await isClosed();
  await start();
  await event.run('unpair', { again: true });
  await isClosed();
  await goToTable(ann);
  await ann.at('claim', { seat: 1 - ann.view.seat });
  await event.shows({ entrants: [{ dropped: false }, { dropped: true }] });
  await expect(ann.at('rematch')).rejects.toThrow('no rematch');
});

/** Passes, and makes only the choices that it must. */
async function idle(players, isDone) {
  while (!isDone()) {
    const player = await until(() => players.find((each) => each.keys().length > 0 || isDone()) ?? expect.fail());
    const keys = player.keys();
    if (keys.length > 0)
      await player.move({ type: 'answer', key: ['pass', 'keep', 'done'].find((key) => keys.includes(key)) ?? keys[0] });
  }
}

test('at time the round is finished and one more action phase played; a Swiss game is then drawn, one of the cut is not', async () => {
  const event = await eventOn(await openClub(), { ...UNLIMITED, bestOf: 3, rounds: 1, cut: 2 });
  const players = await event.guests(['Ann', 'Bo'], withDeck);
  const [ann] = players;
  const playToTime = async () => {
    await event.run('advance');
    for (const player of players) await goToTable(player);
    await idle(players, () => ann.view.snapshot.view.phase === 'action');
    await event.run('set-timer', { seconds: 0 });
    await ann.sees({ lastCall: 'The game ends with the action phase of round 2.' });
    await idle(players, () => ann.view.phase === 'over');
    expect(ann.view).toMatchObject({ ending: { how: 'time' }, snapshot: { view: { round: 2, phase: 'regroup' } } });
    return until(async () => (await event.boards())[0].score ?? expect.fail());
  };
  expect(await playToTime()).toEqual({ wins: [0, 0], draws: 1 });
  const { wins } = await playToTime();
  expect(wins).toEqual([0, 1].map((seat) => Number(seat === ann.view.snapshot.view.initiative)));
});

test('someone without a device is lent one for a match against a bot, by a ticket that works once', async () => {
  const club = await openClub();
  const event = await eventOn(club);
  const owner = await member(club.url, 'Owner');
  const robo = await club.connect((await owner.ask('add-bot', { name: 'Robo' })).token);
  await expect(event.as(robo, 'join-event')).rejects.toThrow('does not take bots');
  await event.run('adjust-event', { settings: { bots: true } });
  await event.join([robo]);
  await event.run('add-players', { names: ['Pat'] });
  await event.run('advance');
  expect(await event.boards()).toMatchObject([{ online: false }]);
  const { ticket } = await event.run('entry-ticket', { entrant: 2 });
  const tablet = await club.guest('Tablet');
  await expect(event.as(tablet, 'take-entry', { ticket: '2-guess' })).rejects.toThrow('has been used');
  await event.as(tablet, 'take-entry', { ticket });
  await expect(event.as(owner, 'take-entry', { ticket })).rejects.toThrow('has been used');
  expect(await goToTable(robo)).toBe(await goToTable(tablet));
  expect(tablet.view.names[tablet.view.seat]).toBe('Pat');
});

test('at a table of more than two, the first out is last', async () => {
  const event = await eventOn(await openClub(), { variant: { seats: 4 } });
  const players = await event.guests(['Ann', 'Bo', 'Cy']);
  await event.run('advance');
  for (const player of players) await goToTable(player);
  for (const index of [1, 0]) await players[index].move({ type: 'concede' });
  await event.shows({
    standings: [
      { entrant: 3, points: 5 },
      { entrant: 1, points: 3 },
      { entrant: 2, points: 2 },
    ],
  });
});

test('in Sealed each keeps their pool from round to round, and nobody else is sent it', async () => {
  const club = await openClub();
  const sealed = { game: 'unlimited', variant: { format: 'sealed', set: 'SOR' }, rounds: 2 };
  await expect(eventOn(club, sealed)).rejects.toThrow('all with real cards or all on screens');
  const event = await eventOn(club, { ...sealed, play: 'online' });
  const [ann, bo] = await event.guests(['Ann', 'Bo']);
  const pools = [];
  for (const _ of [1, 2]) {
    await until(() => event.run('advance'));
    for (const player of [ann, bo]) await goToTable(player);
    pools.push([ann, bo].map(({ view }) => view.stage.view.pool.cards));
    await bo.at('leave');
  }
  expect(pools[1]).toEqual(pools[0]);
  expect(pools[0][0]).not.toEqual(pools[0][1]);
  await event.shows({ standings: [{ entrant: 1, points: 6 }, {}] });
  expect(event.org.heard.join()).not.toContain(pools[0][0].at(-1));
});

test('Twin Suns and Trilogy are played at their own kinds of table, and Star Realms only in duels', async () => {
  const club = await openClub();
  await expect(eventOn(club, { game: 'realms', variant: { format: 'hydra' } })).rejects.toThrow('played in duels');
  const twin = await eventOn(club, { game: 'unlimited', variant: { format: 'twin-suns' } });
  const players = await twin.guests(['Ann', 'Bo', 'Cy'], (index) => ({
    deck: swudbJson(twinSunsStarters[index].list),
  }));
  await twin.run('advance');
  for (const player of players) await goToTable(player);
  await idle(players, () => players[0].view.snapshot.view.phase === 'action');
  await players[0].move({ type: 'concede' });
  await twin.run('set-timer', { seconds: 0 });
  await idle(players.slice(1), () => players[1].view.phase === 'over');
  await twin.shows({ standings: [{}, {}, { entrant: 1, points: 2 }] });

  const trilogy = await eventOn(club, { game: 'unlimited', variant: { format: 'trilogy', cards: 'eternal' } });
  const [di] = await trilogy.guests(['Di', 'Ed'], (index) => ({ deck: STARTER_TRILOGIES[index].map(swudbJson) }));
  await trilogy.run('advance');
  await goToTable(di);
  expect([di.view.stage.view.step, (await trilogy.as(di, 'event-list', { entrant: 1 })).decks.length]).toEqual([
    'ban',
    3,
  ]);
  await di.at('leave');
  await trilogy.shows({ standings: [{ entrant: 2, games: [2, 0, 0] }, {}] });
});

test('Premier and Eternal each hold a deck to their own cards, and a Star Realms duel needs none', async () => {
  const club = await openClub();
  const luke = () => ({ deck: swudbJson(findStarter('sor-luke-skywalker').list) });
  const premier = await eventOn(club, { game: 'unlimited', variant: { format: 'premier' } });
  await expect(premier.guests(['Ann'], luke)).rejects.toThrow('Premier');
  for (const [format, fields] of [
    [{ game: 'unlimited', variant: { format: 'eternal' } }, luke],
    [{ game: 'realms', variant: {} }],
  ]) {
    const event = await eventOn(club, format);
    const [ann] = await event.guests(['Ann', 'Bo'], fields);
    await event.run('advance');
    await goToTable(ann);
    expect(ann.view.snapshot.game).toBe(format.game);
    await ann.move({ type: 'concede' });
    await event.shows({ standings: [{ entrant: 2, points: 3 }, { points: 0 }] });
  }
});

test('a draft with real cards seats its tables, and pairs within them', async () => {
  const draft = { game: 'unlimited', variant: { format: 'draft', set: 'SOR', seats: 8 }, play: 'paper' };
  const event = await eventOn(await openClub(), draft);
  await event.run('add-players', { names: [...'ABCDEFGHIJKL'] });
  for (const _ of ['the draft', 'round 1']) await event.run('advance');
  const { drafts } = await event.view();
  const draftsOf = ({ players }) => new Set(players.map((id) => drafts.find((each) => each.players.includes(id)))).size;
  expect(drafts.map(({ players }) => players.length)).toEqual([6, 6]);
  expect((await event.boards()).map(draftsOf)).toEqual([1, 1, 1, 1, 1, 1]);
});
