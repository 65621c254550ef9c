/** Terms that only one card of this set needs. */
import type { PlayRule } from '../../rules/ability.ts';
import { EventKind, eventsThisPhase } from '../../rules/events.ts';
import { Flag } from '../../rules/flags.ts';
import { means } from '../../rules/payment.ts';
import { opponentsOf, sideOf } from '../../rules/state.ts';
import { tally } from '../../terms/amounts.ts';
import { condition } from '../../terms/conditions.ts';
// biome-ignore format: the names fill their lines
import {
  cantBePlayed, each, exhaust, friendly, otherThan, pay, select, thisCard, unit, upTo, using,
} from '../../terms/index.ts';
import { flagging } from '../../terms/modifiers.ts';
import type { Effect } from '../../terms/shapes.ts';
import { term } from '../../terms/tree.ts';

export const paysByExhausting = term(
  'paysByExhausting',
  flagging(Flag.paysByExhausting, 'may be exhausted in place of a resource to pay a cost'),
);

const affordable = tally(
  () => 'resources',
  ({ game, seat }) => means(game, seat, false),
);
const spared = {
  ...upTo(affordable, unit(friendly)),
  say: () => 'the units to pay 1 resource each for; the rest are exhausted',
};

/** One run of picks, so that the player sees which units the payment is for. */
export const payOrExhaustEach = term<Effect>('payOrExhaustEach', {
  ...using(select(spared, 1), (paid) => [pay(paid.amount), exhaust(each(unit(friendly, otherThan(paid))))]),
  say: () => 'exhaust each unit they control unless they pay 1 resource for it',
});

/** A play that an ability makes is not the action itself. */
export const onlyAsYourFirstAction = term<PlayRule>('onlyAsYourFirstAction', {
  ...thisCard(cantBePlayed),
  applies: ({ seat, instruction }, { game }) =>
    instruction.allows !== undefined || instruction.tags !== undefined || game.actors.includes(seat),
  say: () => 'This can be played only as your first action of the action phase.',
});

export const yourBaseWasJustAttacked = term(
  'yourBaseWasJustAttacked',
  condition("an opponent's previous action this phase included an attack on your base", ({ game, seat }) =>
    opponentsOf(game, seat).some((opponent) => {
      // The action under way is counted, but its player is not yet among the actors.
      const previous = game.actions - game.actors.length + game.actors.lastIndexOf(opponent);
      return eventsThisPhase(game).some(
        (past) =>
          past.kind === EventKind.attacks &&
          past.action === previous &&
          past.seat === opponent &&
          past.others.includes(sideOf(game, seat).base),
      );
    }),
  ),
);
