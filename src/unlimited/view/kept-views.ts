/**
 * The parts of an earlier view that still hold, because the two states share them (see ../sharing.ts).
 * A record compares the views before and after every step, and need not look into a part that both hold.
 */
import { at } from '../../core/at.ts';
import type { Seat, Viewed } from '../../core/rules.ts';
import type { Card } from '../rules/card.ts';
import { type Game, sideOf } from '../rules/state.ts';
import type { Unlimited } from '../unlimited.ts';
import type { BaseView, InPlayView, LeaderView, SideView, UnitView } from './shapes.ts';
import { isAsPrinted } from './sums.ts';

type Piles = Pick<SideView, 'hand' | 'deck' | 'discard' | 'resources'>;

export type KeptViews = { readonly [Pile in keyof Piles]: Piles[Pile] | undefined } & {
  readonly base: BaseView | undefined;
  /** In the order of the present cards. */
  readonly leaders: readonly (LeaderView | undefined)[];
  readonly units: readonly (UnitView | undefined)[];
};

export function keptViews(game: Game, seat: Seat, earlier: Viewed<Unlimited>): KeptViews {
  const side = sideOf(game, seat);
  const before = sideOf(earlier.state, seat);
  const view = at(earlier.view.sides, seat);
  // The notes and sums of a card under an effect can change while the card does not.
  const inPlay = <V extends InPlayView>(card: Card, cards: readonly Card[], views: readonly V[]): V | undefined => {
    const place = cards.indexOf(card);
    return place >= 0 && isAsPrinted(game, card) && isAsPrinted(earlier.state, card) ? views[place] : undefined;
  };
  return {
    base: inPlay(side.base, [before.base], [view.base]),
    leaders: side.leaders.map((leader) => inPlay(leader, before.leaders, view.leaders)),
    units: side.units.map((unit) => inPlay(unit, before.units, view.units)),
    hand: side.hand === before.hand ? view.hand : undefined,
    deck: side.deck === before.deck && game.undealt === earlier.state.undealt ? view.deck : undefined,
    discard: side.discard === before.discard ? view.discard : undefined,
    resources: side.resources === before.resources && side.ready === before.ready ? view.resources : undefined,
  };
}
