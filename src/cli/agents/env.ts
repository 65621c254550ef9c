/** `stardeck env`: a line of JSON out for each line in. */
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { UnlimitedSettings } from '../../api/unlimited.ts';
import { InputError } from '../../core/input-error.ts';
import type { GameId } from '../../table/games.ts';
import type { Deck } from '../../unlimited/setup.ts';
import { type AnyGame, Environment } from './environment.ts';
import { jsonIn } from './turn-lines.ts';

type Start = (settings: object) => AnyGame | Promise<AnyGame>;

/** A deck may be named as in `sim`. Each is read once. */
async function unlimitedStart(): Promise<Start> {
  const { startUnlimited } = await import('../../api/library.ts');
  const { deckFor } = await import('../../unlimited/decks/to-deck.ts');
  const { namedList } = await import('../sim/named-deck.ts');
  const known = new Map<string, Deck>();
  const deckOf = async (name: Deck | string): Promise<Deck> => {
    if (typeof name !== 'string') return name;
    if (name === '-') throw new InputError('Standard input holds the requests, so it cannot hold a deck.');
    const deck = known.get(name) ?? deckFor(await namedList(name), 'either');
    known.set(name, deck);
    return deck;
  };
  return async ({ decks, ...settings }: UnlimitedSettings) =>
    startUnlimited({ ...settings, decks: Array.isArray(decks) ? await Promise.all(decks.map(deckOf)) : decks });
}

const STARTS: Readonly<Record<GameId, () => Promise<Start>>> = {
  unlimited: unlimitedStart,
  realms: async () => (await import('../../api/library.ts')).startRealms,
};

const loaded: Partial<Record<GameId, Start>> = {};

async function start(game: GameId, settings: object): Promise<AnyGame> {
  loaded[game] ??= await STARTS[game]();
  return loaded[game]({ ...settings, record: false });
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
