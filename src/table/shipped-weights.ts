/** The weights that come with Stardeck. A bot asks for them in the middle of a move, so they are read without waiting. */
import { readWeights, type Weights } from '../bots/network/weights.ts';
import { InputError } from '../core/input-error.ts';

/** Bots in a page run in workers, which may wait for a request. */
function fetched(game: string): Uint8Array {
  const request = new XMLHttpRequest();
  request.open('GET', new URL(`../../weights/${game}.bin`, import.meta.url), false);
  request.responseType = 'arraybuffer';
  request.send();
  if (request.status !== 200) throw new InputError('The bots could not be downloaded. Reload the page to try again.');
  return new Uint8Array(request.response);
}

/** A file of weights/, in Node only. */
export function shippedFile(name: string): Buffer {
  const node = globalThis.process;
  // By the package's own name for them, since this module may have been bundled into any folder.
  const path = node
    .getBuiltinModule('node:module')
    .createRequire(import.meta.url)
    .resolve(`#weights/${name}`);
  return node.getBuiltinModule('node:fs').readFileSync(path);
}

export const shippedWeights = (game: string): Weights =>
  readWeights(globalThis.process ? shippedFile(`${game}.bin`) : fetched(game));
