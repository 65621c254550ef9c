import { describe, expect, test } from 'vitest';
import { Match } from '../src/core/match.ts';
import { Random } from '../src/core/random.ts';
import { realmsGame } from '../src/table/games/realms.ts';
import { unlimitedGame } from '../src/table/games/unlimited.ts';
import { given } from '../src/unlimited/testing/given.ts';
import { given as givenRealms, many } from './realms/given.ts';

const botsOf = ({ bots }) => [
  ['normal', bots.normal],
  ['hard', bots.hard.withEffort(0.02)],
];

/** The answers that the bot gives for seat 0 while `goesOn` holds. */
function answersOf(bot, match, goesOn) {
  const keys = [];
  while (match.deciding.includes(0) && goesOn()) {
    const decision = match.decision(0);
    keys.push(decision.keys[bot.choose(decision, Random.from('seed'))]);
    match.answer(0, keys.at(-1));
  }
  return keys.join(' ');
}

describe.each(botsOf(unlimitedGame))('%s at Unlimited', (_, bot) => {
  const leader = { card: 'luke-skywalker-faithful-friend', epicUsed: true, exhausted: true };
  const deck = ['battlefield-marine*10', 'wampa*10', 'vanquish*5', 'alliance-x-wing*5'];
  const side = (own) => ({ leader, deck, resources: 6, ...own });
  const exhausted = (card) => ({ card, exhausted: true });

  function moveOf(own, other = {}) {
    const match = new Match(unlimitedGame.rules, given(side(own), side(other)).state, String);
    return answersOf(bot, match, () => match.steps.length === 0);
  }

  test('it wins when it can, rather than make a good trade', () => {
    const other = { base: { damage: 26 }, units: ['death-star-stormtrooper'] };
    expect(moveOf({ units: ['wampa'] }, other)).toMatch(/wampa.*echo-base/);
  });

  test('it finds the event that makes an attack lethal', () => {
    const own = { units: ['battlefield-marine'], hand: ['surprise-strike', 'wampa'] };
    expect(moveOf(own, { base: { damage: 24 } })).toMatch(/surprise-strike.*echo-base/);
  });

  test('it stops the attacker that would end the game, and not the bigger one', () => {
    const own = { base: { damage: 27 }, hand: ['vanquish'], units: ['alliance-x-wing'] };
    const other = { base: { damage: 20 }, units: ['battlefield-marine', exhausted('at-st')] };
    expect(moveOf(own, other)).toMatch(/vanquish.*battlefield-marine/);
  });

  test('it puts a Sentinel in the way of a lethal attack', () => {
    const own = { base: { damage: 27 }, hand: ['wampa', 'echo-base-defender'], resources: 4 };
    expect(moveOf(own, { base: { damage: 20 }, units: ['battlefield-marine'] })).toMatch(/echo-base-defender/);
  });

  test('it takes its Shield before its Ambush', () => {
    const own = { hand: ['timely-intervention', 'wilderness-fighter'] };
    const other = { base: { damage: 5 }, units: [{ card: 'wampa', damage: 3 }] };
    const match = new Match(unlimitedGame.rules, given(side(own), side(other)).state, String);
    match.answer(
      0,
      match.decision(0).keys.find((key) => key.includes('timely')),
    );
    answersOf(bot, match, () => match.steps.length === 0);
    expect(match.state.sides.map(({ units }) => units.length)).toEqual([1, 0]);
  });

  test('it takes the initiative when whoever moves first next round wins', () => {
    const racing = { base: { damage: 26 }, units: [exhausted('wampa')] };
    expect(moveOf({ ...racing, hand: ['alliance-x-wing'] }, racing)).toBe('initiative');
  });

  test('it attacks before it takes the initiative', () => {
    expect(moveOf({ units: ['wampa'] })).toMatch(/wampa.*echo-base/);
  });

  /** All that it does once the other player has taken the initiative. */
  function restOfPhase(own, other = {}) {
    const state = unlimitedGame.rules.copy(given(side(own), side(other)).state);
    const match = new Match(
      unlimitedGame.rules,
      Object.assign(state, { initiative: 1, initiativeTaken: true }),
      String,
    );
    return answersOf(bot, match, () => match.settled.next === 'action');
  }

  test('it upgrades a unit before it attacks with it', () => {
    const own = { units: ['battlefield-marine'], hand: ['academy-training'], resources: 2 };
    expect(restOfPhase(own)).toMatch(/academy-training.*attack:battlefield-marine/);
  });

  test('it finds a win that takes three moves in the right order', () => {
    const own = { units: ['battlefield-marine', 'wampa'], hand: ['academy-training', 'at-st'] };
    const other = { base: { damage: 24 }, units: [exhausted('echo-base-defender')] };
    expect(restOfPhase(own, other)).toMatch(/echo-base-defender.*1:echo-base$/);
  });

  test('it names a card of the enemy deck', () => {
    const own = { hand: ['regional-governor'], deck: ['at-st*20'] };
    const match = new Match(unlimitedGame.rules, given(side(own), side({ units: ['battle-droid'] })).state, String);
    match.answer(0, 'play:regional-governor');
    expect(answersOf(bot, match, () => match.steps.length === 0)).toMatch(/Marine|Wampa|Vanquish|X-Wing/);
  });

  test('it keeps removal that has no target but its own unit', () => {
    expect(moveOf({ hand: ['vanquish'], units: [exhausted('wampa')] })).not.toMatch(/vanquish/);
  });
});

describe.each(botsOf(realmsGame))('%s at Star Realms', (_, bot) => {
  function turnOf(own, other = {}) {
    const game = givenRealms(own, other);
    answersOf(bot, game.match, () => true);
    return game;
  }

  test('it scraps a good card for the combat that wins', () => {
    expect(turnOf({ hand: ['viper', 'explorer', 'explorer'] }, { authority: 5 }).match.result?.winners).toEqual([0]);
  });

  test('it attacks the player and not a base when that wins', () => {
    const other = { authority: 4, inPlay: ['barter-world'] };
    expect(turnOf({ hand: many(4, 'viper') }, other).match.result?.winners).toEqual([0]);
  });

  test('it buys the base that its last mission needs, rather than a ship', () => {
    const missions = (left, completed) => ({ missions: left, completed });
    const boughtFor = (mission) =>
      turnOf(
        {
          ...missions([mission], ['ally', 'unite']),
          hand: many(3, 'scout'),
          discard: ['trade-pod', 'blob-fighter', 'cutter', 'federation-shuttle'],
          table: { extras: { missions: true }, row: ['blob-wheel', 'trading-post', 'imperial-frigate'] },
        },
        missions(['armada', 'defend', 'rule'], []),
      ).me.discard;
    expect(boughtFor('exterminate')).toContain('blob-wheel');
    expect(boughtFor('monopolize')).toContain('trading-post');
  });

  test('it buys a strong card in its first turn', () => {
    const { me } = turnOf({ hand: many(2, 'scout'), discard: many(3, 'scout'), table: { row: ['cutter'] } });
    expect(me.discard).toContain('cutter');
  });
});
