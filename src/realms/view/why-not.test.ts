import { expect, it } from 'vitest';
import { given } from '../../../test/realms/given.ts';
import { plainText } from '../../core/text.ts';

const reasons = (game, zone, seat, index) =>
  game.match
    .prompt(0)
    .obstacles.filter((each) => each.zone === zone && each.seat === seat && each.index === index)
    .map(({ text }) => plainText(text));

it('says what a card costs, and which ally an ability needs', () => {
  const game = given({ hand: ['scout', 'blob-fighter'], table: { row: ['trade-bot', 'cutter'] } });
  game.do('play:scout', 'play:blob-fighter');
  expect(reasons(game, 'row', undefined, 0)).toEqual([]);
  expect(reasons(game, 'row', undefined, 1)).toEqual(['It costs 2, and you have 1 trade.']);
  expect(reasons(game, 'play', 0, 1)).toEqual(['Its ally ability needs another Blob card of yours in play.']);
});

it('names the outpost in the way, and the combat that it takes', () => {
  const game = given({ hand: ['viper'] }, { inPlay: ['trading-post', 'blob-wheel'] }).do('play:viper');
  const guarded = ['The outpost Trading Post must be destroyed first.'];
  expect([reasons(game, undefined, 1), reasons(game, 'play', 1, 1)]).toEqual([guarded, guarded]);
  expect(reasons(game, 'play', 1, 0)).toEqual(['Destroying it takes 4 combat at once, and you have 1.']);
});

it('says whom the format leaves open', () => {
  const game = given({ hand: ['viper'], table: { format: 'hunter', players: 4 } }, {}, { inPlay: ['blob-wheel'] });
  game.do('play:viper');
  expect(reasons(game, undefined, 1)).toEqual([]);
  expect(reasons(game, undefined, 2)).toEqual(['In this format you can attack only Player 2.']);
  expect(reasons(game, 'play', 2, 0)).toEqual(["In this format you can attack only Player 2's and Player 4's bases."]);
});
