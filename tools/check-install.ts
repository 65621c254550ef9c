/** Installs the package outside the checkout as its users do, and runs what was installed. */
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';

const checkout = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'stardeck-install-'));

// Where SQLite has to be compiled, this takes it from minutes to seconds.
process.env.CFLAGS = '-O0';
process.env.CXXFLAGS = '-O0';

const run = (cwd: string, command: string, ...args: string[]): string =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'], timeout: 20 * 60_000 });

function install(name: string, ...args: string[]): string {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...args);
  return folder;
}

const commandIn = (folder: string): string => join(folder, 'node_modules', '.bin', 'stardeck');

function checkSim(folder: string): void {
  for (const game of [['unlimited', 'sor-luke-skywalker', 'sor-darth-vader'], ['realms']]) {
    const report = JSON.parse(run(folder, commandIn(folder), 'sim', ...game, '--games=20', '--threads=2', '--json'));
    assert.equal(report.wins[0] + report.wins[1] + report.draws, 20);
  }
}

async function checkServe(folder: string): Promise<void> {
  const server = spawn(commandIn(folder), ['serve', '--port=0', '--data=data'], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 60_000,
  });
  const exited = once(server, 'exit');
  try {
    let url: string | undefined;
    for await (const line of createInterface(server.stdout)) {
      url = /running at (\S+)/.exec(line)?.[1];
      if (url) break;
    }
    assert(url, 'The server printed no address.');
    const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text())?.[1];
    assert(script, 'The page has no script.');
    assert.match((await fetch(new URL(script, url))).headers.get('content-type') ?? '', /javascript/);
  } finally {
    server.kill();
  }
  assert.deepEqual(await exited, [0, null], 'The server did not stop cleanly.');
}

/** The example must compile against the installed types, and run. */
function checkLibrary(folder: string): void {
  copyFileSync(join(checkout, 'examples', 'ten-line-bot.ts'), join(folder, 'bot.ts'));
  run(folder, join(checkout, 'node_modules', '.bin', 'tsc'), '--strict', '--module', 'nodenext', 'bot.ts');
  assert.match(run(folder, process.execPath, 'bot.js'), /won|lost/);
}

async function check(what: string, folder: string): Promise<void> {
  checkSim(folder);
  await checkServe(folder);
  checkLibrary(folder);
  console.log(`Installed from ${what}: sim, serve and the library work.`);
}

try {
  const [{ filename }] = JSON.parse(run(checkout, 'npm', 'pack', '--json', '--pack-destination', scratch));
  await check('npm pack, without SQLite', install('packed', join(scratch, filename), '--omit=optional'));
  const commit = run(checkout, 'git', 'rev-parse', 'HEAD').trim();
  await check('a git URL', install('cloned', `git+${pathToFileURL(checkout).href.replace(/\/$/, '')}#${commit}`));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
