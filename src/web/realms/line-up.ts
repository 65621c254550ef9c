/** A set-up and who sits where, as the home page remembers it. */
import { capitalized } from '../../core/text.ts';
import { hasBox, readStoredSetup, type Setup } from '../../realms/setup.ts';
import { extrasInWords, formatInWords, setsInWords } from '../../realms/setup-words.ts';
import type { Player } from '../../table/client.ts';
import { botName } from '../settings/bot-level.tsx';

export const PERSON = 'person';
export const FIRST_SETUP: Setup = { format: 'duel', players: 2, sets: ['core'] };
const MOST_SEATS = 6;

export interface Sitter {
  /** `person`, or a bot. Until one is chosen it is empty, and means the player's usual bot. */
  readonly kind: string;
  readonly name: string;
}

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
  const sitterIn = (seat: number): Sitter => {
    const { kind, name } = Object(sitters?.[seat]);
    const usual = seat === 0 ? PERSON : '';
    return { kind: ['', PERSON, ...bots].includes(kind) ? kind : usual, name: typeof name === 'string' ? name : '' };
  };
  return { setup: setupIn(setup), sitters: Array.from({ length: MOST_SEATS }, (_, seat) => sitterIn(seat)) };
}

export function playersOf({ setup, sitters }: LineUp, usualBot: string): Player[] {
  const seated = sitters.slice(0, setup.players).map(({ kind, name }) => ({ kind: kind || usualBot, name }));
  return seated.map(({ kind, name }, seat) => {
    const isOnly = seated.filter((other) => other.kind === kind).length === 1;
    if (kind !== PERSON) return { name: isOnly ? botName(kind) : `${capitalized(kind)} ${seat + 1}`, bot: kind };
    return { name: name.trim() || (isOnly ? 'You' : `Player ${seat + 1}`) };
  });
}

/** "Duel, Core Set", "Hydra for 4, all sets". */
export function setupInWords(setup: Setup): string {
  const size = setup.players > (setup.challenge ? 1 : 2) ? ` for ${setup.players}` : '';
  return [`${formatInWords(setup)}${size}`, setsInWords(setup, 2), ...extrasInWords(setup)].join(', ');
}
