/** What cards do to other players and their bases. */
import { at } from '../../core/at.ts';
import type { Seat } from '../../core/rules.ts';
import { does, possessive, subject } from '../../core/text.ts';
import { basesOf, destroyBase, exposedBases } from '../rules/combat.ts';
import { ask, askCard, type Context, named, outcome } from '../rules/context.ts';
import { takeAt } from '../rules/piles.ts';
import type { SeatOption } from '../rules/question.ts';
import { declinable, effect } from './effect.ts';
import { discard } from './own-cards.ts';

function makeDiscard(context: Context, candidates: readonly Seat[]): number {
  const options = candidates.map((seat): SeatOption => ({ kind: 'player', seat }));
  const victim = at(context.state.players, ask(context, 'victim', 'choose who discards a card', options).seat);
  if (victim === context.player) return discard.run(context);
  victim.owes++;
  context.host.log?.(outcome(`${subject(victim.seat)} will have to discard a card`, 'making-an-opponent-discard'));
  return 0;
}

export const opponentDiscards = effect(
  'an opponent discards a card',
  (context) => makeDiscard(context, context.player.reach.players),
  { yields: { discards: 1 }, routine: true },
);

export const playerDiscards = effect(
  'a player of your choice discards a card',
  (context) => {
    const ownSide = context.state.players.filter((player) => player.acting && player.hand.length > 0);
    return makeDiscard(context, [...context.player.reach.players, ...ownSide.map(({ seat }) => seat)]);
  },
  { yields: { discards: 1 } },
);

export const destroyABase = declinable(
  'destroy a base',
  (context, asks, optional) => {
    const { state, host, player } = context;
    const base = askCard(context, 'destroy', asks, exposedBases(state, player), optional);
    if (!base) return 0;
    host.log?.(outcome(`${does(player.seat, 'destroy')} ${possessive(base.seat)} ${named(base.card)}`));
    destroyBase(state, base);
    return 1;
  },
  { yields: { demolition: 1 } },
);

export const returnABase = declinable(
  "return a base to its owner's hand",
  (context, asks, optional) => {
    const { state, host, player } = context;
    const options = [...exposedBases(state, player), ...basesOf(player)];
    const base = askCard(context, 'return', asks, options, optional);
    if (!base) return 0;
    const owner = at(state.players, base.seat);
    owner.hand.push(takeAt(owner.inPlay, base.index).card);
    host.log?.(outcome(`${named(base.card)} returns to ${possessive(owner.seat)} hand`));
    return 1;
  },
  { yields: { demolition: 1 } },
);
