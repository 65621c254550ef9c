import { describe, expect, it } from 'vitest';
import { realmsSubject } from './realms-subject.ts';
import { emptyTally, soakGame } from './soak.ts';

it('Star Realms keeps the invariants', () => {
  const tally = emptyTally();
  for (let i = 0; i < 150; i++)
    expect(soakGame(realmsSubject, `test-${i}`, tally, i < 1 ? 'costly' : 'cheap')?.error).toBeUndefined();
  // In two games of Ruthless Efficiency the last players have scrapped their whole decks, so nobody can win.
  expect(tally).toMatchObject({ games: 150, costly: 1, limited: 2 });
});

describe('the invariants catch', () => {
  const { game } = realmsSubject;
  const { rules } = game;
  const faultWith = (spoilt, bots = {}) => {
    const subject = {
      ...realmsSubject,
      setup: () => game.readSetup({}),
      game: { ...game, bots, rules: { ...rules, ...spoilt } },
    };
    return soakGame(subject, 'spoilt', emptyTally(), 'costly')?.error.message;
  };
  const topOfTradeDeck = (state) => state.tradeDeck.at(-1)?.id ?? '';

  it('nothing in sound rules', () => expect(faultWith({})).toBeUndefined());

  it('a lost card', () => {
    const step = (state, host) => {
      rules.step(state, host);
      if (state.turns === 5) state.tradeDeck.pop();
    };
    expect(faultWith({ step })).toMatch('Cards are not conserved');
  });

  it('a question without an answer', () => {
    expect(faultWith({ step: (_, host) => host.choose({ seat: 0, options: [] }) })).toMatch('has no answer');
  });

  it('a game without an end', () => expect(faultWith({ step() {} })).toMatch('does not end'));

  it('a copy that shares with its original', () => {
    const copy = (state) => {
      state.copies ??= [];
      state.copies.push(0);
      return rules.copy(state);
    };
    expect(faultWith({ copy })).toMatch('changed the original');
  });

  it('a checkpoint that forgets', () => {
    const restore = (checkpoint) => ({ ...rules.restore(checkpoint), explorers: 1 });
    expect(faultWith({ restore })).toMatch('Restoring changes a checkpoint');
  });

  it('a view that shows a hidden card', () => {
    const view = (state, viewer) => ({ ...rules.view(state, viewer), next: topOfTradeDeck(state) });
    expect(faultWith({ view })).toMatch('shows a hidden card');
  });

  it('a log that shows a hidden card', () => {
    const step = (state, host) => {
      host.log?.({ text: topOfTradeDeck(state), depth: 0 });
      rules.step(state, host);
    };
    expect(faultWith({ step })).toMatch('depends on hidden cards');
  });

  it('a bot that peeks', () => {
    const choose = ({ state, question }) => topOfTradeDeck(state).length % question.options.length;
    expect(faultWith({}, { cheat: { looksAhead: false, choose } })).toMatch("A bot's answer");
  });
});
