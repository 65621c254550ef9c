import { type Puzzle, readPuzzles } from '../../../unlimited/puzzles/puzzle.ts';

let loaded: Promise<Puzzle[]> | undefined;

/** The same promise each time, as React's `use` requires. */
export function loadPuzzles(): Promise<Puzzle[]> {
  loaded ??= fetch(new URL('./shipped.bin', import.meta.url)).then(async (response) => {
    if (!response.ok) throw new Error('The puzzles could not be downloaded.');
    return readPuzzles(new Uint8Array(await response.arrayBuffer()));
  });
  return loaded;
}
