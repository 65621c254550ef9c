/** A case of the second engine: a position, actions that name cards by their place, and a few facts about the end. */
import type { Seat } from '../../src/core/rules.ts';
import { type Card, idOf } from '../../src/unlimited/rules/card.ts';
import type { Game, Side } from '../../src/unlimited/rules/state.ts';

export interface Pick {
  readonly player: Seat;
  /** Places or ids, once for each point of a division. `?` is some card. */
  readonly cards?: readonly string[];
  readonly yes?: boolean;
  readonly declined?: boolean;
  readonly number?: number;
  readonly seat?: Seat;
  readonly word?: string;
  /** It is for the regroup phase. */
  readonly resource?: boolean;
}

export interface TrialStep {
  readonly player: Seat;
  readonly do:
    | 'play'
    | 'attack'
    | 'ability'
    | 'deploy'
    | 'initiative'
    | 'blast'
    | 'plan'
    | 'pass'
    | 'concede'
    | 'end-phase';
  readonly at?: string;
  readonly via?: 'piloting';
  readonly on?: string;
  readonly picks?: readonly Pick[];
}

export interface TrialOffer {
  readonly player: Seat;
  readonly exactly?: readonly string[];
  readonly has?: readonly string[];
  readonly lacks?: readonly string[];
}

export type Fact = string | number | boolean | null | undefined;

export interface Trial {
  readonly id: string;
  readonly start: unknown;
  readonly steps: readonly TrialStep[];
  readonly expect: Readonly<Record<string, Fact>>;
  /** It may end inside its last step. */
  readonly stop?: 'question' | 'regroup';
  readonly offer?: TrialOffer;
  /** Its picks are only hints. */
  readonly loose?: boolean;
}

export const copiesOf = (id: string | undefined, cards: readonly Card[]): Card[] =>
  cards.filter((card) => idOf(card) === id);

/** In order of arrival. */
export function cardsIn(side: Side, zone: string | undefined): readonly Card[] {
  if (zone === 'base') return [side.base];
  if (zone === 'leader') return side.leaders;
  if (zone === 'hand' || zone === 'discard' || zone === 'deck' || zone === 'resources') return side[zone];
  return side.units.filter(({ arena }) => arena === zone);
}

/** `0.hand.2`, `1.base`, `1.space.0.upgrade.1`. Credits are counted after the resources. */
export function cardAt(game: Game, place: string): Card | undefined {
  const [, seat, zone, index = 0, upgrade] = /^(\d)\.([a-z]+)(?:\.(\d+))?(?:\.upgrade\.(\d+))?$/.exec(place) ?? [];
  const side = game.sides[Number(seat)];
  if (!side) return undefined;
  const credits = zone === 'resources' ? copiesOf('credit', side.markers) : [];
  const card = [...cardsIn(side, zone), ...credits][Number(index)];
  return upgrade === undefined ? card : card?.upgrades[Number(upgrade)];
}

/** By its id, its place or its host's place. */
export function isMeant(game: Game, name: string, card: Card): boolean {
  const there = cardAt(game, name);
  return there ? there === card || there === card.host : name === idOf(card);
}
