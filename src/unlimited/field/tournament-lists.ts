/** The tournament lists that come with Stardeck. Like the starters, they need no card table. */
import { at } from '../../core/at.ts';
import { copiesOf, type DeckList } from '../decks/deck-list.ts';
import { mainDeckOf } from '../decks/starters.ts';
import type { Deck } from '../setup.ts';
import { TOURNAMENT_ROWS } from './tournament-rows.ts';

export interface TournamentList {
  /** As `2026-11-han-solo-green`. */
  readonly id: string;
  /** As `2026-11`. */
  readonly month: string;
  /** As "6th of 789". */
  readonly finish: string;
  readonly list: DeckList;
  readonly deck: Deck;
}

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const ENDINGS: Readonly<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };

/** Oldest first. */
export const tournamentLists: readonly TournamentList[] = Object.entries(TOURNAMENT_ROWS).map(([id, row]) => {
  const { name, leaders, base } = row;
  const [place, players] = row.finish;
  const month = id.slice(0, 7);
  const [main, sideboard] = [mainDeckOf(row), mainDeckOf({ ...row, copies: row.sideboard })];
  return {
    id,
    month,
    finish: `${place}${ENDINGS[ORDINALS.select(place)] ?? 'th'} of ${players}`,
    list: { name: `${name} (${month})`, leaders, base, main, sideboard },
    deck: { leader: at(leaders, 0), base, cards: copiesOf(main) },
  };
});
