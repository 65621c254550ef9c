/** What a player has done with a pool that a server holds: the packs opened, and the deck, legal or not. */
import { useState } from 'react';
import * as z from 'zod/mini';
import { hashOfText } from '../../../../core/hash.ts';
import type { DeckList } from '../../../../unlimited/decks/deck-list.ts';
import type { Pool } from '../../../../unlimited/limited/pool.ts';
import { recallSetup, rememberSetup } from '../../../home/remembered.ts';
import { storedList } from '../runs/run.ts';

interface PoolWork {
  readonly opened?: number | undefined;
  readonly list?: DeckList | undefined;
}

const KEY = 'unlimited-pools';
const POOLS_KEPT = 12;
const stored = z.array(z.object({ pool: z.number(), opened: z.optional(z.int()), list: z.optional(storedList) }));

type Works = (PoolWork & { readonly pool: number })[];

/** What cannot be read counts as nothing done: the server still has the pool and the last legal deck. */
export const readPoolWorks = (json: unknown): Works => (stored.safeParse(json).data as Works | undefined) ?? [];

const recalled = (): Works => readPoolWorks(recallSetup(KEY));

/** It is kept by the pool's cards, so a deck built after a draft is there again at each match. */
export function usePoolWork({ cards }: Pool): [PoolWork, (changes: PoolWork) => void] {
  const pool = hashOfText(cards.join());
  const [work, setWork] = useState<PoolWork>(() => recalled().find((each) => each.pool === pool) ?? {});
  const change = (changes: PoolWork): void => {
    const others = recalled().filter((each) => each.pool !== pool);
    rememberSetup(KEY, [...others, { ...work, ...changes, pool }].slice(-POOLS_KEPT));
    setWork({ ...work, ...changes });
  };
  return [work, change];
}
