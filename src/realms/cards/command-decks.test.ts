import { expect, test } from 'vitest';
import { dealt, given, many } from '../../../test/realms/given.ts';
import { COMMANDER_IDS } from '../extras.ts';

test('a commander sets the deck, hand, authority and gambits, and adds a ship to the trade deck', () => {
  const game = dealt({ commanders: ['jochum', 'the-alliance'] });
  expect(game.me).toMatchObject({ commander: 'high-admiral-jochum', authority: 72, handSize: 5, deckSize: 9 });
  expect(game.seat(1)).toMatchObject({ authority: 68, handSize: 5, deckSize: 7 });
  expect(game.inPlay(1)).toEqual(['nandis-onslaught', 'alliance-procurement']);
  expect([...game.view.tradeDeck, ...game.view.row]).toEqual(
    expect.arrayContaining(['lost-dreadnaught', 'super-freighter']),
  );
  expect(game.do('end').me.handSize).toBe(7);
});

test('commanders dealt at random all differ, and add to the total of a Hydra team', () => {
  const { players } = dealt({ players: 6, commanders: [...many(5, 'random'), 'walsh'] }).view;
  expect(new Set(players.map(({ commander }) => commander)).size).toBe(6);
  expect(dealt({ format: 'hydra', players: 4, commanders: COMMANDER_IDS.slice(0, 4) }).me.authority).toBe(75 + 14 + 18);
});

test('three shards are discarded from play for their splinter ability, and keep what they gave', () => {
  const hand = ['command-shard', 'assault-shard', 'recon-shard', 'assault-shard'];
  const game = given({ hand }).play(...hand.slice(0, 3));
  expect(game.starting('splinter')).toEqual([]);
  game.play('assault-shard').do('splinter:assault-shard');
  expect([game.me.combat, game.me.trade, game.inPlay(0), game.me.discard.length]).toEqual([6, 2, ['recon-shard'], 3]);
});

test('Command Shards are spent last, and Splinter Tech counts a card for each set', () => {
  const hand = [...many(2, 'command-shard'), ...many(3, 'recon-shard'), 'assault-shard', 'cutter'];
  const game = given({ hand, inPlay: ['splinter-tech'] }).play(...hand);
  game.do('splinter:recon-shard', 'trade-federation');
  expect([...game.starting('splinter'), ...game.starting('ally')]).toEqual(['splinter:assault-shard', 'ally:cutter']);
});

test('Federation Scout takes 1 off the next Trade Federation card only', () => {
  const game = given({ hand: ['federation-scout', 'freighter'], table: { row: ['trade-bot', 'cutter'] } });
  game
    .play('federation-scout', 'freighter')
    .do('ally:federation-scout:trade-federation', 'buy:trade-bot', 'buy:cutter');
  expect([game.me.trade, game.me.prices]).toEqual([3, undefined]);
});

test('Frontier Tug shuffles the next base into the deck', () => {
  const game = given({ hand: ['frontier-tug', 'cargo-boat'], table: { row: ['blob-wheel'] } }).play(
    'frontier-tug',
    'cargo-boat',
  );
  expect(game.do('ally:frontier-tug', 'buy:blob-wheel').me).toMatchObject({ discard: [], deckSize: 11, onTop: [] });
});

test('Viper Bot needs a scrap first', () => {
  const game = given({ hand: ['viper-bot', 'salvage-drone'], discard: ['scout'], inPlay: ['mech-world'] }).play(
    'viper-bot',
  );
  expect(game.starting('ally')).toEqual([]);
  expect(game.play('salvage-drone').do('mode:2', 'ally:viper-bot:machine-cult').me.combat).toBe(5);
});

test('Mech Battleship draws all of its cards before it discards any', () => {
  const game = given({ hand: ['mech-battleship'], discard: many(2, 'viper'), deck: ['ram', 'cutter'] });
  game.play('mech-battleship').do('discard:viper', 'discard:viper');
  expect(game.keys()).toEqual(['hand:ram', 'hand:cutter']);
  expect(game.do('hand:ram', 'hand:cutter').me.handSize).toBe(0);
});

test('Alignment Ingenuity answers the scrap ability of a ship, and not of a gambit', () => {
  const game = given({ hand: ['explorer'], inPlay: ['alignment-ingenuity', 'mccreadys-maneuver'] }).play('explorer');
  expect(game.do('scrap:mccreadys-maneuver').match.prompt(0).kind).toBe('turn');
  expect(game.do('scrap:explorer', 'mode:1', 'hand:scout').me).toMatchObject({ handSize: 1, discard: ['scout'] });
});

test("Nandi's Onslaught reaches every opponent, and Alliance Procurement works each turn", () => {
  const rival = { hand: ['scout'] };
  const table = { format: 'hunter', players: 3 };
  const game = given({ inPlay: ['nandis-onslaught', 'alliance-procurement'], table }, rival, rival);
  game.do('scrap:nandis-onslaught', 'hand:scout', 'primary:alliance-procurement', 'mode:1');
  expect([game.seat(1).owes, game.seat(2).owes, game.me.trade, game.starting('primary')]).toEqual([1, 1, 2, []]);
});

test("Valken's Enterprise becomes an outpost, which is scrapped when it leaves play", () => {
  const game = given({ inPlay: ['valkens-enterprise'] }, { hand: ['orbital-crane'] });
  game.do('scrap:valkens-enterprise', 'primary:coalition-stronghold', 'mode:2');
  expect([game.me.authority, game.me.guarded, game.view.scrapHeap]).toEqual([52, true, []]);
  game.do('end').play('orbital-crane').do('base:0:coalition-stronghold');
  expect([game.me.handSize, game.view.scrapHeap]).toEqual([5, ['coalition-stronghold']]);
});

test('Coalition Efficiency replaces one scrap a turn, which then does not count as one', () => {
  const game = given({ hand: ['mech-wurm'], discard: many(2, 'scout'), inPlay: ['coalition-efficiency'] });
  expect(game.play('mech-wurm').do('instead').keys()).toEqual(['discard:scout', 'done']);
  expect(game.do('discard:scout').me).toMatchObject({ authority: 55, combat: 4, discard: ['scout'] });
});

test('Pact Dominion arms the first gain of authority in each turn', () => {
  const game = given({ hand: many(2, 'cutter'), deck: many(5, 'cutter'), inPlay: ['pact-dominion'] });
  expect(game.play('cutter', 'cutter').me.combat).toBe(3);
  expect(game.do('end', 'end').play('cutter').me.combat).toBe(3);
});

test('Union Blitz has an ability for each of its factions', () => {
  expect(
    given({ hand: ['ripper'], inPlay: ['union-blitz'] })
      .play('ripper')
      .starting('ally'),
  ).toEqual(['ally:union-blitz:blob']);
});

test("Unity Warcraft strengthens its owner's bases and weakens the other's", () => {
  const game = given(
    { hand: ['ripper'], inPlay: ['unity-warcraft', 'trading-post'] },
    { hand: ['ram'], inPlay: ['trading-post'] },
  );
  expect(game.play('ripper').do('attack:1:trading-post').me.combat).toBe(0);
  expect(game.me.inPlay[1].defense).toBe(5);
  expect(game.do('end').play('ram').do('attack:0:trading-post').seat(1).combat).toBe(0);
});

test("Walsh's Stratagem puts the next base into play, and Jochum's Grand Design a discard into hand", () => {
  const game = given({
    hand: ['scout'],
    discard: ['ram'],
    inPlay: ['walshs-stratagem', 'jochums-grand-design'],
    table: { row: ['blob-wheel'] },
  });
  game.play('scout').do('scrap:walshs-stratagem', 'buy:blob-wheel', 'scrap:jochums-grand-design');
  expect([game.inPlay(0), game.me.hand]).toEqual([['scout', 'blob-wheel'], ['ram']]);
});
