/** The boxed decks, ready to play. This needs no card table, so the home page can offer them before one has loaded. */
import type { SetCode } from '../facts.ts';
import type { Deck } from '../setup.ts';
import { copiesOf, type DeckList } from './deck-list.ts';
import { type DeckRow, STARTER_ROWS } from './starter-rows.ts';

export interface Starter {
  /** As `sor-luke-skywalker`. */
  readonly id: string;
  readonly name: string;
  readonly set: SetCode;
  readonly list: DeckList;
}

export interface ReadyStarter extends Starter {
  readonly deck: Deck;
}

export const mainDeckOf = ({ copies }: DeckRow): DeckList['main'] =>
  Object.entries(copies).flatMap(([count, cards]) => cards.split(/\s+/).map((id) => ({ id, count: Number(count) })));

/** Every boxed deck, the two-leader Twin Suns decks included, oldest set first. */
export const boxedDecks: readonly Starter[] = Object.entries(STARTER_ROWS).map(([id, row]) => {
  const { name, set, leaders, base } = row;
  const main = mainDeckOf(row);
  return { id, name, set, list: { name: `${name} (${set} starter)`, leaders, base, main, sideboard: [] } };
});

const playable = boxedDecks.flatMap((starter): ReadyStarter[] => {
  const { leaders, base, main } = starter.list;
  const [leader, secondLeader] = leaders;
  if (!leader || !base) return [];
  return [{ ...starter, deck: { leader, ...(secondLeader && { secondLeader }), base, cards: copiesOf(main) } }];
});

/** Those with one leader. */
export const starters: readonly ReadyStarter[] = playable.filter(({ deck }) => !deck.secondLeader);
export const twinSunsStarters: readonly ReadyStarter[] = playable.filter(({ deck }) => deck.secondLeader);

export const findStarter = (id: string): ReadyStarter | undefined => starters.find((starter) => starter.id === id);
