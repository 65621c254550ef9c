/** The online formats whose decks are settled at the table, and what a seat sees meanwhile. It loads no card table. */
import type { Seat } from '../../core/rules.ts';
import type { DeckList } from '../decks/deck-list.ts';
import type { BoosterSet } from './booster-sets.ts';
import type { PodView } from './pod.ts';
import type { Pool } from './pool.ts';
import type { Trilogy, TrilogyCards } from './trilogy.ts';

export type LimitedVariant =
  | { readonly format: 'sealed'; readonly set: BoosterSet; readonly prerelease?: boolean | undefined }
  /** A pod, which plays no game. Two of its drafters go on to a table of `drafted`. */
  | { readonly format: 'draft'; readonly set: BoosterSet; readonly seats: number }
  | { readonly format: 'drafted'; readonly set: BoosterSet }
  | { readonly format: 'trilogy'; readonly cards: TrilogyCards };

const FORMATS: readonly unknown[] = ['sealed', 'draft', 'drafted', 'trilogy'] satisfies LimitedVariant['format'][];

/** By its format alone. */
export const isLimited = (variant: unknown): variant is LimitedVariant =>
  FORMATS.includes((variant as { format?: unknown } | null | undefined)?.format);

/** A spectator has neither pool nor list. */
export interface BuildingView {
  readonly kind: 'building';
  readonly pool?: Pool | undefined;
  /** The last legal deck that the seat sent. */
  readonly list?: DeckList | undefined;
}

export interface DraftingView extends PodView {
  readonly kind: 'drafting';
  /** The seats that bots pick for, a person's among them while that person is away. */
  readonly bots: readonly Seat[];
}

export interface TrilogyView extends Trilogy {
  readonly kind: 'trilogy';
  readonly step: 'ban' | 'pick' | 'over';
  /** By seat. Another's decks have only their leaders and bases. */
  readonly decks: readonly (readonly DeckList[])[];
}

export type StageView = BuildingView | DraftingView | TrilogyView;
