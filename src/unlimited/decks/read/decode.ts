/** Bytes to text, whichever encoding an editor or a spreadsheet chose. */

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  // UTF-16 without a mark: a deck list starts with a Latin character, half of which is zero.
  if (first && second === 0) return 'utf-16le';
  if (second && first === 0) return 'utf-16be';
  return 'utf-8';
}

/** Node 20 decodes windows-1252 as Latin-1, which lacks the curly quotes and dashes that names hold. */
const WINDOWS_PUNCTUATION: Readonly<Record<string, string>> = {
  '\x85': '…',
  '\x91': '‘',
  '\x92': '’',
  '\x93': '“',
  '\x94': '”',
  '\x95': '•',
  '\x96': '–',
  '\x97': '—',
};

export function decodeBytes(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === 'utf-8' }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/[\x85\x91-\x97]/g, (mark) => WINDOWS_PUNCTUATION[mark] ?? mark);
  }
}

/** Text with plain line ends and spaces, and without the invisible marks that copying from a page leaves. */
export function decode(input: string | Uint8Array): string {
  return (typeof input === 'string' ? input : decodeBytes(input))
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(/[\ufeff\u200b\u200e\u200f\u2060\u00ad]/g, '')
    .replace(/[\u00a0\u2007\u2009\u202f]/g, ' ');
}
