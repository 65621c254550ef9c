/** Builds the page into dist/web when its sources are newer, once, however many test files ask at the same time. */
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const pageFolder = join(root, 'dist/web');
const lock = join(root, 'dist/web.lock');

function isFresh() {
  const index = join(pageFolder, 'index.html');
  if (!existsSync(index)) return false;
  const sources = readdirSync(join(root, 'src'), { recursive: true }).map((file) => join('src', String(file)));
  const built = statSync(index).mtimeMs;
  return [...sources, 'vite.config.ts'].every((file) => statSync(join(root, file)).mtimeMs < built);
}

function takeLock() {
  try {
    writeFileSync(lock, String(process.pid), { flag: 'wx' });
    return true;
  } catch {
    try {
      // Signal 0 only asks whether the holder is still running.
      process.kill(Number(readFileSync(lock, 'utf8')) || process.pid, 0);
    } catch (error) {
      if (error.code === 'ESRCH') rmSync(lock, { force: true });
    }
    return false;
  }
}

export async function buildPage() {
  mkdirSync(join(root, 'dist'), { recursive: true });
  while (!takeLock()) await sleep(200);
  try {
    if (isFresh()) return;
    // In a process of its own, as Vitest's NODE_ENV would otherwise select React's development build.
    await promisify(execFile)(process.execPath, ['node_modules/vite/bin/vite.js', 'build'], {
      cwd: root,
      env: { ...process.env, NODE_ENV: 'production' },
    });
  } finally {
    rmSync(lock, { force: true });
  }
}
