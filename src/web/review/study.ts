import type { GameTypes, Seat } from '../../core/rules.ts';
import type { Text } from '../../core/text.ts';

/** What replays need to know of a game, beyond its board. A game's study module exports it as `study`. */
export interface Study<G extends GameTypes = GameTypes> {
  /** A view with every card shown, less the hands and face-down cards that are not the seat's. */
  veil(view: G['view'], seat: Seat): G['view'];
  /** The cards in a seat's hand, from a view with every card shown. */
  handOf(view: G['view'], seat: Seat): Text[];
}
