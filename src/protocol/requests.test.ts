import { expect, test } from 'vitest';
import { readRequest } from './requests.ts';

const named = (name) => readRequest({ type: 'register', name }).name;

test.each(['\u2800\u2800', '\u3164', '\u200b \u2060', '\u0301', '\ufffc', '\u00a0', '\u{1d159}', '\ufff9'])(
  'a name that shows as nothing is refused: %j',
  (name) => expect(() => named(name)).toThrow('cannot be empty'),
);

test('a name is measured in the characters that people see', () => {
  for (const character of ['x', '😀', '👨‍👩‍👧‍👦', '🇳🇿', 'e\u0301']) {
    expect(named(character.repeat(24))).toBe(character.repeat(24));
    expect(() => named(character.repeat(25))).toThrow('at most 24 characters');
  }
  expect(() => named(`a${'\u0301'.repeat(400)}`)).toThrow('at most 24 characters');
});
