/** Sets a game to a position, triggering nothing and keeping all that a position does not show. */

import type { Seat } from '../../core/rules.ts';
import { type Card, idOf } from '../rules/card.ts';
import { openDecks } from '../rules/deck-cards.ts';
import { Facet } from '../rules/facets.ts';
import { openPile } from '../rules/inert-cards.ts';
import { refresh } from '../rules/refresh.ts';
import { createCard, type Game, sideOf } from '../rules/state.ts';
import type { Pile } from '../rules/zones.ts';
import { describeUnit } from './differences.ts';
import { createInPile, PILES, pileOf } from './load-position.ts';
import { leadersIn, type Position, type SidePosition, type UnitEntry } from './position.ts';
import { unitEntryOf } from './write-position.ts';

function takeFirst<T>(items: T[], fits: (item: T) => boolean): T | undefined {
  const index = items.findIndex(fits);
  return index < 0 ? undefined : items.splice(index, 1)[0];
}

/** Cards that stay are the same objects, so that effects on them go on. */
function editPile(game: Game, seat: Seat, pile: Pile, written: SidePosition): void {
  const side = sideOf(game, seat);
  if (pile === 'deck') openDecks(game);
  const old = [...openPile(side, pile)];
  side[pile] = pileOf(written, pile, seat).map(
    (entry) =>
      takeFirst(old, (card) => idOf(card) === entry.card && card.owner === entry.owner) ??
      createInPile(game, entry, pile, seat),
  );
  for (const gone of old) gone.next = createCard(game, gone.definition, gone.owner, 'aside');
}

/** Copies are paired with the entries that they are most like. */
const LIKENESSES: readonly Partial<UnitEntry>[] = [
  {},
  { exhausted: false },
  { exhausted: false, damage: 0 },
  { exhausted: false, damage: 0, power: 0, hp: 0 },
];

function editUnits(units: readonly Card[], entries: readonly UnitEntry[]): void {
  const waiting = [...entries];
  let unpaired = units;
  for (const ignored of LIKENESSES) {
    const look = (entry: UnitEntry): string => describeUnit({ ...entry, ...ignored }, 0);
    unpaired = unpaired.filter((unit) => {
      const entry = takeFirst(waiting, (other) => look(other) === look(unitEntryOf(unit)));
      if (entry) Object.assign(unit, { damage: entry.damage, exhausted: entry.exhausted });
      return !entry;
    });
  }
}

/** Only damage, exhaustion, the active player and the piles are set; compare afterwards to learn of anything else. */
export function editPosition(game: Game, position: Position): void {
  game.active = position.active;
  for (const [seat, written] of position.players.entries()) {
    const side = sideOf(game, seat);
    side.base.damage = written.base.damage;
    for (const [i, leader] of side.leaders.entries())
      if (leader.role === 'leader') leader.exhausted = leadersIn(written)[i]?.exhausted ?? false;
    editUnits(side.units, written.units);
    for (const pile of PILES) editPile(game, seat, pile, written);
    side.ready = Math.min(written.resources.ready, side.resources.length);
  }
  game.changed |= Facet.cards;
  refresh(game);
}

/** For decks that hold the position's cards in another order. */
export function adoptDeckOrder(game: Game, position: Position): void {
  for (const [seat, written] of position.players.entries()) editPile(game, seat, 'deck', written);
  game.changed |= Facet.cards;
  refresh(game);
}
