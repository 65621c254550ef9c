import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { LARGEST_WEIGHTS, readWeights, type Weights, writeWeights } from '../bots/network/weights.ts';
import { InputError } from '../core/input-error.ts';
import { readInputFile } from './input-file.ts';

/** Throws `InputError`, naming the file. */
export async function weightsInFile(path: string, game: string): Promise<Weights> {
  try {
    const weights = readWeights(await readInputFile(path, LARGEST_WEIGHTS));
    if (weights.game !== game) throw new InputError(`These weights are for ${weights.game}, not ${game}.`);
    return weights;
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  }
}

/** The file is whole at every moment, so a run that is killed leaves its last round. */
export function saveWeights(path: string, weights: Weights): void {
  const partial = `${path}.partial`;
  try {
    writeFileSync(partial, writeWeights(weights));
    renameSync(partial, path);
  } catch (error) {
    rmSync(partial, { force: true });
    throw new InputError(`${path}: It cannot be written (${(error as NodeJS.ErrnoException).code}).`);
  }
}
