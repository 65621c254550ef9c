// Installs the dependencies unless they are already there. Plain JavaScript, since it runs before there is a compiler.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

const { packages } = readJson('package-lock.json');
/** Other optional packages are for other systems. */
const wanted = Object.keys(packages[''].optionalDependencies).map((name) => `node_modules/${name}`);

/** @param {[folder: string, locked: { version: string, optional?: boolean, devOptional?: boolean }]} entry */
function isInstalled([folder, { version, optional, devOptional }]) {
  if (folder === '') return true;
  const manifest = `${folder}/package.json`;
  return existsSync(manifest)
    ? readJson(manifest).version === version
    : (optional || devOptional) && !wanted.includes(folder);
}

if (!Object.entries(packages).every(isInstalled)) {
  console.error('Installing dependencies...');
  // `npm ci` would empty the folder and fetch everything again.
  const verb = existsSync('node_modules') ? 'install --no-save' : 'ci';
  // npm trusts this record of what is installed, and it may be as stale as the folder.
  rmSync('node_modules/.package-lock.json', { force: true });
  // No dependency needs its install script: each ships its binaries.
  const { status } = spawnSync(
    `npm ${verb} --include=dev --include=optional --ignore-scripts --no-audit --no-fund --loglevel=warn`,
    {
      shell: true,
      stdio: ['ignore', process.stderr, process.stderr],
    },
  );
  process.exitCode = status ?? 1;
}
