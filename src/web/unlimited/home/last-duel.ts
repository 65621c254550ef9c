/** What the New game dialog remembers. Decks are kept by name, so that one that has been edited since is up to date. */
export interface LastDuel {
  readonly decks: readonly string[];
  readonly names: readonly string[];
}

const pairIn = (stored: unknown): string[] =>
  [0, 1].map((seat) => (Array.isArray(stored) && typeof stored[seat] === 'string' ? stored[seat] : ''));

/** Whatever is unreadable is empty. */
export function readLastDuel(stored: unknown): LastDuel {
  const { decks, names } = Object(stored);
  return { decks: pairIn(decks), names: pairIn(names) };
}
