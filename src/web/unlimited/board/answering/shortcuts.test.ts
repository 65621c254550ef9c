import { describe, expect, test } from 'vitest';
import { asPut, foregone, wishedFor } from './shortcuts.ts';

const card = { ref: 7, id: 'wampa' };
const [pass, done] = ['pass', 'done'].map((kind) => ({ kind, key: kind }));
const play = { kind: 'play', key: 'play:wampa', card };
const word = (key) => ({ kind: 'word', key });
const answerTo = (prompt, pauses, { found = [], hand = [] } = {}) =>
  foregone(prompt, { pauses, found, side: { hand: { cards: hand }, discard: { cards: [] } } })?.key;

describe('a question with one answer', () => {
  test.each([
    ['a lone Pass', { kind: 'action', options: [pass] }, 'pass'],
    ['an empty Plot', { kind: 'play', options: [done] }, 'done'],
  ])('is skipped only against bots: %s', (_, prompt, key) => {
    expect(['none', 'secrets', 'all'].map((pauses) => answerTo(prompt, pauses))).toEqual([key, undefined, undefined]);
  });

  test('is put when it shows cards', () => {
    expect(answerTo({ kind: 'card', options: [done], shown: [card] }, 'none')).toBeUndefined();
  });

  test('is skipped at the end of a search, whose cards have been read', () => {
    expect(answerTo({ kind: 'card', options: [done], shown: [card], run: { picked: [7] } }, 'none')).toBe('done');
  });
});

test('a card that was picked out of the deck is played without a second question, unless it was drawn', () => {
  const prompt = { kind: 'play', options: [play, done] };
  expect(answerTo(prompt, 'secrets', { found: ['wampa'] })).toBe('play:wampa');
  expect(answerTo(prompt, 'secrets', { found: ['wampa'], hand: [card] })).toBeUndefined();
  expect(answerTo(prompt, 'none')).toBeUndefined();
});

test('a "you may" is put with its targets, the opponent first for harm', () => {
  const next = { kind: 'option', harmful: true, options: [word('player:0'), word('player:1')] };
  const prompt = { kind: 'yes-no', options: [{ ...word('yes'), next }, word('no')] };
  expect(asPut(prompt, 0, 'none').options.map(({ key }) => key)).toEqual(['yes player:1', 'yes player:0', 'no']);
  expect(asPut(prompt, 0, 'all')).toBe(prompt);
});

test('points left over from one division are not spent on the next', () => {
  const options = [{ kind: 'card', key: '1:wampa', card }];
  const after = (picked) => wishedFor({ kind: 'divide', ref: 7 }, { kind: 'divide', options, run: { picked } })?.key;
  expect([after([7]), after([])]).toEqual(['1:wampa', undefined]);
});
