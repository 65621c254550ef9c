import { describe, expect, test } from 'vitest';
import { Match } from '../../core/match.ts';
import { foreseenPrompt } from '../../core/rehearsal.ts';
import { given } from '../testing/given.ts';
import { unlimited } from '../unlimited.ts';

function promptAfter(first, second, ...keys) {
  const match = new Match(unlimited, given(first, second).state, String);
  for (const key of keys) match.answer(0, key);
  return foreseenPrompt(match, 0);
}

describe('a "you may"', () => {
  test('that leads straight to a target carries that question, with the outcome on each defender', () => {
    const { kind, options } = promptAfter(
      { hand: ['auzituck-liberator-gunship'] },
      { units: ['tieln-fighter', { card: 'ruthless-raider', upgrades: ['shield'] }] },
      'play:auzituck-liberator-gunship',
    );
    expect([kind, options.map(({ next }) => next?.kind)]).toEqual(['yes-no', ['defender', undefined]]);
    expect(options[0].next.options.map(({ exchange }) => exchange)).toMatchObject([
      { defender: { defeated: true }, attacker: { damage: 2, defeated: false } },
      { defender: { damage: 0, losesShield: true }, attacker: { defeated: true } },
    ]);
  });

  test('that turns up a hidden card first carries nothing', () => {
    const greedo = 'greedo-slow-on-the-draw';
    const prompt = promptAfter(
      { units: [greedo], deck: ['repair'] },
      { units: ['wampa', 'at-st'] },
      `attack:${greedo}`,
      '1:wampa',
    );
    expect([prompt.kind, prompt.options.filter(({ next }) => next)]).toEqual(['yes-no', []]);
  });
});

describe('the order of triggers', () => {
  const luke = 'luke-skywalker-faithful-friend';
  const attack = (upgrade, rest = {}) =>
    promptAfter(
      { units: [{ card: luke, upgrades: [upgrade] }, 'wampa'], base: { damage: 5 }, ...rest },
      {},
      `attack:${luke}`,
      '1:echo-base',
    );

  test('does not matter between healing a base and giving a Shield', () => {
    expect(attack('devotion')).toMatchObject({ kind: 'trigger', anyOrder: true });
  });

  test('is not worked out on a board so crowded that trying would hold up a server', () => {
    const units = [{ card: luke, upgrades: ['devotion'] }, 'wampa'];
    const among = (tokens) =>
      promptAfter({ units }, { units: Array(tokens).fill('battle-droid') }, `attack:${luke}`, '1:echo-base');
    expect([among(2).anyOrder, among(250).kind, among(250).anyOrder]).toEqual([true, 'trigger', undefined]);
  });

  test('matters between Shielded and Ambush', () => {
    const prompt = promptAfter(
      { hand: ['cargo-juggernaut'], base: 'energy-conversion-lab' },
      { units: ['wampa'] },
      'ability:energy-conversion-lab',
      'play:cargo-juggernaut',
    );
    expect([prompt.kind, prompt.anyOrder]).toEqual(['trigger', undefined]);
  });

  test('is taken to matter when one of them looks at a hidden card', () => {
    const droid = 'r2-d2-ignoring-protocol';
    const prompt = promptAfter(
      { units: [{ card: droid, upgrades: ['devotion'] }] },
      {},
      `attack:${droid}`,
      '1:echo-base',
    );
    expect([prompt.kind, prompt.anyOrder]).toEqual(['trigger', undefined]);
  });
});

test('an attack names the cards that it could be made on', () => {
  const { options } = promptAfter({ units: ['wampa', 'alliance-x-wing'] }, { units: ['at-st'] });
  expect(options.flatMap(({ defenders }) => defenders?.length ?? [])).toEqual([2, 1]);
});
