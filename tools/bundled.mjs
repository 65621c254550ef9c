// Runs a script from a bundle. tsx names every closure as it is made, which slows the rules several times over.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const [name, ...flags] = process.argv.slice(2);
const root = fileURLToPath(new URL('..', import.meta.url));
// As deep as tools/, so that paths relative to a script still hold.
const outDir = `${root}.bundled`;

await build({
  root,
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  build: {
    ssr: `tools/${name}.ts`,
    outDir,
    emptyOutDir: false,
    sourcemap: true,
    rolldownOptions: { output: { codeSplitting: false } },
  },
});
const node = ['--enable-source-maps', '--max-semi-space-size=32', ...process.execArgv];
process.exitCode =
  spawnSync(process.execPath, [...node, `${outDir}/${name}.js`, ...flags], { stdio: 'inherit' }).status ?? 1;
