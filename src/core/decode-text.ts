/** A user's file as text. The detector is large: a page imports this module only once it has a file to read. */
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';

/** The encodings that we promise to read: the detector's name for each, and the decoder's. */
const ENCODINGS: Readonly<Record<string, string>> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16',
  'utf-16-le': 'utf-16',
  'utf-16-be': 'utf-16',
  cp1252: 'windows-1252',
};
const DETECTION = { includeEncodings: Object.keys(ENCODINGS), compatNames: false, maxBytes: Number.MAX_SAFE_INTEGER };

export function decodeText(bytes: Uint8Array): string {
  const encoding = ENCODINGS[chardet.detect(bytes, DETECTION).encoding ?? ''];
  // The detector takes JSON in UTF-16 for Chinese in the other byte order. A mark overrules this name.
  return legacyHookDecode(bytes, encoding === 'utf-16' && bytes[0] === 0 ? 'utf-16be' : encoding);
}
