/** The reference material is not part of the repository. */
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A folder of the Unlimited reference; without it, says that the check is skipped. */
export function referenceFolder(name: 'cases' | 'cards'): string | undefined {
  const folder = fileURLToPath(new URL(`../../shared/reference/unlimited/${name}`, import.meta.url));
  if (existsSync(folder)) return folder;
  console.log(`Skipped: there is no ../shared/reference/unlimited/${name}.`);
  return undefined;
}
