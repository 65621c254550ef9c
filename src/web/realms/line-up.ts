/** A set-up and who sits where, as the home page remembers it. */
import { hasBox, readStoredSetup, type Setup } from '../../realms/setup.ts';
import { extrasInWords, formatInWords, setsInWords } from '../../realms/setup-words.ts';
import type { Player } from '../../table/client.ts';
import { playersIn, readSitters, type Sitter } from '../home/sitters.ts';

export const FIRST_SETUP: Setup = { format: 'duel', players: 2, sets: ['core'] };
const MOST_SEATS = 6;

export interface LineUp {
  readonly setup: Setup;
  /** For every seat that any format has. */
  readonly sitters: readonly Sitter[];
}

function setupIn(stored: unknown): Setup {
  try {
    const setup = readStoredSetup(stored);
    return hasBox(setup.sets) ? setup : FIRST_SETUP;
  } catch {
    return FIRST_SETUP;
  }
}

/** Whatever is unreadable takes its default. */
export function readLineUp(stored: unknown, bots: readonly string[]): LineUp {
  const { setup, sitters } = Object(stored);
  return { setup: setupIn(setup), sitters: readSitters(sitters, MOST_SEATS, bots) };
}

export const playersOf = ({ setup, sitters }: LineUp, usualBot: string): Player[] =>
  playersIn(sitters.slice(0, setup.players), usualBot);

/** "Duel, Core Set", "Hydra for 4, all sets". */
export function setupInWords(setup: Setup): string {
  const size = setup.players > (setup.challenge ? 1 : 2) ? ` for ${setup.players}` : '';
  return [`${formatInWords(setup)}${size}`, setsInWords(setup, 2), ...extrasInWords(setup)].join(', ');
}
