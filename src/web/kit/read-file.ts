import { InputError } from '../../core/input-error.ts';

const MOST_MEGABYTES = 32;

/** A user's file as text, however an editor has encoded it. */
export async function readTextFile(file: File): Promise<string> {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new InputError(`${file.name} is too large: the limit is ${MOST_MEGABYTES} MB.`);
  const { decodeText } = await import('../../core/decode-text.ts');
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
