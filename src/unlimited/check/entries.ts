/** The entries of a case file: one a line, or the whole file as one JSON value, which may be a list of them. */
import { InputError } from '../../core/input-error.ts';

const MOST_LINES = 1_000_000;
/** Of one JSON value, which is parsed whole. */
const MOST_LETTERS = 32 * 1024 * 1024;

export type Entry = { readonly line: number } & ({ readonly json: unknown } | { readonly fault: string });

const tooLong = (): InputError => new InputError('It is too long: the limit is a million lines.');

/** Decoding a large file takes seconds, and counting its line feeds does not. Throws `InputError`. */
export function refuseTooManyLines(bytes: Uint8Array): void {
  let lines = 0;
  for (let end = bytes.indexOf(0x0a); end >= 0; end = bytes.indexOf(0x0a, end + 1))
    if (++lines > MOST_LINES) throw tooLong();
}

function parsed(text: string, line: number): Entry {
  if (text.length > MOST_LETTERS) return { line, fault: 'It is too large: the limit for one line is 32 MB.' };
  try {
    return { line, json: JSON.parse(text) };
  } catch (error) {
    return { line, fault: `It is not JSON: ${(error as Error).message}` };
  }
}

/** In a list, an entry's `line` is its place. Throws `InputError` past the limits. */
export function* entriesOf(text: string): Generator<Entry> {
  const whole = parsed(text, 1);
  if ('json' in whole) {
    const list: unknown[] = Array.isArray(whole.json) ? whole.json : [whole.json];
    for (const [index, json] of list.entries()) yield { line: index + 1, json };
    return;
  }
  if (text.length > MOST_LETTERS && text.trimStart().startsWith('['))
    throw new InputError('It is too large: the limit for a list of cases is 32 MB. Write one case a line.');
  const lines = text.split(/\r\n?|\n/, MOST_LINES + 1);
  if (lines.length > MOST_LINES) throw tooLong();
  for (const [index, line] of lines.entries()) if (line.trim() !== '') yield parsed(line.trim(), index + 1);
}
