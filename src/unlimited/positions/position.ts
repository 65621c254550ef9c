/** A position in full: runs expanded, and nothing left out. docs/positions.md describes its short, written form. */

import type { Seat } from '../../core/rules.ts';
import type { Arena } from '../facts.ts';
import type { Zone } from '../rules/card.ts';
import type { Until } from '../rules/lasting.ts';
import type { MultiplayerFormat } from '../rules/rulesets.ts';

export interface OwnedCard {
  readonly card: string;
  readonly owner: Seat;
}

export interface UpgradeEntry extends OwnedCard {
  readonly controller: Seat;
  /** Those of a unit that has become an upgrade. */
  readonly captured?: readonly OwnedCard[] | undefined;
}

export interface Holder {
  readonly card: string;
  readonly damage: number;
  readonly upgrades: readonly UpgradeEntry[];
  readonly captured: readonly OwnedCard[];
}

export interface UnitEntry extends Holder, OwnedCard {
  readonly arena: Arena;
  readonly exhausted: boolean;
  readonly power: number;
  readonly hp: number;
}

export interface LeaderEntry {
  readonly card: string;
  readonly exhausted: boolean;
  readonly deployed: boolean;
  readonly epicUsed: boolean;
  readonly flipped: boolean;
}

export interface SidePosition {
  readonly base: Holder & { readonly epicUsed: boolean };
  readonly leader: LeaderEntry;
  readonly secondLeader?: LeaderEntry | undefined;
  readonly eliminated?: boolean | undefined;
  readonly hand: readonly string[];
  readonly discard: readonly string[];
  /** The top card is the first. */
  readonly deck: readonly string[];
  readonly force: boolean;
  readonly credits: number;
  readonly resources: { readonly ready: number; readonly cards: readonly OwnedCard[] };
  readonly units: readonly UnitEntry[];
}

/** One card, by where it is. */
export interface CardPlace {
  readonly card: string;
  /** Who controls it, or whose pile it lies in. */
  readonly player: Seat;
  readonly zone: Zone;
  /** Which of that player's copies there, counted from 1; 0 if it has moved on since. */
  readonly copy: number;
}

export interface CardReference extends CardPlace {
  /** Where one that has moved on is now. */
  readonly became?: CardPlace | undefined;
}

/** What an earlier part of the effect's text chose or did. */
export interface ChoiceEntry {
  readonly slot: number;
  readonly cards: readonly CardReference[];
  readonly amount: number;
  readonly word?: string | undefined;
  readonly seat?: Seat | undefined;
}

export interface LastingEntry {
  /** These three name the effect, as a checkpoint does. */
  readonly card: string;
  readonly made: string;
  readonly part: number;
  readonly player: Seat;
  readonly source: CardReference;
  readonly target?: CardReference | undefined;
  readonly until: Exclude<Until, 'attack'>;
  readonly left?: number | undefined;
  readonly fixed?: readonly number[] | undefined;
  readonly chosen?: readonly ChoiceEntry[] | undefined;
}

export interface Position {
  readonly format?: MultiplayerFormat | undefined;
  readonly phase: 'setup' | 'action' | 'regroup';
  readonly active: Seat;
  readonly initiative: Seat;
  readonly initiativeTaken: boolean;
  readonly passed: boolean;
  /** All who have passed in succession. Without it, `passed` means the previous player alone. */
  readonly passers?: readonly Seat[] | undefined;
  readonly counters?: { readonly blast?: Seat | undefined; readonly plan?: Seat | undefined } | undefined;
  readonly lastPhase?: boolean | undefined;
  /** A list is a shared win. */
  readonly winner: Seat | readonly Seat[] | 'draw' | undefined;
  readonly players: readonly SidePosition[];
  readonly lasting: readonly LastingEntry[];
}

export const POSITION_VERSION = 1;
export const FORCE = 'the-force';
export const CREDIT = 'credit';

export const leadersIn = ({ leader, secondLeader }: SidePosition): LeaderEntry[] =>
  secondLeader ? [leader, secondLeader] : [leader];

/** The distinct ids of every card and token in the positions. */
export function idsIn(positions: readonly Position[]): Set<string> {
  const ids = new Set<string>();
  // Consecutive positions of a case share the sides that did not change.
  for (const side of new Set(positions.flatMap(({ players }) => players))) {
    for (const holder of [side.base, ...side.units])
      for (const { card } of [
        holder,
        ...holder.upgrades,
        ...holder.captured,
        ...holder.upgrades.flatMap(({ captured }) => captured ?? []),
      ])
        ids.add(card);
    for (const { card } of [...leadersIn(side), ...side.resources.cards]) ids.add(card);
    for (const pile of [side.hand, side.discard, side.deck]) for (const id of pile) ids.add(id);
    if (side.force) ids.add(FORCE);
    if (side.credits > 0) ids.add(CREDIT);
  }
  return ids;
}
