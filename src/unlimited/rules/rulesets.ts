/** All that differs between the ways to play: two players, plain multiplayer (11) and Twin Suns (12). */
import { InputError } from '../../core/input-error.ts';
import { listed } from '../../core/text.ts';

export const MULTIPLAYER_FORMATS = ['twin-suns', 'multiplayer'] as const;
export type MultiplayerFormat = (typeof MULTIPLAYER_FORMATS)[number];

export interface Ruleset {
  /** As set-ups and positions name it. The game for two has no name there. */
  readonly format: MultiplayerFormat | undefined;
  readonly title: string;
  readonly seats: readonly number[];
  readonly leaders: 1 | 2;
  /** The blast and plan counters are there, and nobody passes while a counter is free (12.5, 12.6.1). */
  readonly counters: boolean;
  /** What a player heals for each other that they eliminate (12.6.2). */
  readonly healing: number;
  /** The first elimination makes its phase the last (12.7.1). */
  readonly hasLastPhase: boolean;
}

const PLAIN = { leaders: 1, counters: false, healing: 0, hasLastPhase: false } as const;

export const TWO_PLAYERS: Ruleset = { format: undefined, title: 'Unlimited', seats: [2], ...PLAIN };

const RULESETS: Readonly<Record<MultiplayerFormat, Ruleset>> = {
  multiplayer: { format: 'multiplayer', title: 'multiplayer Unlimited', seats: [3, 4], ...PLAIN },
  'twin-suns': {
    format: 'twin-suns',
    title: 'Twin Suns',
    seats: [2, 3, 4],
    leaders: 2,
    counters: true,
    healing: 5,
    hasLastPhase: true,
  },
};

export const MOST_SEATS = 4;

export const rulesetOf = (format: MultiplayerFormat | undefined): Ruleset => (format ? RULESETS[format] : TWO_PLAYERS);

/** Throws `InputError`. `things` is what there is one of for each seat. */
export function checkSeats({ format, title, seats }: Ruleset, count: number, things: string): void {
  if (seats.includes(count)) return;
  const hint = !format && count > 2 ? ` For more, give the format: ${listed(MULTIPLAYER_FORMATS, 'or')}.` : '';
  throw new InputError(`A game of ${title} takes ${listed(seats.map(String), 'or')} ${things}, not ${count}.${hint}`);
}
