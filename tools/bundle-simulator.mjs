// V8 cannot treat what a module imports as constant, so a game runs faster as one module than as hundreds.
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

/**
 * The list of games loads each on demand. A simulator never uses that list, but bundling its imports would wrap
 * every module in a function.
 * @type {import('vite').Plugin}
 */
const noLoadingOnDemand = { name: 'no-loading-on-demand', resolveDynamicImport: () => false };

/**
 * Writes a game's simulator, with all that it needs, as `<game>-simulator.js`.
 * @param {string} game
 * @param {string} outDir
 * @param {import('vite').Plugin[]} plugins
 */
export async function bundleSimulator(game, outDir, ...plugins) {
  await build({
    root: fileURLToPath(new URL('..', import.meta.url)),
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: {
      ssr: `src/sim/${game}-simulator.ts`,
      outDir,
      emptyOutDir: false,
      rolldownOptions: { plugins: [noLoadingOnDemand, ...plugins], output: { topLevelVar: false } },
    },
  });
}
