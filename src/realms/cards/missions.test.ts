import { expect, test } from 'vitest';
import { dealt, given, many } from '../../../test/realms/given.ts';

const table = { extras: { missions: true } };
const holding = (missions, position, ...others) =>
  given({ missions, ...position, table: { ...table, ...position.table } }, ...others);

test.each([
  ['armada', [], many(7, 'scout')],
  ['colonize', ['blob-wheel', 'arsenal'], ['the-hive']],
  ['convert', ['mech-world', 'blob-wheel'], ['ram', 'laser-drone']],
  ['defend', ['trading-post', 'blob-wheel'], ['arcadia']],
  ['diversify', [], ['freighter', 'ram', 'cutter']],
  ['dominate', ['arsenal'], ['corvette']],
  ['exterminate', [], ['ram', 'blob-wheel', 'ripper']],
  ['influence', ['blob-wheel', 'mech-world'], ['ram', 'ripper']],
  ['monopolize', ['trading-post'], ['cutter']],
  ['rule', ['blob-wheel', 'the-hive'], ['arsenal']],
  ['unite', [], ['trade-star', 'ram', 'ripper', 'cutter']],
])('%s is met by the last of its cards', (id, inPlay, hand) => {
  const game = holding([id], { inPlay, hand }).play(...hand.slice(0, -1));
  expect(game.starting('mission')).toEqual([]);
  expect(game.play(hand.at(-1)).starting('mission')).toEqual([`mission:${id}`]);
});

test('Ally needs abilities of two factions to be used', () => {
  const hand = ['cutter', 'cutter', 'ram', 'ram'];
  const game = holding(['ally'], { hand, table: { row: ['blob-wheel'] } })
    .play(...hand)
    .do('ally:cutter', 'ally:cutter');
  expect(game.me.missions).toEqual([{ card: 'ally', progress: 1, steps: 2 }]);
  expect(game.do('ally:ram', 'mission:ally', 'row:blob-wheel').me.onTop).toEqual(['blob-wheel']);
});

test('Diversify counts what was gained, though it is spent', () => {
  const game = holding(['diversify'], { hand: ['freighter', 'ram', 'cutter'] }).play('freighter', 'ram');
  expect(game.do('buy:explorer', 'buy:explorer', 'attack:1').play('cutter').starting('mission')).toHaveLength(1);
});

test('one mission a turn; a goal that speaks of a turn lapses with it', () => {
  const game = holding(['monopolize', 'rule', 'dominate'], {
    inPlay: ['trading-post', 'arsenal'],
    hand: ['cutter', 'corvette'],
  });
  expect(game.play('cutter', 'corvette').starting('mission')).toHaveLength(3);
  expect([game.do('mission:monopolize').me.authority, game.starting('mission')]).toEqual([64, []]);
  expect(game.do('end', 'end').starting('mission')).toEqual(['mission:rule']);
});

test('Convert sorts three cards that all can see, and Influence gives two Explorers', () => {
  const game = holding(['convert'], {
    inPlay: ['mech-world'],
    hand: ['laser-drone'],
    deck: ['viper', 'ram', 'cutter'],
  });
  game.play('laser-drone').do('mission:convert', 'deck:ram', 'deck:viper');
  expect([game.me.hand, game.me.discard, game.match.view(1).players[0].onTop]).toEqual([
    ['ram'],
    ['viper'],
    ['cutter'],
  ]);
  expect(holding(['influence'], { inPlay: many(3, 'blob-wheel') }).do('mission:influence').me.hand).toEqual(
    many(2, 'explorer'),
  );
});

test('the third mission wins, for the whole team', () => {
  const position = {
    completed: ['ally', 'unite'],
    inPlay: many(2, 'blob-wheel'),
    table: { format: 'hydra', players: 4 },
  };
  expect(holding(['colonize'], position).do('mission:colonize').match.result).toEqual({
    winners: [0, 1],
    reason: 'played',
  });
});

test('each player is dealt three, which the others cannot see', () => {
  const game = dealt({ players: 6, missions: true });
  const held = game.view.players.map(({ missions }) => missions.map(({ card }) => card));
  expect([new Set(held.slice(0, 4).flat()).size, new Set(held.slice(4).flat()).size]).toEqual([12, 6]);
  expect(game.match.view(1).players[0]).not.toHaveProperty('missions');
});
