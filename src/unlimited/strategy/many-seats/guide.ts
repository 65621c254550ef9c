/** The guide for any number of seats: the two-player one, or else its network against each opponent in turn. */
import type { Encoder } from '../../../core/encoding.ts';
import { type Guide, WON } from '../../../core/guide.ts';
import type { Seat } from '../../../core/rules.ts';
import { type Game, isOut, opponentsOf } from '../../rules/state.ts';
import { isStillActing } from '../../rules/turns.ts';
import type { Unlimited } from '../../unlimited.ts';
import { describe } from '../encoding/position.ts';
import { guide as forTwo } from '../guide.ts';
import { chiefRival, tempoBetween } from './pairs.ts';
import { againstAll, nearnessOfEnd, oddsInLastPhase, oddsThisPhase } from './standing.ts';

/** Short of a game that is really over. */
const SUREST = WON / 2;
/** A lead over one opponent means less while others can step in. */
const TRUST = 0.6;
/** How much the race for HP counts against the network, as the end comes near. */
const RACE_AT_MOST = 0.8;

const isForTwo = ({ ruleset }: Game): boolean => ruleset.format === undefined;

function describePair(game: Game, seat: Seat, rival: Seat, position: Encoder): void {
  describe(game, seat, position, tempoBetween(game, seat, rival), rival);
}

function evaluate(game: Game, seat: Seat, position: Encoder, read: () => number): number {
  if (isOut(game, seat)) return -WON;
  if (game.isLastPhase) return SUREST * Math.tanh(oddsThisPhase(game, seat) / SUREST);
  const rivals = opponentsOf(game, seat);
  const trust = rivals.length > 1 ? TRUST : 1;
  const strength = againstAll(
    rivals.map((rival) => {
      describePair(game, seat, rival, position);
      return trust * read();
    }),
  );
  if (!game.ruleset.hasLastPhase || rivals.length === 1) return strength;
  const nearness = RACE_AT_MOST * nearnessOfEnd(game);
  return (1 - nearness) * strength + nearness * oddsInLastPhase(game, seat);
}

/** With more opponents, no base's fall wins at once. */
const shortOfLethal = (game: Game, seat: Seat): number =>
  isForTwo(game) || (opponentsOf(game, seat).length === 1 && !isOut(game, seat) && isStillActing(game, seat))
    ? forTwo.shortOfLethal(game, seat)
    : Infinity;

const isLeftAlone = (game: Game, seat: Seat): boolean =>
  game.next === 'action' &&
  isStillActing(game, seat) &&
  !opponentsOf(game, seat).some((rival) => isStillActing(game, rival));

export const guide: Guide<Unlimited> = {
  ...forTwo,
  describe: (game, seat, position) =>
    isForTwo(game) ? forTwo.describe(game, seat, position) : describePair(game, seat, chiefRival(game, seat), position),
  evaluate: (game, seat, position, read) => (isForTwo(game) ? forTwo.evaluate : evaluate)(game, seat, position, read),
  actsAlone: (game, seat) => (isForTwo(game) ? forTwo.actsAlone : isLeftAlone)(game, seat),
  shortOfLethal,
  isEndNear: (game) =>
    isForTwo(game) ? forTwo.isEndNear(game) : game.sides.some((_, seat) => shortOfLethal(game, seat) <= 0),
};
