/**
 * Runs each `*.precomputed.ts` of the page while building, and ships only the JSON that it exports. So a light page
 * can show facts that take the whole card catalogue to work out.
 */
import { type Plugin, runnerImport } from 'vite';

export function precomputed(): Plugin {
  return {
    name: 'precomputed',
    async load(id) {
      if (!id.endsWith('.precomputed.ts')) return;
      const { module, dependencies } = await runnerImport<Record<string, unknown>>(id);
      for (const file of dependencies) this.addWatchFile(file);
      return Object.entries(module)
        .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
        .join('\n');
    },
  };
}
