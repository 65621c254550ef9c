import { expect, test } from 'vitest';
import { given, many } from '../../../test/realms/given.ts';

const rich = (side, row) =>
  given({ ...side, hand: [...many(3, 'trade-pod'), ...(side.hand ?? [])], table: { row } }).do(
    ...many(3, 'play:trade-pod'),
  );

test('Freighter works on the next ship after it is used, Explorers too, and a base does not use it up', () => {
  const game = rich({ hand: ['freighter', 'cutter'] }, ['ram', 'blob-wheel']);
  game.do(
    'play:freighter',
    'play:cutter',
    'buy:ram',
    'ally:freighter',
    'buy:blob-wheel',
    'buy:explorer',
    'deck',
    'buy:explorer',
  );
  expect(game.me).toMatchObject({ onTop: ['explorer'], discard: ['ram', 'blob-wheel', 'explorer'] });
});

test('Central Office can be declined, which spends it, and lapses with the turn', () => {
  const start = () => rich({ inPlay: ['central-office'] }, []).do('primary:central-office');
  expect(start().do('buy:explorer', 'discard', 'buy:explorer').me.discard).toEqual(['explorer', 'explorer']);
  expect(start().do('end', 'end', 'play:scout', 'play:scout', 'buy:explorer').me.discard.at(-1)).toBe('explorer');
});

test('several such effects stack, and the player picks which to spend', () => {
  const game = rich({ inPlay: ['factory-world', 'federation-shipyard'] }, ['ram', 'blob-wheel']);
  expect(game.do('primary:factory-world', 'ally:federation-shipyard', 'buy:ram').keys()).toEqual([
    'hand:ship-or-base',
    'deck:ship-or-base',
  ]);
  expect(game.do('deck:ship-or-base', 'buy:blob-wheel').me).toMatchObject({ onTop: ['ram'], hand: ['blob-wheel'] });
});

test('Long Hauler is compulsory, and Construction Hauler puts a base into play', () => {
  const long = rich({ hand: ['long-hauler'] }, ['blob-wheel']);
  expect(long.do('play:long-hauler', 'scrap:long-hauler', 'buy:blob-wheel').me.onTop).toEqual(['blob-wheel']);
  const game = rich({ hand: ['construction-hauler', 'cutter'] }, ['the-hive']);
  game.do('play:construction-hauler', 'play:cutter', 'ally:construction-hauler', 'buy:the-hive');
  expect(game.keys()).toEqual(expect.arrayContaining(['primary:the-hive', 'ally:the-hive']));
});

test('Blob Carrier takes any ship but no base, and it must go on top', () => {
  const game = rich({ hand: ['blob-carrier'] }, ['command-ship', 'blob-wheel', 'the-hive', 'ram-pilot', 'war-world']);
  expect(game.do('play:blob-carrier', 'ally:blob-carrier').keys()).toEqual(['row:command-ship', 'explorers:explorer']);
  expect(game.do('row:command-ship').me).toMatchObject({ onTop: ['command-ship'], trade: 9 });
});

test.each([
  ['plasma-vent', 'ram'],
  ['warning-beacon', 'battle-station'],
  ['emperors-dreadnaught', 'war-world'],
  ['colony-seed-ship', 'cutter'],
])('%s may go into hand after a card of its faction was played', (id, partner) => {
  expect(
    rich({ hand: [partner] }, [id])
      .do(`play:${partner}`, `buy:${id}`, 'hand')
      .keys(),
  ).toContain(`play:${id}`);
});

test('a base from an earlier turn does not let a card arrive in hand', () => {
  expect(rich({ inPlay: ['battle-station'] }, ['warning-beacon']).do('buy:warning-beacon').me.discard).toEqual([
    'warning-beacon',
  ]);
});

test('a free card can arrive in hand, or go where the ability says', () => {
  const game = rich({ hand: ['gateship'] }, ['colony-seed-ship']);
  expect(game.do('play:gateship', 'row:colony-seed-ship').keys()).toEqual(['hand', 'deck']);
});

test('a hero goes into play, ignores other destinations, and waits to be scrapped', () => {
  const game = rich({ inPlay: ['factory-world'] }, ['chairman-haygan']).do(
    'primary:factory-world',
    'buy:chairman-haygan',
  );
  expect(game.me).toMatchObject({
    authority: 54,
    hand: [],
    notes: ['Trade Federation ally', expect.stringContaining('next')],
  });
  expect(game.do('end', 'end', 'scrap:chairman-haygan').me.authority).toBe(58);
});

test('a hero’s ally unlocks cards played later, and counts once towards a double ally', () => {
  const game = given({ inPlay: ['ram-pilot'], hand: ['hive-queen', 'ram'] }).do('scrap:ram-pilot', 'play:hive-queen');
  expect([game.starting('ally'), game.starting('double')]).toEqual([['ally:hive-queen'], []]);
  expect(game.do('play:ram').starting('double')).toHaveLength(1);
});

test('heroes cannot be attacked', () => {
  expect(
    given({ hand: ['ram'] }, { inPlay: ['ram-pilot'] })
      .do('play:ram')
      .starting('attack'),
  ).toEqual(['attack:1']);
});

test('the trade row is refilled only after the last of several scraps', () => {
  const game = given({ hand: ['ravager'] }).do('play:ravager', 'row:dreadnaught');
  expect(game.keys()).not.toContain('row:cutter');
  expect(game.do('row:dreadnaught').view.row.slice(0, 3)).toEqual(['cutter', 'cutter', 'dreadnaught']);
});
