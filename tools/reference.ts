/** The reference material is not part of the repository. */
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A folder of ../shared; without it, says that the check is skipped. */
export function sharedFolder(name: string): string | undefined {
  const folder = fileURLToPath(new URL(`../../shared/${name}`, import.meta.url));
  if (existsSync(folder)) return folder;
  console.log(`Skipped: there is no ../shared/${name}.`);
  return undefined;
}

export const referenceFolder = (name: 'cases' | 'cards' | 'second-engine'): string | undefined =>
  sharedFolder(`reference/unlimited/${name}`);
