/** Drawing, discarding and recovering a player's own cards. */
import { does, possessive, type Text } from '../../core/text.ts';
import type { Effect, Filter } from '../card.ts';
import { askCard, type Context, named, outcome } from '../rules/context.ts';
import { discardFromHand, drawCards, putOnDeck, shuffleIntoDeck, takeAt } from '../rules/piles.ts';
import { picksFrom } from '../rules/question.ts';
import { whereTo } from '../rules/trade-row.ts';
import type { Amount } from './amounts.ts';
import { type Declinable, declinable, effect } from './effect.ts';

export const ANY_NUMBER = Number.POSITIVE_INFINITY;
export const cards = (count: number): string => (count === 1 ? 'a card' : `${count} cards`);
export const upTo = (most: number): string => (most === ANY_NUMBER ? 'any number of cards' : `up to ${most} cards`);
export const soFar = (asks: Text, count: number): Text => (count === 0 ? asks : `${asks} (${count} so far)`);

export const draw = (count: number): Effect =>
  effect(`draw ${cards(count)}`, ({ host, player }) => drawCards(host, player, count), {
    yields: { draws: count },
    routine: true,
  });

export const drawPer = (amount: Amount): Effect =>
  effect(
    `draw a card for each ${amount.noun}`,
    (context) => drawCards(context.host, context.player, amount.count(context)),
    {
      grows: true,
      yields: { draws: 2 },
    },
  );

function discardOne(context: Context, asks: Text, optional: boolean): number {
  const { host, player } = context;
  const chosen = askCard(context, 'discard', asks, picksFrom(player.hand, 'hand', player.seat), optional);
  if (!chosen) return 0;
  host.log?.(outcome(`${does(player.seat, 'discard')} ${named(chosen.card)}`));
  discardFromHand(player, chosen.index);
  return 1;
}

export const discard = declinable('discard a card', discardOne);

export function discardUpTo(most: number, asks = `discard ${upTo(most)}`): Effect {
  return effect(
    asks,
    (context) => {
      let count = 0;
      while (count < most && discardOne(context, soFar(asks, count), true)) count++;
      return count;
    },
    { yields: { sifting: Math.min(most, 3) } },
  );
}

function recoverOne(context: Context, filter: Filter, to: 'deck' | 'hand', asks: Text, optional: boolean): number {
  const { host, player } = context;
  const options = picksFrom(player.discard, 'discard', player.seat).filter(({ card }) => filter.fits(card));
  const chosen = askCard(context, 'recover', asks, options, optional);
  if (!chosen) return 0;
  const card = takeAt(player.discard, chosen.index);
  if (to === 'deck') putOnDeck(player, card, true);
  else player.hand.push(card);
  host.log?.(outcome(`${named(card)} goes ${whereTo(to, possessive(player.seat))}`));
  return 1;
}

export const recover = (filter: Filter, to: 'deck' | 'hand' = 'deck'): Declinable =>
  declinable(
    `put a ${filter.noun} from your discard pile ${whereTo(to)}`,
    (context, asks, optional) => recoverOne(context, filter, to, asks, optional),
    { yields: to === 'deck' ? { speed: 1 } : { speed: 1, draws: 1 } },
  );

export function recoverUpTo(most: number, filter: Filter): Effect {
  const asks = `put up to ${most} ${filter.noun}s from your discard pile ${whereTo('deck')}`;
  const run = (context: Context): number => {
    let count = 0;
    while (count < most && recoverOne(context, filter, 'deck', soFar(asks, count), true)) count++;
    return count;
  };
  return effect(asks, run, { yields: { speed: most } });
}

export const shuffleTogether = effect(
  'shuffle your discard pile into your deck',
  ({ host, player }) => {
    shuffleIntoDeck(host, player, player.discard.splice(0));
    host.log?.(outcome(`${possessive(player.seat)} discard pile and deck are shuffled together`));
    return 0;
  },
  { yields: { speed: 1 } },
);
