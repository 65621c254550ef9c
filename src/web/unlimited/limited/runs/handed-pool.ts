/** Carries a pool from the box for decks, where it was pasted, to the page that builds from it. */
import { navigate } from 'wouter/use-hash-location';

let handed: string | undefined;

export function handOverPool(text: string): void {
  handed = text;
  navigate('/limited');
}

export const handedPool = (): { text: string } | undefined => (handed === undefined ? undefined : { text: handed });

/** Apart from reading it, since a page may be drawn twice before it is shown. */
export function forgetHandedPool(): void {
  handed = undefined;
}
