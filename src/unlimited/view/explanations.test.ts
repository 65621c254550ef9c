import { describe, expect, it } from 'vitest';
import { Match } from '../../core/match.ts';
import { plainText } from '../../core/text.ts';
import { given } from '../testing/given.ts';
import { unlimited } from '../unlimited.ts';

const read = (text) => plainText(text, { you: 0, names: ['P0', 'P1'] });

/** A paused game, after answers given as the start of a key. */
function paused(game, ...answers) {
  const match = new Match(unlimited, game.state, String);
  for (const start of answers) {
    const [seat] = match.deciding;
    match.answer(seat, match.prompt(seat).options.find(({ key }) => key.startsWith(start)).key);
  }
  return match;
}

function cardsOf({ sides }) {
  return sides.flatMap((side) => [...side.units, ...side.hand.cards, ...side.resources.cards, ...side.leaders]);
}

function reasons(match, id) {
  const view = match.view(0);
  const { ref } = id === 'base' ? view.sides[1].base : cardsOf(view).find((card) => card.id === id);
  return (match.prompt(0).whyNot[ref] ?? []).map(({ text, rule }) => `${read(text)} ${rule}`);
}

function sums(match, id) {
  const { sums = [] } = cardsOf(match.view('spectator')).find((card) => card.id === id);
  return sums.map(({ name, total, parts }) => `${name} ${total}: ${parts.map((p) => `${read(p.label)} ${p.amount}`)}`);
}

describe('why not', () => {
  it('names the price, the penalty and the missing host', () => {
    const match = paused(given({ hand: ['wampa', 'resilient', 'battlefield-marine'], resources: 4 }));
    expect(reasons(match, 'wampa')).toEqual([
      'It costs 6 with the aspect penalty for Aggression, and you have 4 ready resources. 8.1',
    ]);
    expect(reasons(match, 'resilient')).toEqual(['There is no unit that it can be attached to. 6.2.2']);
    expect(reasons(match, 'battlefield-marine')).toEqual([]);
    expect(reasons(match, 'luke-skywalker-faithful-friend')).toEqual([expect.stringMatching(/6 .*You control 4/)]);
  });

  it('names the card that forbids a play', () => {
    const game = given({ hand: ['wampa'] }, { hand: ['regional-governor'] }, { active: 1 });
    expect(reasons(paused(game.play('regional-governor', 'Wampa')), 'wampa')).toEqual([
      'It cannot be played, because of Regional Governor. 6.2.2',
    ]);
  });

  it('tells each defender that is out of reach from the others', () => {
    const game = given(
      { units: ['wampa', { card: 'at-st', exhausted: true }] },
      { units: ['cell-block-guard', 'battlefield-marine', 'alliance-x-wing'] },
    );
    expect(reasons(paused(game), 'at-st')).toEqual([expect.stringMatching(/^It is exhausted/)]);
    const match = paused(game, 'attack:wampa');
    const guarded = ['Cell Block Guard has Sentinel, and must be attacked instead. 7.5.11'];
    expect([reasons(match, 'base'), reasons(match, 'battlefield-marine')]).toEqual([guarded, guarded]);
    expect(reasons(match, 'alliance-x-wing')).toEqual([expect.stringMatching(/^It is in the space arena/)]);
    expect(reasons(match, 'cell-block-guard')).toEqual([]);
  });

  it('names the card that restricts an attack', () => {
    const game = given({ units: [{ card: 'wampa', upgrades: ['entrenched'] }] }, { units: ['at-st'] });
    expect(reasons(paused(game, 'attack'), 'base')).toEqual([
      'Wampa cannot attack bases, because of Entrenched. 6.3.2',
    ]);
  });
});

it('a modified number is the sum of its causes', () => {
  const xWing = { card: 'alliance-x-wing', upgrades: ['experience', 'experience'] };
  const game = given({ units: [xWing, 'red-three-unstoppable', 'general-dodonna-massassi-group-commander'] });
  const match = paused(game);
  expect(sums(match, 'alliance-x-wing')).toEqual([
    'Power 5: printed 2,Experience 2,General Dodonna 1',
    'HP 6: printed 3,Experience 2,General Dodonna 1',
    'Raid 1: printed 0,Red Three 1',
  ]);
  expect(sums(match, 'red-three-unstoppable')).toHaveLength(2);
});

it('7.6.12: a nested layer is shown ahead of the one that still waits', () => {
  const [greedo, motti] = ['greedo-slow-on-the-draw', 'admiral-motti-brazen-and-scornful'];
  const game = given(
    { units: [greedo], deck: ['repair'] },
    { units: ['vanguard-infantry', motti, { card: 'at-st', exhausted: true }] },
  );
  const layers = (...answers) =>
    paused(game, 'attack:greedo', '1:vanguard', ...answers)
      .view(0)
      .layers.map((layer) => layer.map(({ id, resolving }) => (resolving ? `${id}!` : id)).sort());
  expect(layers()).toEqual([[greedo, 'vanguard-infantry']]);
  expect(layers('player:0')).toEqual([[`${greedo}!`, 'vanguard-infantry']]);
  expect(layers('player:0', 'yes', `1:${motti}`)).toEqual([[`${motti}!`], ['vanguard-infantry']]);
});

it('does not put a top card that may be seen at any time before every prompt', () => {
  const game = given({ units: ['hondo-ohnaka-plays-by-his-own-rules'], hand: ['open-fire'] }, { units: ['wampa'] });
  const match = paused(game, 'play:open-fire');
  expect(match.view(0).sides[0].deck.cards).toHaveLength(1);
  expect(match.prompt(0)).toMatchObject({ kind: 'card' });
  expect(match.prompt(0).shown).toBeUndefined();
});
