import { useSyncExternalStore } from 'react';

let onKeyboard = false;

function subscribe(changed: () => void): () => void {
  const listening = new AbortController();
  const note = ({ type }: Event): void => {
    onKeyboard = type === 'keyup';
    changed();
  };
  // On release, so that focus never moves in the middle of a key press.
  for (const type of ['keyup', 'pointerdown']) addEventListener(type, note, listening);
  return () => listening.abort();
}

/** Whether the last thing used was a key. Focus is moved only for such a user. */
export const useKeyboard = (): boolean => useSyncExternalStore(subscribe, () => onKeyboard);
