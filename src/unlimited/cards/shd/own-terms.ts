/** Terms that only one card of this set needs. */

import { Flag } from '../../rules/flags.ts';
import { opponentsOf, sideOf } from '../../rules/state.ts';
import { thatNumber } from '../../terms/amounts.ts';
import { flagging } from '../../terms/modifiers.ts';
import type { Amount, Player, Target } from '../../terms/shapes.ts';
import { term } from '../../terms/tree.ts';

export const mustAttack = term('mustAttack', flagging(Flag.mustAttack, 'must attack if able, and a unit if able,'));

export const eachRicherOpponent = term<Player>('eachRicherOpponent', {
  form: 'player',
  say: () => 'each opponent with more resources than you',
  all: ({ game, seat }) =>
    opponentsOf(game, seat).filter(
      (other) => sideOf(game, other).resources.length > sideOf(game, seat).resources.length,
    ),
});

/** How many of the cards were the acting player's. */
export const theirShareOf = term(
  'theirShareOf',
  (cards: Target): Amount =>
    thatNumber((scope) => cards.all(scope).filter(({ controller }) => controller === scope.seat).length),
);
