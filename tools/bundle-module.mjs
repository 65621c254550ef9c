// V8 cannot treat what a module imports as constant, so a game runs faster as one module than as hundreds.
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

/**
 * The list of games loads each on demand. A bundle never uses that list, but bundling its imports would wrap
 * every module in a function.
 * @type {import('vite').Plugin}
 */
const noLoadingOnDemand = { name: 'no-loading-on-demand', resolveDynamicImport: () => false };

/**
 * Writes a module of `src`, such as `sim/realms-simulator`, with all that it needs, under its own name.
 * @param {string} name
 * @param {string} outDir
 * @param {import('vite').Plugin[]} plugins
 */
export async function bundleModule(name, outDir, ...plugins) {
  await build({
    root: fileURLToPath(new URL('..', import.meta.url)),
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: {
      ssr: `src/${name}.ts`,
      outDir,
      emptyOutDir: false,
      rolldownOptions: { plugins: [noLoadingOnDemand, ...plugins], output: { topLevelVar: false } },
    },
  });
}
