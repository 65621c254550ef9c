/** What events do. Their "active player" is the one who emptied the slot in the trade row. */
import { at } from '../../core/at.ts';
import { does, possessive } from '../../core/text.ts';
import type { Effect } from '../card.ts';
import { basesOf, destroyBase } from '../rules/combat.ts';
import { askCard, type Context, contextFor, named, outcome } from '../rules/context.ts';
import { drawCards, putOnDeck, takeAt } from '../rules/piles.ts';
import { addAuthority, authorityOf } from '../rules/pools.ts';
import { picksFrom } from '../rules/question.ts';
import { scrapRow } from '../rules/trade-row.ts';
import { noteAuthority } from '../rules/triggers.ts';
import { effect, runAloud } from './effect.ts';
import { discardUpTo } from './own-cards.ts';

function inTurnOrder({ state, host, player, source }: Context, skip: number, each: Effect): number {
  const { players } = state;
  const felt = players.map(() => 0);
  for (let place = skip; place < players.length; place++) {
    const next = at(players, (player.seat + place) % players.length);
    if (next.out) continue;
    const held = next.hand.length;
    each.run({ ...contextFor(state, host, next, source), felt });
    // A teammate who has ended the shared turn would otherwise discard the new cards unplayed.
    if (next.hand.length > held && state.seating.teamOf[next.seat] === state.active) next.acting = true;
  }
  return 0;
}

export const everyPlayer = (each: Effect): Effect =>
  effect(`every player: ${each.text}`, (context) => inTurnOrder(context, 0, each));
export const everyOtherPlayer = (each: Effect): Effect =>
  effect(`every other player: ${each.text}`, (context) => inTurnOrder(context, 1, each));
export const activePlayer = (own: Effect): Effect =>
  effect(`the active player: ${own.text}`, (context) => runAloud(own, context));

/** A team that shares its authority feels only the largest change, and no event takes anyone below 1. */
function shiftAuthority(context: Context, size: number, sign: 1 | -1): number {
  const { state, host, player, felt = [] } = context;
  const { seat } = player;
  const head = at(state.seating.head, seat);
  const fresh = Math.max(0, size - (felt[head] ?? 0));
  felt[head] = (felt[head] ?? 0) + fresh;
  const change = sign > 0 ? fresh : Math.min(fresh, authorityOf(state, seat) - 1);
  if (change === 0) return 0;
  addAuthority(state, seat, sign * change);
  host.log?.(
    outcome(`${does(seat, sign > 0 ? 'gain' : 'lose')} ${change} authority (now ${authorityOf(state, seat)})`),
  );
  if (sign > 0) noteAuthority(context, change);
  return 0;
}

export const gainAuthority = (amount: number): Effect =>
  effect(`+${amount} authority`, (context) => shiftAuthority(context, amount, 1));
export const loseAuthority = (amount: number): Effect =>
  effect(`lose ${amount} authority`, (context) => shiftAuthority(context, amount, -1));

export function discardOrLose(count: number, each: number): Effect {
  const discards = discardUpTo(
    count,
    `discard up to ${count} cards, and lose ${each} authority for each card short of ${count}`,
  );
  return effect(discards.text, (context) => shiftAuthority(context, each * (count - discards.run(context)), -1));
}

export function sacrificeOrLose(amount: number): Effect {
  const asks = `destroy a base of yours or lose ${amount} authority`;
  return effect(asks, (context) => {
    const base = askCard(context, 'sacrifice', asks, basesOf(context.player), true);
    if (!base) return shiftAuthority(context, amount, -1);
    context.host.log?.(outcome(`${does(base.seat, 'give')} up ${named(base.card)}`));
    destroyBase(context.state, base);
    return 1;
  });
}

export function drawAndPutBack(count: number, back: number): Effect {
  return effect(`draw ${count} cards, then put ${back} of them back on top of your deck in any order`, (context) => {
    const { host, player } = context;
    const { seat, hand } = player;
    const held = hand.length;
    drawCards(host, player, count);
    for (let left = Math.min(back, hand.length - held); left > 0; left--) {
      const asks = `put a card you just drew on top of your deck${left > 1 ? ' (another will go above it)' : ''}`;
      const chosen = askCard(context, 'put-back', asks, picksFrom(player.hand.slice(held), 'hand', seat), false);
      if (!chosen) break;
      putOnDeck(player, takeAt(player.hand, held + chosen.index), false);
      const where = `goes back on top of ${possessive(seat)} deck`;
      host.log?.({ ...outcome(`A card ${where}`), secret: { seats: [seat], text: `${named(chosen.card)} ${where}.` } });
    }
    return 0;
  });
}

export const scrapTheRow = effect('scrap the whole trade row', ({ state, host }) => {
  scrapRow(state, host);
  return 0;
});
