import { expect, test } from 'vitest';
import { dealt, given, many } from '../../../test/realms/given.ts';
import { COMMANDERS, SCENARIOS } from '../extras.ts';
import { CARDS_OF, cardWithId } from './catalogue.ts';

const under = (scenario, position = {}, ...others) =>
  given({ ...position, table: { scenario, ...position.table } }, ...others);
const deckOf = ({ hand, unseen }) => [...hand, ...unseen].sort();

test('the set-up names the scenarios and commanders that there are', () => {
  expect(Object.fromEntries(CARDS_OF.scenarios.map(({ id, name }) => [id, name]))).toEqual(SCENARIOS);
  const commanders = CARDS_OF['command-decks'].filter(({ command }) => command);
  expect(commanders.map(({ id, name }) => [id, name])).toEqual(
    Object.entries(COMMANDERS).map(([id, { name }]) => [id, name]),
  );
});

test('Border Skirmish and Prolonged Conflict change each total once', () => {
  expect(dealt({ scenario: 'border-skirmish' }).seat(1).authority).toBe(30);
  expect(dealt({ scenario: 'prolonged-conflict', format: 'hydra' }).me.authority).toBe(105);
});

test('Frantic Preparations and Frontier Expedition change the starting decks', () => {
  expect(deckOf(dealt({ scenario: 'frantic-preparations' }).me)).toEqual([...many(7, 'scout'), 'viper']);
  const game = dealt({ scenario: 'frontier-expedition' });
  expect([deckOf(game.me), game.view.explorers]).toEqual([
    [...many(2, 'explorer'), ...many(6, 'scout'), ...many(2, 'viper')],
    6,
  ]);
});

test.each([
  ['early-recruitment', 1],
  ['picking-sides', 2],
])('%s shares out a card of each faction: one, two, one', (scenario, cost) => {
  const game = dealt({ scenario, first: 1 });
  const offered = game.keys().map((key) => cardWithId(key.split(':')[1]));
  expect(offered.map((card) => [card.factions, card.cost])).toEqual([1, 2, 4, 8].map((faction) => [faction, cost]));
  game.do(...[1, 0, 0].map((seat, pick) => `${seat}>offered:${offered[pick].id}`));
  const bought = (seat) => deckOf(game.seat(seat)).filter((id) => cardWithId(id).cost > 0);
  expect([bought(1), bought(0)]).toEqual(
    [
      [0, 3],
      [1, 2],
    ].map((picks) => picks.map((pick) => offered[pick].id).sort()),
  );
  expect(game.view.tradeDeck).toHaveLength(80 - 4 - 5);
});

test("Buyer's Market marks the dearest cards, and a new card has no markers", () => {
  const game = under(
    'buyers-market',
    { table: { row: ['ram', 'freighter', 'freighter', 'cutter', 'cutter'] } },
    { hand: ['freighter'] },
  );
  expect(game.do('end').me.prices).toEqual([3, 3, 3, 2, 2]);
  game.play('freighter').do('buy:freighter');
  expect([game.seat(1).trade, game.me.prices]).toEqual([1, [3, 2, 3, 2, 2]]);
  expect(game.do('end').me.prices).toEqual([2, 2, 2, 2, 2]);
});

test('Commitment to the Cause adds to the starting ships and Explorers', () => {
  const hand = ['scout', 'explorer', 'viper', 'cutter'];
  expect(under('commitment-to-the-cause', { hand }).play(...hand).me).toMatchObject({ trade: 2 + 3 + 2, combat: 2 });
});

test.each([
  ['total-war', [], { combat: 3 }],
  ['ruthless-efficiency', ['hand:viper'], { hand: [] }],
  ['flare-mining', ['hand:viper'], { hand: ['scout'] }],
  ['emergency-repairs', [], { discard: [], deckSize: 11 }],
])('%s sells an ability for 1 trade, once a turn', (id, answers, after) => {
  expect(dealt({ scenario: id }).inPlay(1)).toEqual([id]);
  const game = under(id, { hand: ['explorer', 'viper'], discard: ['ram'], inPlay: [id] }).play('explorer');
  expect(game.do(`primary:${id}`, ...answers).me).toMatchObject({ trade: 1, ...after });
  expect(game.starting('primary')).toEqual([]);
});

test('Entrenched Loyalties gives each player a faction that costs them less', () => {
  expect(dealt({ scenario: 'entrenched-loyalties' }).seat(1).notes).toEqual([
    expect.stringMatching(/ cards cost 1 less/),
  ]);
  expect(under('entrenched-loyalties', { loyalty: 1, table: { row: ['ram', 'cutter'] } }).me.prices).toEqual([
    2, 2, 7, 7, 7,
  ]);
});

test('Fleeting Opportunities scraps the far card as each turn begins', () => {
  const game = under('fleeting-opportunities', {
    table: { row: ['ram', 'flagship', 'freighter', 'corvette', 'arsenal'] },
  });
  expect(game.view.row).toEqual(['cutter', 'ram', 'flagship', 'freighter', 'corvette']);
  expect(game.do('end').view.scrapHeap).toEqual(['arsenal', 'corvette']);
});

test('Maximum Warp draws after owed discards are made', () => {
  const game = under('maximum-warp', { hand: ['imperial-fighter'] }, { hand: ['viper'] })
    .play('imperial-fighter')
    .do('end');
  expect(game.keys()).toEqual(['hand:viper']);
  expect(game.do('hand:viper').seat(1).hand).toEqual(['scout']);
});

test('Rapid Construction speeds the first card of a turn, unless it goes elsewhere', () => {
  const game = under('rapid-construction', { hand: ['freighter'], table: { row: ['cutter', 'doctor-clark'] } }).play(
    'freighter',
  );
  expect(game.do('buy:cutter', 'buy:explorer').me).toMatchObject({ onTop: ['cutter'], discard: ['explorer'] });
  const other = under('rapid-construction', { hand: ['freighter'], table: { row: ['doctor-clark'] } }).play(
    'freighter',
  );
  expect(other.do('buy:doctor-clark', 'buy:explorer').me.discard).toEqual(['explorer']);
});

test('Ready Reserves keeps unplayed cards, and draws fewer', () => {
  expect(
    under('ready-reserves', { hand: ['ram', 'viper'] })
      .play('viper')
      .do('end').me.hand,
  ).toEqual(['ram', ...many(4, 'scout')]);
});

test('Recruiting Drive puts ships on the deck and makes bases cheaper', () => {
  const game = under('recruiting-drive', { hand: ['freighter'], table: { row: ['blob-wheel'] } }).play('freighter');
  expect(game.do('buy:blob-wheel', 'buy:explorer').me).toMatchObject({
    trade: 0,
    discard: ['blob-wheel'],
    onTop: ['explorer'],
  });
});

test('Rushed Defenses puts bases into play, and scraps those destroyed', () => {
  const game = under('rushed-defenses', { hand: ['freighter'], table: { row: ['blob-wheel'] } }, { hand: ['ram'] });
  game.play('freighter').do('buy:blob-wheel', 'end').play('ram').do('attack:0:blob-wheel');
  expect([game.me.discard, game.view.scrapHeap]).toEqual([['freighter'], ['blob-wheel']]);
});

test('Warpgate Nexus deals seven', () => {
  expect(dealt({ scenario: 'warpgate-nexus' }).view.row.filter(Boolean)).toHaveLength(7);
});
