import { expect, test } from 'vitest';
import { decodeText } from './decode-text.ts';

const TEXT = '1 Chirrut Îmwe – Qi’ra “Padmé”…\r\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16', utf16(`\ufeff${TEXT}`)],
  ['big-endian UTF-16', utf16(`\ufeff${TEXT}`).swap16()],
  ['UTF-16 without a mark', utf16(TEXT)],
  ['big-endian UTF-16 without a mark', utf16(TEXT).swap16()],
  ['Windows-1252', Buffer.from('1 Chirrut \xcemwe \x96 Qi\x92ra \x93Padm\xe9\x94\x85\r\n', 'latin1')],
])('%s is read', (_, bytes) => expect(decodeText(bytes)).toBe(TEXT));

test.each(['utf8', 'latin1'])('one accent at the end of a long file in %s is read', (encoding) => {
  expect(decodeText(Buffer.from(`${'1 Wampa\n'.repeat(40_000)}Padmé\n`, encoding)).slice(-6)).toBe('Padmé\n');
});

test('an empty file is empty text', () => expect(decodeText(new Uint8Array())).toBe(''));
