/** Who sits in each seat of a game at this screen. */
import { capitalized } from '../../core/text.ts';
import type { Player } from '../../table/client.ts';
import { botName } from '../settings/bot-level.tsx';

/** In place of a bot's name. */
export const PERSON = 'person';

export interface Sitter {
  /** `person`, or a bot. Until one is chosen it is empty, and means the player's usual bot. */
  readonly kind: string;
  readonly name: string;
}

export const unnamed = (seat: number): string => `Player ${seat + 1}`;

/** Whatever is unreadable takes its default: a person in the first seat, and the usual bot in the others. */
export const readSitters = (stored: unknown, seats: number, bots: readonly string[]): Sitter[] =>
  Array.from({ length: seats }, (_, seat) => {
    const { kind, name } = Object(Object(stored)[seat]);
    const usual = seat === 0 ? PERSON : '';
    return { kind: ['', PERSON, ...bots].includes(kind) ? kind : usual, name: typeof name === 'string' ? name : '' };
  });

export function playersIn(sitters: readonly Sitter[], usualBot: string): Player[] {
  const seated = sitters.map(({ kind, name }) => ({ kind: kind || usualBot, name }));
  return seated.map(({ kind, name }, seat) => {
    const isOnly = seated.filter((other) => other.kind === kind).length === 1;
    if (kind !== PERSON) return { name: isOnly ? botName(kind) : `${capitalized(kind)} ${seat + 1}`, bot: kind };
    return { name: name.trim() || (isOnly ? 'You' : unnamed(seat)) };
  });
}
