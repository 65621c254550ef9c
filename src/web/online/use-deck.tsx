import { type ReactNode, useState } from 'react';
import { useOffer } from './offers.ts';

/** By game and owner: a player usually wants the same deck at the next table. */
const lastChosen = new Map<string, unknown>();

/** A deck's field, and its text for the server. Both are nothing in a game to which no deck is brought. */
export function useDeck(
  game: string,
  variant: unknown,
  owner: 'player' | 'bot' = 'player',
): { field: ReactNode; written: () => Promise<string | undefined> } {
  const [chosen, setChosen] = useState<ReadonlyMap<string, unknown>>(lastChosen);
  const { decks } = useOffer(game);
  const key = `${game} ${owner}`;
  const value = chosen.get(key) ?? decks?.initial[owner === 'bot' ? 1 : 0];
  const label = owner === 'bot' ? 'Deck for a bot' : 'Your deck';
  const choose = (deck: unknown): void => setChosen(new Map(lastChosen.set(key, deck)));
  return {
    field: decks && <decks.Field label={label} variant={variant} value={value} onChange={choose} />,
    written: async () => decks?.write(value),
  };
}
