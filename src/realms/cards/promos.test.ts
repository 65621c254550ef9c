import { expect, test } from 'vitest';
import { given, many } from '../../../test/realms/given.ts';

test.each([
  ['breeding-site', [], { combat: 5 }],
  ['starbase-omega', [], { handSize: 1 }],
  ['starmarket', ['mode:2'], { trade: 3 }],
  ['fortress-oblivion', ['discard:viper'], { discard: [] }],
])('%s works only in a turn in which a base was played', (id, answers, after) => {
  const game = given({ hand: ['blob-wheel'], inPlay: [id], discard: ['viper'] });
  expect(game.starting('primary')).toEqual([]);
  expect(game.play('blob-wheel').do(`primary:${id}`, ...answers).me).toMatchObject(after);
  expect(
    given({ hand: [id] })
      .play(id)
      .starting('primary'),
  ).toEqual([`primary:${id}`]);
});

test('Battle Barge needs two bases, and Knightstar one of an opponent', () => {
  expect(given({ hand: ['battle-barge'], inPlay: ['arsenal'] }).play('battle-barge').me.combat).toBe(5);
  const game = given({ hand: ['battle-barge'], inPlay: ['arsenal', 'blob-wheel'] }).play('battle-barge');
  expect(game.do('base:0:arsenal').me).toMatchObject({ combat: 8, hand: ['arsenal'] });
  expect(given({ hand: ['knightstar'] }, { inPlay: ['arsenal'] }).play('knightstar').me.combat).toBe(9);
});

test('Mercenary Garrison has no faction, and an ability for each', () => {
  const game = given({ hand: ['corvette', 'cutter'], inPlay: ['mercenary-garrison'] }).play('corvette', 'cutter');
  expect(game.starting('ally')).toEqual([
    'ally:mercenary-garrison:star-empire',
    'ally:mercenary-garrison:trade-federation',
  ]);
});

test('The Colossus draws for each card of its chosen faction, itself too', () => {
  const game = given({ hand: ['the-colossus'], inPlay: ['blob-wheel', 'the-hive', 'arsenal'] }).play('the-colossus');
  expect(game.do('blob').me).toMatchObject({ combat: 10, handSize: 3 });
});

test('a ship docks with a base of its faction, as a sixth card, and only from play', () => {
  const after = (inPlay, ...played) =>
    given({ hand: ['sentinel'], inPlay })
      .play(...played)
      .do('end').me;
  expect(after(['blob-wheel'], 'sentinel')).toMatchObject({ hand: [...many(5, 'scout'), 'sentinel'], discard: [] });
  expect(after(['mech-world'], 'sentinel').discard).toEqual(['sentinel']);
  expect(after(['blob-wheel']).discard).toEqual(['sentinel']);
});

test('"scrap this card" is an ally ability: optional, and its partner stays unlocked', () => {
  const game = given({ hand: many(2, 'plague-pod') }).play('plague-pod');
  expect(game.starting('ally')).toEqual([]);
  game.play('plague-pod').do('ally:plague-pod', 'ally:plague-pod');
  expect([game.me.combat, game.inPlay(0), game.view.scrapHeap]).toEqual([12, [], many(2, 'plague-pod')]);
});

test("Assimilator takes a card from an opponent's discard pile", () => {
  const game = given({ hand: ['assimilator'], inPlay: ['mech-world'] }, { discard: ['scout', 'flagship'] });
  game.play('assimilator').do('mode:2', 'ally:assimilator', 'discard:1:flagship');
  expect([game.me.discard, game.seat(1).discard]).toEqual([['flagship'], ['scout']]);
});

test('Demolisher makes one opponent discard two', () => {
  const rival = { hand: many(5, 'scout') };
  const game = given(
    { hand: ['demolisher'], inPlay: ['arsenal'], table: { format: 'free-for-all', players: 3 } },
    rival,
    rival,
  );
  game.play('demolisher').do('ally:demolisher', 'player:2');
  expect([game.seat(1).owes, game.seat(2).owes]).toEqual([0, 2]);
});

test('Converter gives combat for each scrap from a pile, and none for a scrap from play', () => {
  const game = given({ hand: ['the-ark', 'explorer'], discard: many(2, 'scout'), inPlay: ['converter'] });
  game.play('explorer', 'the-ark').do('discard:scout', 'discard:scout', 'scrap:explorer');
  expect(game.me).toMatchObject({ combat: 5 + 2 * 2 + 2, handSize: 2 });
});

test('Midgate Station gives one more than was discarded, all of one kind', () => {
  const game = given({ hand: many(3, 'scout'), inPlay: ['midgate-station'] });
  game.do('primary:midgate-station', 'hand:scout', 'hand:scout', 'done', 'mode:2');
  expect(game.me).toMatchObject({ combat: 3, trade: 0, handSize: 1 });
});

test('Embassy Transport draws for each base', () => {
  const game = given({ hand: ['embassy-transport'], inPlay: ['arsenal', 'arcadia', 'laser'] }).play(
    'embassy-transport',
  );
  expect(game.do('scrap:embassy-transport').me.handSize).toBe(2);
});

const DRONE = /drone|queen/;

test('a pod cannot hatch itself as it arrives, but Brooder can hatch it, and the drone enters no deck', () => {
  const game = given({ hand: ['brooder'], table: { explorers: 0 } }).play('brooder');
  expect([game.inPlay(0), game.starting('ally')]).toEqual([['brooder', 'pod'], ['ally:brooder']]);
  expect(game.do('ally:brooder').inPlay(0)[1]).toMatch(DRONE);
  expect(game.do('end').me.discard.filter((id) => id !== 'scout')).toEqual(['brooder']);
});

test('seven pods hatch into the seven drones, and there is no eighth', () => {
  const game = given({ hand: ['brooder'], inPlay: many(7, 'pod'), table: { explorers: 0 } }).play('brooder');
  game.do(...many(7, 'ally:pod'));
  expect(game.inPlay(0).sort()).toEqual([
    'brooder',
    'mutant-drone',
    ...many(3, 'warrior-drone'),
    ...many(2, 'worker-drone'),
    'young-queen',
  ]);
  expect(game.me).toMatchObject({ combat: 6 + 9, trade: 4, handSize: 2 });
});

test('a token that is destroyed or sent to hand just leaves play', () => {
  const game = given({ hand: ['ram', 'orbital-crane'] }, { inPlay: many(2, 'pod') }).play('ram', 'orbital-crane');
  expect(game.do('base:1:pod', 'attack:1:pod').seat(1)).toMatchObject({ inPlay: [], hand: [], discard: [] });
});

/** Seat 0 buys a card, and the event takes its place. */
const event = (id, mine = {}, theirs = {}) =>
  given(
    { hand: ['scout'], ...mine, table: { row: ['trade-bot', 'ram'], tradeDeck: [id, ...many(9, 'cutter')] } },
    theirs,
  )
    .play('scout')
    .do('buy:trade-bot');

test('Mobilization lets each player discard and order their top four, unseen by others', () => {
  const game = event('mobilization', { deck: ['viper', 'ram', 'cutter', 'flagship', 'scout'] });
  game.do('deck:viper', 'done', 'deck:flagship', 'deck:ram', '1>deck:scout', '1>done', '1>deck:scout', '1>deck:scout');
  expect([game.me.onTop, game.me.discard]).toEqual([
    ['flagship', 'ram', 'cutter'],
    ['trade-bot', 'viper'],
  ]);
  expect([game.match.view(1).players[0].onTop, game.seat(1).discard]).toEqual([[], ['scout']]);
});

test('Patience Rewarded sets a card aside, which only that player can buy', () => {
  const game = event('patience-rewarded', { hand: ['scout', 'freighter'] }, { hand: ['freighter'] });
  game.do('row:ram', '1>row:dreadnaught');
  expect([game.me.reserved, game.seat(1).reserved, game.view.row.includes(null)]).toEqual([
    ['ram'],
    ['dreadnaught'],
    false,
  ]);
  game.play('freighter').do('buy:ram:reserved');
  expect([game.me.reserved, game.me.discard, game.me.trade]).toEqual([undefined, ['trade-bot', 'ram'], 1]);
});

test('Powerful Backing opens double allies, and heals the others', () => {
  const game = event('powerful-backing', { inPlay: ['swarming-point'] });
  expect([game.me.trade, game.starting('double'), game.seat(1).authority]).toEqual([
    1,
    ['double-ally:swarming-point'],
    55,
  ]);
});

test('Recon Mission offers each player an Explorer in hand', () => {
  const game = event('recon-mission').do('done', '1>explorers:explorer');
  expect([game.me.hand, game.seat(1).hand, game.view.explorers]).toEqual([[], ['explorer'], 9]);
});

test('Superflare shuffles each discard pile in, and then draws', () => {
  const game = event('superflare', { deck: [] }, { discard: ['ram'] });
  expect([game.me.hand, game.seat(1).discard, game.seat(1).deckSize]).toEqual([['trade-bot'], [], 10]);
});

test('Supply Run, Tactical Maneuver and Wormhole give each player their own choice', () => {
  const supplied = event('supply-run').do('mode:2', '1>mode:1');
  expect([supplied.me.onTop, supplied.seat(1).onTop]).toEqual([['trade-bot'], ['explorer']]);
  const maneuvered = event('tactical-maneuver').do('mode:2', '1>mode:1');
  expect([maneuvered.me.combat, maneuvered.seat(1).authority]).toEqual([4, 56]);
  const warped = event('wormhole').do('mode:1', '1>done');
  expect([warped.me.hand, warped.seat(1).hand]).toEqual([['trade-bot'], []]);
});
