import { describe, expect, test } from 'vitest';
import { Match } from '../src/core/match.ts';
import { playOut } from '../src/core/playout.ts';
import { Random } from '../src/core/random.ts';
import { FORMATS } from '../src/realms/setup.ts';
import { layout as realmsLayout } from '../src/realms/strategy/features.ts';
import { weights as realmsWeights } from '../src/realms/strategy/weights.ts';
import { realmsGame } from '../src/table/games/realms.ts';
import { unlimitedGame } from '../src/table/games/unlimited.ts';
import { findStarter } from '../src/unlimited/decks/starters.ts';
import { layout } from '../src/unlimited/strategy/features/describe.ts';
import { weights } from '../src/unlimited/strategy/weights.ts';

const decks = ['sec-padme-amidala', 'law-jabba-the-hutt'].map((id) => findStarter(id).deck);

test('the committed weights are for the present features', () => {
  expect(Object.keys(weights.features)).toEqual(layout.names);
  expect(Object.keys(realmsWeights.features)).toEqual(realmsLayout.names);
});

describe.each([
  ['Unlimited', unlimitedGame, { decks }],
  ['Star Realms', realmsGame, { format: 'duel', players: 2, sets: ['core', 'gambit'] }],
])('%s', (_, { rules, bots, judge }, setup) => {
  test('no choice or opinion depends on the cards that the seat cannot see', () => {
    const state = rules.start(setup);
    const positions = [];
    playOut(rules, state, [bots.easy, bots.easy], 'seed', () => positions.push(rules.copy(state)));
    const hard = bots.hard.withEffort(0.003);
    const thoughts = (position, seat) => {
      const match = new Match(rules, position, String);
      const decision = match.decision(seat);
      const choices = [bots.normal, hard].map((bot) => bot.choose(decision, Random.from('seed')));
      return [choices, judge.chance(position, seat), judge.weigh(decision, Random.from('seed'))];
    };
    const turns = positions.filter((position) => !rules.result(position) && (position.next ?? 'action') === 'action');
    expect(turns.length).toBeGreaterThan(30);
    for (const position of turns.filter((_, i) => i % 3 === 0)) {
      const other = rules.copy(position);
      rules.redeal(other, position.active, Random.from('elsewhere'));
      expect(thoughts(other, position.active)).toEqual(thoughts(position, position.active));
    }
  });

  test('normal beats easy more often than not', () => {
    const wins = Array.from({ length: 40 }, (_, game) => {
      const seated = game % 2 === 0 ? [bots.normal, bots.easy] : [bots.easy, bots.normal];
      return playOut(rules, rules.start(setup), seated, `${game >> 1}`).winners.includes(game % 2);
    });
    expect(wins.filter(Boolean).length).toBeGreaterThan(22);
  });
});

test.each(Object.keys(FORMATS))('normal and hard finish a game of %s', (format) => {
  const { rules, bots } = realmsGame;
  const players = FORMATS[format].players.at(-1);
  const seated = [bots.hard.withEffort(0.001), ...Array(players - 1).fill(bots.normal)];
  expect(playOut(rules, rules.start({ format, players, sets: ['all'] }), seated, format).reason).toBe('played');
});
