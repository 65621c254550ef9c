/** Installs the package outside the checkout as its users do, with the npm on PATH, and runs what was installed. */
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Random } from '../src/core/random.ts';
import { Player } from './bench/server/player.ts';

const checkout = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'stardeck-install-'));

// No install may need a compiler.
process.env.CC = 'false';
process.env.CXX = 'false';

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

async function playOnline(url: string): Promise<void> {
  const player = new Player('127.0.0.1');
  try {
    await player.connect(url);
    const terms = { game: 'realms', variant: {}, bestOf: 1, clock: null, listed: false, spectators: false } as const;
    const { table } = await player.ask({ type: 'create', terms });
    await player.ask({ type: 'watch', table });
    await new Promise<void>((resolve, reject) => {
      player.onView = () => player.isAsked && resolve();
      player.ask({ type: 'seat-bot', table, seat: 1, bot: 'easy' }).catch(reject);
    });
    assert(await player.answerAtRandom(Random.from('install')), 'The move was not played.');
  } finally {
    player.close();
  }
}

async function saysItIsOffline(url: string): Promise<void> {
  assert.deepEqual(await (await fetch(`${url}/healthz`)).json(), { status: 'offline' });
}

async function checkServe(folder: string, command: string, use: (url: string) => Promise<void>): Promise<void> {
  const server = spawn(command, ['serve', '--port=0', '--data=data'], {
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
    await use(url);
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
  await checkServe(folder, commandIn(folder), playOnline);
  checkLibrary(folder);
  console.log(`Installed from ${what}: sim, online play and the library work.`);
}

try {
  // A list up to npm 11, and an object since.
  const [packed] = Object.values<{ filename: string }>(
    JSON.parse(run(checkout, 'npm', 'pack', '--json', '--pack-destination', scratch)),
  );
  const file = join(scratch, packed?.filename ?? '');
  await check('npm pack, with no install script', install('packed', file, '--ignore-scripts'));

  const bare = install('bare', file, '--omit=optional');
  await checkServe(bare, commandIn(bare), saysItIsOffline);
  console.log('Installed without SQLite: the page is served.');

  const global = install('global', '--global', '--prefix', join(scratch, 'global'), checkout);
  await checkServe(global, join(global, 'bin', 'stardeck'), playOnline);
  console.log('Installed globally from the checkout: online play works.');

  const commit = run(checkout, 'git', 'rev-parse', 'HEAD').trim();
  const url = `git+${pathToFileURL(checkout).href.replace(/\/$/, '')}#${commit}`;
  await check('a git URL', install('cloned', '--allow-git=root', url));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
