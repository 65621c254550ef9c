import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { loadGame } from '../../src/table/games.ts';
import { readRecord } from '../../src/table/read-record.ts';
import { Table } from '../../src/table/table.ts';
import { faceOf, playableCards } from '../../src/unlimited/catalogue.ts';
import { withCopies } from '../../src/unlimited/decks/deck-list.ts';
import { findStarter } from '../../src/unlimited/decks/starters.ts';
import { swudbJson } from '../../src/unlimited/decks/write.ts';
import { openClub, seated, TERMS, toyGames, until } from './club.ts';

const OPEN = { game: 'unlimited', variant: { format: 'open' } };
const [luke, vader] = ['sor-luke-skywalker', 'sor-darth-vader'].map((id) => findStarter(id).list);

test('decks are checked on the server', async () => {
  const ann = await (await openClub()).guest('Ann');
  const create = (format, deck) => ann.ask('create', { terms: { ...TERMS, ...OPEN, variant: { format } }, deck });
  await expect(create('premier', swudbJson(luke))).rejects.toThrow('has rotated out of Premier');
  await expect(create('open', swudbJson({ ...luke, main: luke.main.slice(0, 3) }))).rejects.toThrow('too small');
  await expect(create('open', '{"deck": [')).rejects.toThrow(/JSON/);
  await expect(create('open')).rejects.toThrow('Choose a deck first.');
  await expect(create('eternal', swudbJson(luke))).resolves.toHaveProperty('table');
});

test('sideboarding moves cards, and neither adds any nor leaves the deck too small', async () => {
  const brought = withCopies(luke, 'sideboard', 'wampa', 2);
  const terms = { ...OPEN, variant: { format: 'eternal' }, bestOf: 3 };
  const { ann, bo } = await seated(await openClub(), terms, [brought, vader].map(swudbJson));
  await ann.move({ type: 'concede' });
  const across = (list, id, count) =>
    withCopies(withCopies(list, 'sideboard', id, -Math.max(count, 0)), 'main', id, count);
  const benched = withCopies(across(brought, luke.main[0].id, -1), 'sideboard', luke.main[0].id, 1);
  const ready = (list) => ann.at('ready', { game: 0, deck: swudbJson(list), first: 1 });
  await expect(ready(withCopies(brought, 'main', 'wampa', 1))).rejects.toThrow('may only move between');
  await expect(ready({ ...brought, leaders: vader.leaders })).rejects.toThrow('may only move between');
  await expect(ready(benched)).rejects.toThrow('too small');
  await ready(across(benched, 'wampa', 2));
  await bo.at('ready', { game: 0 });
  const { initiative, sides } = bo.view.snapshot.view;
  expect([initiative, sides[0].deck.count + sides[0].hand.count]).toEqual([1, 51]);
});

test('a bot sideboards between games, by the plan that it finds', async () => {
  // Confiscate does nothing against a deck without upgrades.
  const main = ['battlefield-marine', 'confiscate'].map((id) => ({ id, count: 15 }));
  const idle = { ...luke, main, sideboard: [{ id: 'alliance-x-wing', count: 10 }] };
  const { thinker } = toyGames();
  const searched = [];
  const tune = async (before) => {
    const tuning = await thinker.tune({ ...before, bot: 'easy', seed: 's' });
    searched.push(tuning);
    return tuning;
  };
  const club = await openClub({ thinker: { ...thinker, tune }, limits: { botSideboardGames: 60 } });
  const ann = await club.guest('Ann');
  await ann.watch((await ann.ask('create', { terms: { ...TERMS, ...OPEN, bestOf: 3 }, deck: swudbJson(idle) })).table);
  await ann.at('seat-bot', { seat: 1, bot: 'random', deck: swudbJson(idle) });
  await ann.sees({ phase: 'playing' });
  await ann.move({ type: 'concede' });
  await until(() => expect(searched.at(-1)?.stage).toBe(4));
  await ann.at('ready', { game: 0 });
  await ann.sees({ phase: 'playing', gameNumber: 1 });
  await ann.move({ type: 'concede' });
  const copies = async (game) => {
    const { cards } = readRecord((await ann.at('record', { game })).record).setup.decks[1];
    return ['confiscate', 'alliance-x-wing'].map((id) => cards.filter((card) => card === id).length);
  };
  expect([await copies(0), await copies(1)]).toEqual([
    [15, 0],
    [5, 10],
  ]);
});

/** Two decks with no card in common, none of which shows a hidden card: so only being played or discarded does. */
function plainDecks() {
  const showsNothing = ({ id }) => !/reveal|look|search|name|return|as a resource/i.test(faceOf(id).text.join());
  const cards = playableCards
    .filter((facts) => facts.set === 'SOR' && !facts.token && !['leader', 'base'].includes(facts.type))
    .filter(showsNothing);
  const entries = (seat) => cards.filter((_, index) => index % 2 === seat).map(({ id }) => ({ id, count: 1 }));
  return [luke, vader].map((list, seat) => ({
    ...list,
    main: entries(seat).slice(5),
    sideboard: entries(seat).slice(0, 5),
  }));
}

test('nothing that a player’s or a spectator’s socket receives holds a hidden card, a seed or a token', async () => {
  const club = await openClub();
  const decks = plainDecks();
  const { players, table } = await seated(club, { ...OPEN, bestOf: 3 }, decks.map(swudbJson));
  const eve = await club.guest('Eve');
  await eve.watch(table);
  const listeners = [...players, eve];
  const random = Random.from('secrets');
  const moves = [];
  const heardBy = [];
  let untold = 0;
  for (let seq = 0; ; seq++) {
    // The reply to anything comes after the news.
    for (const each of listeners) await each.ask('hello');
    untold += listeners.filter(({ view }) => view.snapshot.seq < seq).length;
    if (seq % 20 === 0) for (const each of listeners) await each.ask('lobby').then(() => each.watch(table));
    heardBy.push(listeners.map(({ heard }) => heard.splice(0).join()));
    const seat = players.findIndex((player) => player.keys().length > 0);
    if (seat < 0) break;
    const keys = players[seat].keys();
    moves.push([seat, { type: 'answer', key: keys[random.below(keys.length)] }]);
    await players[seat].move(moves.at(-1)[1]);
  }
  // Of a half-made move the others hear nothing at all.
  expect(untold).toBeGreaterThan(0);
  await players[0].at('leave');
  const record = readRecord((await eve.at('record', { game: 0 })).record);

  // The game is played again from its record, to learn from the true position what lay open at each moment.
  const steps = [...record.steps, record.progress.current];
  const truth = Table.open(await loadGame('unlimited'), record, (_, step) => steps[step].seed);
  const hidden = decks.map(({ main, sideboard }) => new Set([...main, ...sideboard].map(({ id }) => id)));
  const naming = (id) => new RegExp(`(?<![\\w-])${id}(?![\\w-])`);
  const lasting = [record.seed, ...steps.map(({ seed }) => seed), ...players.map(({ token }) => token)];
  for (const [seq, texts] of heardBy.entries()) {
    if (seq > 0) truth.play(...moves[seq - 1]);
    const open = JSON.stringify(truth.view('all').sides.map(({ base, units, discard }) => [base, units, discard]));
    for (const ids of hidden) for (const id of ids) if (open.includes(`"id":"${id}"`)) ids.delete(id);
    for (const [listener, text] of texts.entries()) {
      const forbidden = hidden.flatMap((ids, owner) => (owner === listener ? [] : [...ids]));
      expect(forbidden.filter((id) => text.includes(id) && naming(id).test(text))).toEqual([]);
      expect(lasting.filter((secret) => secret !== listeners[listener].token && text.includes(secret))).toEqual([]);
    }
  }
  // The search can find a card: each player does hear of their own hand.
  for (const seat of [0, 1]) {
    expect([...hidden[seat]].some((id) => heardBy.some((texts) => naming(id).test(texts[seat])))).toBe(true);
  }
});
