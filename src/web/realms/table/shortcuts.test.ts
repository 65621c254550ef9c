import { expect, test } from 'vitest';
import { tableAt } from '../../../../test/browser/realms-positions.ts';
import { ALL_CARDS } from '../../../realms/cards/catalogue.ts';
import { brief } from '../brief.ts';
import { happeningsIn, summaryOf } from './happenings.ts';
import { allOutAttack, nextOfPlayAll } from './shortcuts.ts';

const give = (table, ...keys) => table.play(0, { type: 'answers', keys });

function playAll(table) {
  const next = () => nextOfPlayAll(table.prompt(0), table.view(0).players[0], true);
  for (let option = next(); option; option = next()) give(table, option.key);
  return table.view(0).players[0];
}

const attackAt = (table) => allOutAttack(table.view(0), table.view(0).players[0], table.prompt(0));

test('Play all goes on through drawn cards and allies that draw, but forces no reshuffle', () => {
  const hand = ['corvette', 'blob-fighter', 'blob-fighter'];
  const me = playAll(tableAt([{ hand, deck: ['viper', 'cutter'], discard: ['scout'] }, {}]));
  expect(me.inPlay.map(({ card }) => card).sort()).toEqual([...hand, 'viper', 'cutter'].sort());
  expect([me.hand, me.discard]).toEqual([[], ['scout']]);
});

test('the attack with everything says what gets past an Energy Shield, as the rules do', () => {
  const table = tableAt([{ hand: ['ram'] }, { bases: ['energy-shield'] }]);
  playAll(table);
  expect(table.prompt(0).options.find(({ kind }) => kind === 'attack').damage).toBe(4);
  expect(attackAt(table).words).toBe('Attack for 4');
});

test('ending the turn attacks only if no base could be destroyed instead', () => {
  const isOnlyUse = (base) => {
    const table = tableAt([{ hand: ['ram'] }, { bases: [base] }]);
    playAll(table);
    return attackAt(table).isOnlyUse;
  };
  expect(['blob-wheel', 'blob-world', 'trading-post'].map(isOnlyUse)).toEqual([false, true, true]);
});

test('purchases and attacks are read from the log that the rules write', () => {
  const table = tableAt([{ hand: ['ram', 'freighter'] }, { bases: ['trading-post'], authority: 1 }]);
  playAll(table);
  give(table, 'buy:explorer', ...attackAt(table).keys);
  const happenings = happeningsIn(table.snapshot(0).log).filter(({ deed }) => deed !== 'play');
  expect(summaryOf(happenings)).toBe(
    "{0} destroyed {1's} [[trading-post|Trading Post]], attacked {1} for **1** and acquired [[explorer|Explorer]]. {1} was defeated.",
  );
});

test('a brief text keeps every number and is short', () => {
  const numbers = (text) => text.match(/\d+/g) ?? [];
  for (const { text } of ALL_CARDS.filter(
    ({ type }) => !['event', 'mission', 'scenario', 'commander', 'boss'].includes(type),
  ).flatMap(({ lines }) => lines)) {
    expect(numbers(brief(text)), text).toEqual(expect.arrayContaining(numbers(text)));
    expect(brief(text).replaceAll(/\+(\d+) \w+/g, '$1').length, brief(text)).toBeLessThan(70);
  }
  expect(brief('You may scrap a card from your hand or discard pile.')).toBe('Scrap 1 from hand/discard');
});
