import { statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Match } from '../src/core/match.ts';
import { playOut } from '../src/core/playout.ts';
import { Random } from '../src/core/random.ts';
import { FORMATS } from '../src/realms/setup.ts';
import { realmsGame } from '../src/table/games/realms.ts';
import { unlimitedGame } from '../src/table/games/unlimited.ts';
import { shippedWeights } from '../src/table/shipped-weights.ts';
import { findStarter } from '../src/unlimited/decks/starters.ts';
import { given } from '../src/unlimited/testing/given.ts';

const decks = ['sec-padme-amidala', 'law-jabba-the-hutt'].map((id) => findStarter(id).deck);

test.each([unlimitedGame, realmsGame])(
  'the shipped weights of $id have every feature, in under 3 MB',
  ({ id, guide }) => {
    const { tables } = shippedWeights(id);
    const { counts, itemFeatures, optionFeatures } = guide.vocabulary;
    expect(tables.trunk.names).toEqual(expect.arrayContaining(counts.names));
    expect(tables.items.names).toEqual(expect.arrayContaining(itemFeatures.names));
    expect(tables.options.names).toEqual(expect.arrayContaining(optionFeatures.names));
    expect(statSync(new URL(`../weights/${id}.bin`, import.meta.url)).size).toBeLessThan(3e6);
  },
);

test('the network tells apart cards whose text differs only in a limit', () => {
  const [limited, plain] = ['fell-the-dragon', 'vanquish'].map((id) =>
    unlimitedGame.guide.vocabulary.cards.find(({ name }) => name === id).tags(),
  );
  expect(limited).toContain('defeat from power');
  expect(plain).not.toContain('defeat from power');
});

test('a whole move of hard takes a bounded amount of work on a wide board', () => {
  const army = Array.from({ length: 30 }, (_, i) => ({
    card: 'clone-trooper',
    upgrades: Array(i % 7).fill('experience'),
    damage: i % 2,
  }));
  const side = { units: army, deck: ['wampa*20'], hand: ['overwhelming-barrage'], resources: 9 };
  const match = new Match(unlimitedGame.rules, given(side, side).state, String);
  const evaluator = unlimitedGame.evaluator();
  const began = evaluator.work;
  match.answer(0, 'play:overwhelming-barrage');
  while (match.steps.length === 0) {
    const decision = match.decision(0);
    match.answer(0, decision.keys[unlimitedGame.bots.hard.withEffort(0.1).choose(decision, Random.from('seed'))]);
  }
  expect(evaluator.work - began).toBeLessThan(2_000_000);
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
    for (const position of turns.filter((_, i) => i % 4 === 0)) {
      const other = rules.copy(position);
      rules.redeal(other, position.active, Random.from('elsewhere'));
      expect(thoughts(other, position.active)).toEqual(thoughts(position, position.active));
    }
  });

  // A race outlasts a run of luck: a bot that wins 60% of its games fails once in 150, one that wins 30% nearly always.
  test('normal is five wins ahead of easy before it is twelve behind', () => {
    let lead = 0;
    for (let game = 0; lead < 5 && lead > -12; game++) {
      const seated = game % 2 === 0 ? [bots.normal, bots.easy] : [bots.easy, bots.normal];
      lead += playOut(rules, rules.start(setup), seated, `${game}`).winners.includes(game % 2) ? 1 : -1;
    }
    expect(lead).toBe(5);
  }, 300_000);
});

test.each(Object.keys(FORMATS))('normal and hard finish a game of %s', (format) => {
  const { rules, bots } = realmsGame;
  const players = FORMATS[format].players.at(-1);
  const seated = [bots.hard.withEffort(0.001), ...Array(players - 1).fill(bots.normal)];
  expect(playOut(rules, rules.start({ format, players, sets: ['all'] }), seated, format).reason).toBe('played');
});
