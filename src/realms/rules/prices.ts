/** What a card costs a player to buy. Whatever else reads a cost takes the printed one. */
import type { Card } from '../card.ts';
import { inPlayOf } from './allies.ts';
import { ONCE, type Player, type State } from './state.ts';

export const USUAL_ROW = 5;

/** The slots that run from the trade deck, the far one last. A Black Market's comes after them, and stands apart. */
export const rowSize = ({ scenario }: State): number => scenario?.decree?.rowSize ?? USUAL_ROW;

/** `slot` is the card's place in the trade row, if it is there. */
export function priceOf(state: State, player: Player, card: Card, slot?: number): number {
  if (!state.bargains) return card.cost;
  let off = card.factions & player.loyalty ? 1 : 0;
  if (card.discountPer) off += inPlayOf(player, card.discountPer);
  if (card.isBase) off += state.scenario?.decree?.baseDiscount ?? 0;
  for (const faction of player.tally.coupons) if (card.factions & faction) off++;
  if (slot !== undefined && slot < state.markers.length) off += state.markers[slot] as number;
  if (slot !== undefined && slot >= rowSize(state) && !(player.tally.once & ONCE.slotDiscount)) {
    for (const { face } of player.inPlay) off += face.slotDiscount;
  }
  return Math.max(0, card.cost - off);
}
