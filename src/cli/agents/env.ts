/** `stardeck env`: a line of JSON out for each line in. */
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { InputError } from '../../core/input-error.ts';
import { type GameId, gameIds } from '../../table/games.ts';
import { type AnyGame, Environment } from './environment.ts';
import { jsonIn } from './turn-lines.ts';

const STARTS: Readonly<Record<GameId, () => Promise<(settings: object) => AnyGame>>> = {
  unlimited: async () => (await import('../../api/unlimited.ts')).startUnlimited,
  realms: async () => (await import('../../api/realms.ts')).startRealms,
};

async function start(game: string, settings: object): Promise<AnyGame> {
  const id = gameIds.find((each) => each === game);
  if (!id) throw new InputError(`There is no game "${game}". The games are: ${gameIds.join(', ')}.`);
  return (await STARTS[id]())({ ...settings, record: false });
}

export async function serveEnvironment(): Promise<void> {
  const environment = new Environment(start);
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    if (line.trim() === '') continue;
    const request = jsonIn(line);
    const reply = request === undefined ? { error: 'That line is not JSON.' } : await environment.answer(request);
    if (!process.stdout.write(`${JSON.stringify(reply)}\n`)) await once(process.stdout, 'drain');
  }
}
