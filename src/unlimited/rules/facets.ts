import { bitsOf } from './bits.ts';

/** What can change in a game. A mutator adds to `game.changed`, and a constant ability says which of these it reads. */
export const Facet = bitsOf(
  'cards', // What is in play, where, whose and what it is, and the lasting effects. Every refresh reads these.
  'damage',
  'readiness',
  'attack',
  'piles',
  'turn', // The round, the phase and the initiative.
  'stats', // These two change only within a refresh, and call for another pass of it.
  'abilities',
  'other', // All that no mutator reports, which therefore always counts as changed.
);

export const EVERYTHING = -1;
