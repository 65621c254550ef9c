import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gameIds } from '../../../table/games.ts';

const DECIDE_GAMES = ['core', 'unlimited', 'realms', 'bots', 'table', 'sim'];

/** Names the code and weights that decide a game. Jobs go by this name, so a worker with other rules or bots takes none of them. */
export function buildName(): string {
  const root = fileURLToPath(new URL('../../..', import.meta.url));
  const files = DECIDE_GAMES.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((name) =>
      join(folder, name).replaceAll('\\', '/'),
    ),
  );
  const hash = createHash('sha256');
  for (const file of files.sort()) {
    if ([extname(import.meta.url), '.json'].includes(extname(file))) hash.update(readFileSync(join(root, file)));
  }
  for (const game of gameIds) hash.update(readFileSync(join(root, '..', 'weights', `${game}.bin`)));
  return `play_${hash.digest('hex').slice(0, 16)}`;
}
