import { useReducedMotion } from 'motion/react';
import { createContext, type RefObject, useEffect, useLayoutEffect, useState } from 'react';
import type { View } from '../../../../unlimited/view/shapes.ts';
import { type News, newsBetween } from './news.ts';
import { animate, sound } from './perform.ts';

/** How long news is shown. With no motion to draw the eye, it stays longer. */
const [SHOWN_MS, SHOWN_STILL_MS] = [1500, 3000];

export interface Bulletin extends News {
  readonly serial: number;
}

export const NewsContext = createContext<readonly Bulletin[]>([]);

/** The news of the last moments, each piece acted out once on `table`. Going back, which shortens the log, is none. */
export function useNews(view: View, lines: number, table: RefObject<HTMLElement | null>): readonly Bulletin[] {
  const still = useReducedMotion();
  const [seen, see] = useState({ view, lines, serial: 0, recent: [] as readonly Bulletin[] });
  if (seen.view !== view || seen.lines !== lines) {
    const kept = lines < seen.lines ? [] : seen.recent;
    const news = lines < seen.lines ? undefined : newsBetween(seen.view, view);
    const serial = seen.serial + 1;
    // Still numbers would lie on top of each other.
    see({ view, lines, serial, recent: news ? [...(still ? [] : kept.slice(-1)), { ...news, serial }] : kept });
  }
  const latest = seen.recent.at(-1);
  useLayoutEffect(() => {
    if (latest && table.current && !still) animate(latest, table.current);
  }, [latest, table, still]);
  useEffect(() => {
    if (!latest) return;
    sound(latest);
    const timer = setTimeout(() => see((old) => ({ ...old, recent: [] })), still ? SHOWN_STILL_MS : SHOWN_MS);
    return () => clearTimeout(timer);
  }, [latest, still]);
  return seen.recent;
}
