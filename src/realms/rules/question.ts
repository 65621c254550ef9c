/** What players are asked. A question says what it is for, so bots and prompts need know no single card. */
import type { Seat } from '../../core/rules.ts';
import type { Text } from '../../core/text.ts';
import type { Ability, Card, Effect } from '../card.ts';
import type { Destination } from './state.ts';

export type Zone =
  | 'hand'
  | 'discard'
  | 'play'
  | 'gambits'
  | 'row'
  | 'explorers'
  | 'played'
  | 'deck'
  | 'missions'
  | 'reserved'
  | 'scrap-heap'
  | 'rival-discard'
  | 'offered';

/** A card at `index` of a zone. Alike cards in a hand or pile are offered once. */
export interface CardOption {
  readonly kind: 'play' | 'gambit' | 'mission' | 'buy' | 'attack-base' | 'pick';
  readonly card: Card;
  readonly zone: Zone;
  /** Whose zone it is; for the trade row and the Explorers, who is asked. */
  readonly seat: Seat;
  readonly index: number;
  /** The trade that a purchase takes, or the combat that an attack on a base does. */
  readonly price: number;
}

/** An ability of the card at `index` of the player's cards in play. */
export interface UseOption {
  readonly kind: 'use';
  readonly card: Card;
  readonly index: number;
  readonly ability: Ability;
}

/** `attack` sends all the combat that it takes to defeat the seat; `split` goes on to ask how much. */
export interface SeatOption {
  readonly kind: 'attack' | 'split' | 'pass' | 'player';
  readonly seat: Seat;
}

export interface ModeOption {
  readonly kind: 'mode';
  readonly key: string;
  readonly label: Text;
  readonly effect?: Effect;
  readonly to?: Destination;
}

/** `attack-boss` sends all the combat that it takes to defeat it. `new-row` scraps the trade row of a challenge. */
export interface BareOption {
  readonly kind: 'end' | 'done' | 'attack-boss' | 'new-row';
}

export type Option = CardOption | UseOption | SeatOption | ModeOption | BareOption;

export type Purpose =
  | 'turn'
  | 'discard'
  | 'scrap'
  | 'acquire'
  | 'destination'
  | 'destroy'
  | 'sacrifice'
  | 'return'
  | 'recover'
  | 'put-back'
  | 'copy'
  | 'give'
  | 'victim'
  | 'mode'
  | 'faction'
  | 'amount'
  | 'reserve'
  | 'steal'
  | 'repeat';

export interface Question {
  readonly seat: Seat;
  readonly purpose: Purpose;
  readonly options: readonly Option[];
  /** The card that asks, if any. */
  readonly source: Card | undefined;
  /** What is asked, as a clause. */
  readonly asks: Text;
}

export const END: BareOption = { kind: 'end' };
export const DONE: BareOption = { kind: 'done' };
export const ATTACK_BOSS: BareOption = { kind: 'attack-boss' };
export const NEW_ROW: BareOption = { kind: 'new-row' };

export const cardOption = (
  kind: CardOption['kind'],
  card: Card,
  zone: Zone,
  seat: Seat,
  index: number,
  price = 0,
): CardOption => ({ kind, card, zone, seat, index, price });

export function isFirstCopy(cards: readonly Card[], index: number): boolean {
  for (let earlier = index - 1; earlier >= 0; earlier--) if (cards[earlier] === cards[index]) return false;
  return true;
}

/** One option for each different card of a pile. */
export function picksFrom(cards: readonly Card[], zone: Zone, seat: Seat): CardOption[] {
  const options: CardOption[] = [];
  for (let index = 0; index < cards.length; index++) {
    if (isFirstCopy(cards, index)) options.push(cardOption('pick', cards[index] as Card, zone, seat, index));
  }
  return options;
}
