/** A world that agrees with what one seat knows. Piles are sorted before shuffling, so nothing of the true order is left. */
import { emptyList, sortByNumber } from '../../core/lists.ts';
import type { Chance } from '../../core/random.ts';
import type { Seat } from '../../core/rules.ts';
import type { Card } from '../card.ts';
import { isLasting } from './deal.ts';
import { dealMissions } from './missions.ts';
import type { Player, State } from './state.ts';

function mixed(cards: Card[], chance: Chance): Card[] {
  chance.shuffle(sortByNumber(cards));
  return cards;
}

/** Whether the card at `index` of a deck was seen going there. */
export function isKnownInDeck({ deck, stacked }: Player, index: number, byOwner: boolean): boolean {
  const depth = index - (deck.length - stacked.length);
  return depth >= 0 && depth < stacked.length && (byOwner || stacked[depth] === true);
}

function redealPlayer(player: Player, isOwn: boolean, chance: Chance): void {
  const { deck, hand } = player;
  const unknown = isOwn ? emptyList<Card>() : hand.slice();
  for (let i = 0; i < deck.length; i++) if (!isKnownInDeck(player, i, isOwn)) unknown.push(deck[i] as Card);
  mixed(unknown, chance);
  for (let i = 0; i < deck.length; i++) if (!isKnownInDeck(player, i, isOwn)) deck[i] = unknown.pop() as Card;
  if (!isOwn) player.hand = unknown;
}

export function redeal(state: State, seat: Seat, chance: Chance): void {
  for (const player of state.players) redealPlayer(player, player.seat === seat, chance);
  mixed(state.tradeDeck, chance);
  if (state.spareGambits.length > 0 || state.players.some(({ gambits }) => gambits.length > 0))
    redealGambits(state, seat, chance);
  if (state.seating.setup.missions && state.round > 0) dealMissions(state, chance, state.players[seat]);
}

function redealGambits(state: State, seat: Seat, chance: Chance): void {
  const others = state.players.filter((player) => player.seat !== seat);
  const gambits = [...state.spareGambits, ...others.flatMap((player) => player.gambits)];
  const faceDown = mixed(
    gambits.filter((gambit) => !isLasting(gambit)),
    chance,
  );
  for (const player of others) player.gambits = faceDown.splice(0, player.gambits.length);
  state.spareGambits = [...faceDown, ...sortByNumber(gambits.filter(isLasting))];
}
