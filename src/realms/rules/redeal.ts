/** A world that agrees with what one seat knows. Piles are sorted before shuffling, so nothing of the true order is left. */
import type { Chance } from '../../core/random.ts';
import type { Seat } from '../../core/rules.ts';
import { byId, type Card } from '../card.ts';
import { isLasting } from './deal.ts';
import type { Player, State } from './state.ts';

function mixed(cards: Card[], chance: Chance): Card[] {
  chance.shuffle(cards.sort(byId));
  return cards;
}

/** Whether the card at `index` of a deck was seen going there. */
export function isKnownInDeck({ deck, stacked }: Player, index: number, byOwner: boolean): boolean {
  const seenByAll = stacked[index - (deck.length - stacked.length)];
  return seenByAll !== undefined && (seenByAll || byOwner);
}

function redealPlayer(player: Player, isOwn: boolean, chance: Chance): void {
  const hidden = player.deck.filter((_, index) => !isKnownInDeck(player, index, isOwn));
  const unknown = mixed(isOwn ? hidden : [...hidden, ...player.hand], chance);
  if (!isOwn) player.hand = unknown.splice(0, player.hand.length);
  player.deck = player.deck.map((card, index) =>
    isKnownInDeck(player, index, isOwn) ? card : (unknown.pop() ?? card),
  );
}

export function redeal(state: State, seat: Seat, chance: Chance): void {
  for (const player of state.players) redealPlayer(player, player.seat === seat, chance);
  mixed(state.tradeDeck, chance);
  const others = state.players.filter((player) => player.seat !== seat);
  const gambits = [...state.spareGambits, ...others.flatMap((player) => player.gambits)];
  const faceDown = mixed(
    gambits.filter((gambit) => !isLasting(gambit)),
    chance,
  );
  for (const player of others) player.gambits = faceDown.splice(0, player.gambits.length);
  state.spareGambits = [...faceDown, ...gambits.filter(isLasting).sort(byId)];
}
