import type { Deck } from '../../../unlimited/setup.ts';
import { PERSON, unnamed } from '../../home/sitters.ts';
import { botName } from '../../settings/bot-level.tsx';
import { startSolo } from '../../solo/solo-client.ts';

export interface NamedDeck {
  readonly name: string;
  readonly deck: Deck;
}

/** `names` are those of two people. */
export function startDuel(
  own: NamedDeck,
  other: NamedDeck,
  opponent: string,
  names: readonly string[] = [],
): Promise<void> {
  return startSolo({
    game: 'unlimited',
    setup: { decks: [own.deck, other.deck] },
    players:
      opponent === PERSON
        ? [0, 1].map((seat) => ({ name: names[seat]?.trim() || unnamed(seat) }))
        : [{ name: 'You' }, { name: botName(opponent), bot: opponent }],
    label: `${own.name} against ${other.name}`,
  });
}
