import { type ReactNode, useEffect } from 'react';
import { useOffer } from './offers.ts';
import { remember, useRemembered } from './remembered.ts';

interface DeckChoice {
  readonly field: ReactNode;
  readonly value: unknown;
  written(): Promise<string | undefined>;
}

const choose = (key: string, deck: unknown): void => remember(({ decks }) => ({ decks: { ...decks, [key]: deck } }));

/** A deck's field, and its text for the server. Both are nothing in a game to which no deck is brought. */
export function useDeck(game: string, variant: unknown, owner: 'player' | 'bot' = 'player'): DeckChoice {
  const { decks } = useOffer(game);
  const kind = decks?.kindFor?.(variant);
  const key = `${game} ${owner}${kind ? ` ${kind.name}` : ''}`;
  const chosen = useRemembered().decks?.[key];
  const value = chosen ?? (kind ?? decks)?.initial[owner === 'bot' ? 1 : 0];
  const label = owner === 'bot' ? 'Deck for a bot' : 'Your deck';
  const latest = decks?.latest;
  useEffect(() => {
    let isCurrent = chosen !== undefined;
    if (isCurrent)
      void latest?.(chosen).then(
        (deck) => isCurrent && JSON.stringify(deck) !== JSON.stringify(chosen) && choose(key, deck),
      );
    return () => {
      isCurrent = false;
    };
  }, [latest, key, chosen]);
  return {
    field: decks && (
      <decks.Field label={label} variant={variant} value={value} onChange={(deck) => choose(key, deck)} />
    ),
    value,
    written: async () => decks?.write(value),
  };
}
