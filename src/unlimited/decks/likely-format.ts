import { type Day, today } from './days.ts';
import { type DeckList, sizeOf } from './deck-list.ts';
import type { FormatId } from './formats.ts';
import { poolBreach, problemsOf } from './legality.ts';
import { factsOf } from './lookup.ts';

const LARGEST_LIMITED_DECK = 40;
/** Up to this share of rotated cards, a deck is a Premier deck with mistakes, which its player must be told. */
const MOST_ROTATED = 0.25;

/** The format that a list seems built for: it does not say. */
export function likelyFormat(list: DeckList, day: Day = today()): FormatId {
  if (list.leaders.length > 1) return 'twin-suns';
  const size = sizeOf(list.main);
  if (size <= LARGEST_LIMITED_DECK && problemsOf(list, 'limited', day).length === 0) return 'limited';
  const rotated = list.main.filter(({ id }) => poolBreach(factsOf(id), 'premier', day)?.rule === 'rotated');
  return sizeOf(rotated) > size * MOST_ROTATED ? 'eternal' : 'premier';
}
