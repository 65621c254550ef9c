import { expect, test } from 'vitest';
import { given, many } from '../../../test/realms/given.ts';

/** Seat 0 buys a card, and the events are dealt in its place. */
function dealing(events, mine = {}, theirs = {}, table = {}) {
  const piles = { row: ['trade-bot'], tradeDeck: [...events, ...many(9, 'cutter')], ...table };
  return given({ ...mine, hand: ['scout', ...(mine.hand ?? [])], table: piles }, theirs).do(
    'play:scout',
    'buy:trade-bot',
  );
}
const authorities = (game) => game.view.players.map((player) => player.authority);

test('events resolve as they are dealt, are scrapped, and can chain', () => {
  const game = dealing(['galactic-summit', 'quasar']);
  expect(game.view).toMatchObject({ scrapHeap: ['galactic-summit', 'quasar'], row: { 0: 'cutter' } });
  expect(game.view.players).toMatchObject(many(2, { authority: 57, handSize: 2 }));
});

test('Black Hole costs 4 authority for each card short of two, in turn order', () => {
  const game = dealing(['black-hole'], { hand: ['viper', 'ram'] }, { hand: ['scout'], inPlay: ['war-world'] });
  expect(authorities(game.do('0>hand:viper', '0>done', '1>done'))).toEqual([46, 42]);
});

test('Bombardment takes a base or 6 authority', () => {
  const game = dealing(['bombardment'], {}, { inPlay: ['war-world', 'blob-wheel'] }).do('1>base:1:blob-wheel');
  expect([authorities(game), game.inPlay(1)]).toEqual([[44, 50], ['war-world']]);
});

test('Comet lets everybody scrap two cards', () => {
  const game = dealing(['comet'], {}, { hand: many(3, 'viper') }).do('0>done', '1>hand:viper', '1>hand:viper');
  expect(game.view.scrapHeap).toEqual(['viper', 'viper', 'comet']);
});

test('a card scrapped for an event in the turn before does not count as scrapped this turn', () => {
  const theirs = { hand: many(2, 'viper'), inPlay: ['reclamation-station'] };
  const game = dealing(['comet'], {}, theirs).do('0>done', '1>hand:viper', '1>hand:viper', 'end');
  expect(game.do('scrap:reclamation-station').seat(1).combat).toBe(3);
});

test('Supernova replaces the row, and takes nobody below 1', () => {
  const game = dealing(['supernova'], {}, { authority: 3 });
  expect([authorities(game), game.view.row, game.view.scrapHeap.length]).toEqual([[45, 1], many(5, 'cutter'), 5]);
});

test('Trade Mission pays the active player, and the others draw', () => {
  const game = dealing(['trade-mission']).do('buy:cutter', 'deck');
  expect(game.view.players).toMatchObject([{ trade: 2, onTop: ['cutter'], handSize: 0 }, { handSize: 2 }]);
});

test('Warp Jump returns two of the three cards drawn, unseen by others', () => {
  const game = dealing(['warp-jump'], { hand: ['viper'], deck: ['ram', 'corvette', 'freighter'] }, { deck: [] });
  expect(game.keys()).toEqual(['hand:ram', 'hand:corvette', 'hand:freighter']);
  expect(game.do('hand:ram', 'hand:freighter').me).toMatchObject({
    hand: ['corvette', 'viper'],
    onTop: ['freighter', 'ram'],
  });
  expect(game.match.view(1).players[0].onTop).toEqual([]);
  expect(game.log(1).join()).not.toMatch(/Ram|Freighter|Corvette/);
});

test('in Hydra an event changes a team’s authority once', () => {
  const game = dealing(['galactic-summit', 'supernova'], {}, {}, { format: 'hydra', players: 4 });
  expect(authorities(game)).toEqual(many(4, 52));
});

test('a teammate who has ended the shared turn comes back to play what an event deals them', () => {
  const table = { format: 'hydra', players: 4, row: ['trade-bot'], tradeDeck: ['quasar'] };
  const game = given({ hand: ['scout'], table }).do('1>end', 'play:scout', 'buy:trade-bot');
  expect(game.match.deciding).toEqual([0, 1]);
});

test('a gambit is hidden until it is used, and is then gone', () => {
  const game = given({ gambits: ['surprise-assault'] });
  expect(JSON.stringify(game.match.view(1))).not.toContain('surprise');
  expect(game.do('gambit:surprise-assault').me).toMatchObject({ combat: 8, gambitCount: 0 });
});

test('Frontier Fleet gives combat each turn', () => {
  expect(given({ inPlay: ['frontier-fleet'] }).do('end', 'end').me.combat).toBe(1);
});

test('Energy Shield stops 1 of all that an attacker sends in a turn', () => {
  const game = given({ hand: ['ram', 'ram'], deck: many(5, 'ram') }, { inPlay: ['energy-shield'] });
  expect(game.do('play:ram', 'attack:1', 'play:ram', 'attack:1').seat(1).authority).toBe(41);
  expect(game.do('end', 'end', 'play:ram', 'attack:1').seat(1).authority).toBe(37);
});

test('Merc Cruiser has the faction picked for it', () => {
  const game = given({ hand: ['merc-cruiser'], inPlay: ['the-hive', 'war-world'] });
  expect(game.do('play:merc-cruiser', 'blob').starting('ally')).toEqual(['ally:the-hive']);
});
