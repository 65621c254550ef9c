/** For the tests of single cards: a way to name them, and the plain cards that they are tried on. */
import { it } from 'vitest';

/** The body gets the card's id. */
export function card(id: string, behaviour: string, body: (id: string) => void): void {
  it(`${id}: ${behaviour}`, () => body(id));
}

/** A 3/3 Rebel Trooper that costs 2. */
export const MARINE = 'battlefield-marine';
/** A 3/7 Rebel Trooper that costs 4. */
export const GUARD = 'consular-security-force';
/** A 4/5 Creature with Overwhelm that costs 4. */
export const WAMPA = 'wampa';
/** A 6/7 Imperial Vehicle with Overwhelm that costs 6. */
export const WALKER = 'at-st';
/** A 2/3 Rebel Vehicle in space that costs 2. */
export const X_WING = 'alliance-x-wing';

export const hurt = (id: string, damage: number): { card: string; damage: number } => ({ card: id, damage });
export const tired = (id: string): { card: string; exhausted: boolean } => ({ card: id, exhausted: true });
export const wearing = (id: string, ...upgrades: string[]): { card: string; upgrades: string[] } => ({
  card: id,
  upgrades,
});
