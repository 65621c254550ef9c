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

interface Workload {
  readonly title: string;
  prepare(): Promise<Play>;
  /** A peer that was once measured beside the yardstick, and did one part in `share` of its work. */
  readonly peer?: { readonly name: string; readonly measure: keyof Speed; readonly share: number };
}

/** A file in the folder of reference material that can lie beside the checkout. */
export const shared = (path: string): string => fileURLToPath(new URL(`../../../shared/${path}`, import.meta.url));

export const STARTERS = ['sor-luke-skywalker', 'sor-darth-vader'];
const TOURNAMENT = ['2026-09-boba-fett-lake-country', '2026-09-director-krennic-blue'].map((name) =>
  shared(`reference/unlimited/decks/tournament/${name}.json`),
);

export async function decksNamed(names: readonly string[]): Promise<Deck[]> {
  const { namedDeck } = await built('cli/sim/named-deck');
  return Promise.all(names.map(namedDeck));
}

async function unlimited(names: readonly string[], bot: string): Promise<Play> {
  const { default: simulator } = await built('sim/unlimited-simulator');
  return simulator({ decks: await decksNamed(names), bots: [bot, bot] });
}

async function realms(): Promise<Play> {
  const { default: simulator } = await built('sim/realms-simulator');
  return simulator({ setup: { format: 'duel', players: 2, sets: ['core'] }, bots: ['easy', 'easy'] });
}

export const WORKLOADS: Readonly<Record<string, Workload>> = {
  starters: {
    title: 'Unlimited, starter decks, random',
    prepare: () => unlimited(STARTERS, 'random'),
    peer: { name: 'Karabast', measure: 'actionsPerSecond', share: 18_400 },
  },
  tournament: {
    title: 'Unlimited, tournament decks, random',
    prepare: () => unlimited(TOURNAMENT, 'random'),
    peer: { name: 'Karabast', measure: 'actionsPerSecond', share: 21_000 },
  },
  easy: { title: 'Unlimited, starter decks, easy', prepare: () => unlimited(STARTERS, 'easy') },
  realms: {
    title: 'Star Realms, Core Set duel, easy',
    prepare: realms,
    peer: { name: 'star-realms-simulator', measure: 'gamesPerSecond', share: 10 },
  },
};
