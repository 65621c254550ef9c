// Compiles the library and the command to dist/ and the page to dist/web, unless nothing has changed since last time.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const STAMP = 'dist/.sources';

function hashOfSources() {
  const settings = readdirSync('.').filter((name) => /^(package|tsconfig|vite\.).*(json|ts)$|\.html$/.test(name));
  const sources = ['src', 'tools', 'weights']
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)))
    .filter((file) => !/\.test\.tsx?$/.test(file) && statSync(file).isFile());
  const hash = createHash('sha256');
  for (const file of [...settings, ...sources].sort()) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

/**
 * Runs a dependency's command. It writes to standard error, which leaves `npm pack --json` its standard output.
 * @param {string} name
 * @param {string} command
 * @param {string[]} args
 */
function run(name, command, ...args) {
  const folder = join('node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const { status } = spawnSync(process.execPath, [join(folder, bin[command]), ...args], {
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) process.exit(status ?? 1);
}

// Installing from a git URL, npm hands `--global` on to the clone's own install, which then fetches no compiler.
if (process.env.npm_config_global === 'true' && !existsSync('node_modules/typescript')) {
  spawnSync('npm ci --global=false --prefix=. --include=dev --ignore-scripts', { shell: true, stdio: 'inherit' });
}

const sources = hashOfSources();
if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== sources) {
  console.error('Building...');
  rmSync('dist', { recursive: true, force: true });
  run('typescript', 'tsc', '-p', 'tsconfig.build.json');
  chmodSync('dist/cli/main.js', 0o755);
  // Not imported above, where the bundler may not be installed yet.
  const { bundleModule } = await import('./bundle-module.mjs');
  for (const game of ['unlimited', 'realms', 'agent']) await bundleModule(`sim/${game}-simulator`, 'dist/sim');
  await bundleModule('api/library', 'dist/api');
  run('vite', 'vite', 'build', '--logLevel', 'warn');
  writeFileSync(STAMP, sources);
}
