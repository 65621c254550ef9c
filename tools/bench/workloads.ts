/** What is timed, and the peer that each is compared with. */
import { fileURLToPath } from 'node:url';
import type { Outcome } from '../../src/sim/tally.ts';
import type { Deck } from '../../src/unlimited/setup.ts';
import { built } from './built.ts';

export interface Speed {
  readonly gamesPerSecond: number;
  readonly actionsPerSecond: number;
}

export type Play = (game: number, seed: string) => Outcome;

export interface Workload {
  readonly title: string;
  prepare(): Promise<Play>;
  /** The compiler needs this many games to finish, and its own threads count as processor time until it has. */
  readonly warmUp: number;
  /** A peer that was once measured beside the yardstick, and did one part in `share` of its work. */
  readonly peer?: { readonly name: string; readonly measure: keyof Speed; readonly share: number };
}

export const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));

/** A file in the folder of reference material that can lie beside the checkout. */
export const shared = (path: string): string => fileURLToPath(new URL(`../../../shared/${path}`, import.meta.url));

export const STARTERS = ['sor-luke-skywalker', 'sor-darth-vader'];
export const TOURNAMENT = ['2026-09-boba-fett-lake-country', '2026-09-director-krennic-blue'].map((name) =>
  shared(`reference/unlimited/decks/tournament/${name}.json`),
);

/** Beside the other bundles, where the packages that it imports can be found. */
export const FIRST_SET_FOLDER = new URL('../../.bundled/first-set/', import.meta.url);

export async function decksNamed(names: readonly string[]): Promise<Deck[]> {
  const { namedDeck } = await built('cli/sim/named-deck');
  return Promise.all(names.map(async (name) => (await namedDeck(name)).deck));
}

async function unlimited(
  names: readonly string[],
  bot: string,
  module = built('sim/unlimited-simulator'),
): Promise<Play> {
  return (await module).default({ decks: await decksNamed(names), bots: [bot, bot] });
}

async function realms(bot: string): Promise<Play> {
  const { default: simulator } = await built('sim/realms-simulator');
  return simulator({ setup: { format: 'duel', players: 2, sets: ['core'] }, bots: [bot, bot] });
}

const KARABAST = { name: 'Karabast', measure: 'actionsPerSecond' } as const;

export const WORKLOADS: Readonly<Record<string, Workload>> = {
  starters: {
    title: 'Unlimited, starter decks, random',
    prepare: () => unlimited(STARTERS, 'random'),
    warmUp: 8000,
    peer: { ...KARABAST, share: 18_400 },
  },
  'first-set': {
    title: 'Unlimited, starter decks, random, with only the first set declared',
    prepare: () => unlimited(STARTERS, 'random', import(new URL('unlimited-simulator.js', FIRST_SET_FOLDER).href)),
    warmUp: 8000,
    peer: { ...KARABAST, share: 18_400 },
  },
  tournament: {
    title: 'Unlimited, tournament decks, random',
    prepare: () => unlimited(TOURNAMENT, 'random'),
    warmUp: 8000,
    peer: { ...KARABAST, share: 21_000 },
  },
  realms: {
    title: 'Star Realms, Core Set duel, easy',
    prepare: () => realms('easy'),
    warmUp: 8000,
    peer: { name: 'star-realms-simulator', measure: 'gamesPerSecond', share: 10 },
  },
  normal: { title: 'Unlimited, tournament decks, normal', prepare: () => unlimited(TOURNAMENT, 'normal'), warmUp: 200 },
  'realms-normal': { title: 'Star Realms, Core Set duel, normal', prepare: () => realms('normal'), warmUp: 100 },
};
