import { type ReactNode, Suspense, useEffect } from 'react';
import { useOffer } from './offers.ts';
import { remember, useRemembered } from './remembered.ts';

interface DeckChoice {
  readonly field: ReactNode;
  readonly value: unknown;
  written(): Promise<string | string[] | undefined>;
}

const choose = (key: string, deck: unknown): void => remember(({ decks }) => ({ decks: { ...decks, [key]: deck } }));

/** A deck's field, and its text for the server. Both are nothing in a game to which no deck is brought. */
export function useDeck(game: string, variant: unknown, owner: 'player' | 'bot' = 'player'): DeckChoice {
  const offered = useOffer(game).decks;
  const decks = offered?.areDealt?.(variant) ? undefined : offered;
  const several = decks?.severalFor?.(variant);
  const kind = several ?? decks?.kindFor?.(variant);
  const key = `${game} ${owner}${kind ? ` ${kind.name}` : ''}`;
  const chosen = useRemembered().decks?.[key];
  const value = chosen ?? (kind ?? decks)?.initial[owner === 'bot' ? 1 : 0];
  const label = owner === 'bot' ? 'Deck for a bot' : 'Your deck';
  const latest = decks?.latest;
  const isSeveral = several !== undefined;
  useEffect(() => {
    let isCurrent = chosen !== undefined;
    if (isCurrent && latest)
      void (isSeveral ? Promise.all((chosen as unknown[]).map(latest)) : latest(chosen)).then(
        (deck) => isCurrent && JSON.stringify(deck) !== JSON.stringify(chosen) && choose(key, deck),
      );
    return () => {
      isCurrent = false;
    };
  }, [latest, key, chosen, isSeveral]);
  if (decks && several) {
    const all = value as readonly unknown[];
    const field = (
      <Suspense>
        <several.Field label={label} variant={variant} value={all} onChange={(next) => choose(key, next)} />
      </Suspense>
    );
    return { field, value, written: () => Promise.all(all.map(decks.write)) };
  }
  return {
    field: decks && (
      <decks.Field label={label} variant={variant} value={value} onChange={(deck) => choose(key, deck)} />
    ),
    value,
    written: async () => decks?.write(value),
  };
}
