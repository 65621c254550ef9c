import { createReadStream } from 'node:fs';
import { InputError } from '../core/input-error.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'It is a folder, not a file.',
  EACCES: 'You may not read it.',
};

/** Reads a file, or standard input for `-`, and stops as soon as it proves too large. The caller names the file. */
export async function readInputFile(path: string, largest: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > largest) break;
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(CAUSES[code] ?? `It cannot be read: ${message}`);
  }
  if (size > largest) throw new InputError(`It is too large: the limit is ${largest / 1024} KB.`);
  return Buffer.concat(chunks);
}
