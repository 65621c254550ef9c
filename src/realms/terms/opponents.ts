/** What cards do to other players and their bases. */
import { at } from '../../core/at.ts';
import type { Seat } from '../../core/rules.ts';
import { does, possessive, subject } from '../../core/text.ts';
import type { Effect } from '../card.ts';
import { basesOf, destroyBase, exposedBases } from '../rules/combat.ts';
import { ask, askCard, type Context, named, outcome } from '../rules/context.ts';
import { leavePlay, takeAt } from '../rules/piles.ts';
import { picksFrom, type SeatOption } from '../rules/question.ts';
import { opponents } from '../rules/seating.ts';
import type { Player } from '../rules/state.ts';
import { andThen, declinable, effect, runAloud } from './effect.ts';
import { combat } from './gains.ts';
import { cards, discard, draw } from './own-cards.ts';

// A boss has no hand and no bases, so what is aimed at those does something else.
const IN_PLACE_OF_DISCARD = andThen(draw(1), discard);
const IN_PLACE_OF_DESTROYING = combat(3);

function discardAtBoss(context: Context, count: number): number {
  context.host.log?.(
    outcome(
      `The boss has no hand, so ${does(context.player.seat, 'draw')} and {${context.player.seat}:discard|discards}`,
      'challenges',
    ),
  );
  for (let left = count; left > 0; left--) IN_PLACE_OF_DISCARD.run(context);
  return 0;
}

function owe({ host }: Context, victim: Player, count: number): number {
  victim.owes += count;
  host.log?.(outcome(`${subject(victim.seat)} will have to discard ${cards(count)}`, 'making-an-opponent-discard'));
  return 0;
}

function makeDiscard(context: Context, candidates: readonly Seat[], count = 1): number {
  if (context.state.boss) return discardAtBoss(context, count);
  const options = candidates.map((seat): SeatOption => ({ kind: 'player', seat }));
  const victim = at(context.state.players, ask(context, 'victim', `choose who discards ${cards(count)}`, options).seat);
  return victim === context.player ? discard.run(context) : owe(context, victim, count);
}

export const opponentDiscardsCards = (count: number): Effect =>
  effect(
    `an opponent discards ${cards(count)}`,
    (context) => makeDiscard(context, context.player.reach.players, count),
    {
      yields: { discards: count },
      routine: true,
    },
  );

export const opponentDiscards = opponentDiscardsCards(1);

export const everyOpponentDiscards = effect(
  'every opponent discards a card',
  (context) => {
    if (context.state.boss) return discardAtBoss(context, 1);
    for (const victim of opponents(context.state, context.player.seat)) owe(context, victim, 1);
    return 0;
  },
  { yields: { discards: 1 }, routine: true },
);

export const stealADiscard = effect(
  "move a card from an opponent's discard pile to yours",
  (context) => {
    const { state, host, player } = context;
    const options = player.reach.players.flatMap((seat) =>
      picksFrom(at(state.players, seat).discard, 'rival-discard', seat),
    );
    const loot = askCard(context, 'steal', "take a card from an opponent's discard pile", options, false);
    if (!loot) return 0;
    player.discard.push(takeAt(at(state.players, loot.seat).discard, loot.index));
    host.log?.(outcome(`${does(player.seat, 'take')} ${named(loot.card)} from ${possessive(loot.seat)} discard pile`));
    return 1;
  },
  { yields: { 'free cards': 1 } },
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
    if (state.boss) return runAloud(IN_PLACE_OF_DESTROYING, context);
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
    const card = leavePlay(state, owner, base.index);
    if (card) owner.hand.push(card);
    const fate = card ? `returns to ${possessive(owner.seat)} hand` : 'is a token, so it just leaves play';
    host.log?.(outcome(`${named(base.card)} ${fate}`));
    return 1;
  },
  { yields: { demolition: 1 } },
);
