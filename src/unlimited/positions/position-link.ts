/** A position as part of a link: its written form, deflated, in base64. Deflate's checksum shows a link cut short. */
import { fromUint8Array } from 'js-base64';
import { fromBase64 } from '../../core/base64.ts';
import { InputError } from '../../core/input-error.ts';
import type { Position } from './position.ts';
import { readPosition } from './read-position.ts';
import { writePosition } from './write-position.ts';

/** Many times the longest real position, and short enough that it cannot inflate to much. */
const MOST_LETTERS = 20_000;
const MOST_INFLATED = 1024 * 1024;

const through = (input: string | Uint8Array, stream: CompressionStream | DecompressionStream): Response =>
  new Response(new Blob([typeof input === 'string' ? input : input.slice()]).stream().pipeThrough(stream));

export const packPosition = (position: Position): Promise<string> => packJson(writePosition(position));

/** Rejects with `InputError`. */
export const unpackPosition = async (code: string): Promise<Position> => readPosition(await unpackJson(code));

export async function packJson(json: unknown): Promise<string> {
  const bytes = await through(JSON.stringify(json), new CompressionStream('deflate')).arrayBuffer();
  return fromUint8Array(new Uint8Array(bytes), true);
}

/** Rejects with `InputError`. */
export async function unpackJson(code: string): Promise<unknown> {
  if (code.length > MOST_LETTERS) throw new InputError('This link is too long: the limit is 20,000 letters.');
  // A link at the end of a sentence often takes the full stop with it.
  const bytes = fromBase64(code.replace(/(?<![.,;:!?)])[.,;:!?)]+$/, ''));
  const text = await (bytes &&
    through(bytes, new DecompressionStream('deflate'))
      .text()
      .catch(() => undefined));
  if (text && text.length > MOST_INFLATED) throw new InputError('This link holds too much: the limit is 1 MB.');
  return parsed(text);
}

function parsed(text = ''): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError('This link is damaged or cut short. Copy the whole of it.');
  }
}
