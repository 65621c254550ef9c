/** The pools of a position, and the features that all its items draw on. */
import type { Encoder } from '../../../core/encoding.ts';
import { Layout } from '../../../core/features.ts';

export const POOLS = ['own units', 'enemy units', 'own hand', 'own command', 'enemy command'];
export const BOARD_POOLS = 2;
export const [OWN_UNITS, ENEMY_UNITS, OWN_HAND, OWN_COMMAND, ENEMY_COMMAND] = [0, 1, 2, 3, 4] as const;

export const ITEM = new Layout();

/** Adds the feature for a number among a run of them, whose last stands for all larger ones. */
export function addOneOf(item: Encoder, first: number, count: number, number: number): void {
  item.add(first + Math.max(0, Math.min(count - 1, number)));
}
