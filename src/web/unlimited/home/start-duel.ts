import type { Deck } from '../../../unlimited/setup.ts';
import { startSolo } from '../../solo/solo-client.ts';

export const OPPONENTS = {
  easy: { name: 'Bot', label: 'The easy bot' },
  random: { name: 'Random bot', label: 'A bot that plays at random' },
  person: { name: 'Player 2', label: 'A friend at this screen (hot-seat)' },
} as const;
export type Opponent = keyof typeof OPPONENTS;

export interface NamedDeck {
  readonly name: string;
  readonly deck: Deck;
}

export function startDuel(own: NamedDeck, other: NamedDeck, opponent: Opponent): Promise<void> {
  const { name } = OPPONENTS[opponent];
  return startSolo({
    game: 'unlimited',
    setup: { decks: [own.deck, other.deck] },
    players: opponent === 'person' ? [{ name: 'Player 1' }, { name }] : [{ name: 'You' }, { name, bot: opponent }],
    label: `${own.name} against ${other.name}`,
  });
}
