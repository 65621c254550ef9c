import { useEffect, useEffectEvent, useState } from 'react';
import type { SavedDeck } from '../library/library-file.ts';
import { saveDeck } from '../library/store.ts';

export type Contents = Pick<SavedDeck, 'list' | 'format' | 'unread'>;

interface DeckHistory {
  /** Saves a change that can be undone. */
  change(change: Partial<Contents>): void;
  /** Each is absent while there is nothing for it to do. */
  readonly undo: (() => void) | undefined;
  readonly redo: (() => void) | undefined;
}

/** Undo and redo, with their usual keys. The deck's name takes no part: its box has an undo of its own. */
export function useDeckHistory(deck: SavedDeck): DeckHistory {
  const [past, setPast] = useState<readonly Contents[]>([]);
  const [future, setFuture] = useState<readonly Contents[]>([]);
  const goTo = (contents: Contents, before: readonly Contents[], after: readonly Contents[]): void => {
    saveDeck({ ...contents, id: deck.id, list: { ...contents.list, name: deck.list.name } });
    setPast(before);
    setFuture(after);
  };
  const [last, next] = [past.at(-1), future[0]];
  const undo = last && (() => goTo(last, past.slice(0, -1), [deck, ...future]));
  const redo = next && (() => goTo(next, [...past, deck], future.slice(1)));

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    // The search box keeps the focus while cards are added from it.
    if ((event.target as Element).matches('input:not([type=search], [type=checkbox]), [role=dialog] *')) return;
    event.preventDefault();
    (key === 'y' || event.shiftKey ? redo : undo)?.();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  const change = (changed: Partial<Contents>): void => {
    const contents = { ...deck, ...changed };
    if (JSON.stringify(contents) !== JSON.stringify(deck)) goTo(contents, [...past, deck], []);
  };
  return { change, undo, redo };
}
