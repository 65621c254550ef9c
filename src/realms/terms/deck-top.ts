/** Looking at the top cards of one's deck, and sorting them. */
import { does, listed, possessive, type Text } from '../../core/text.ts';
import type { Card, Effect } from '../card.ts';
import { askCard, type Context, named, outcome } from '../rules/context.ts';
import { putOnDeck, seeTop, takeSeen } from '../rules/piles.ts';
import { type CardOption, type Purpose, picksFrom } from '../rules/question.ts';
import type { Player } from '../rules/state.ts';
import { effect } from './effect.ts';

function look({ host, player }: Context, count: number, byAll: boolean): number {
  const seen = seeTop(host, player, count, byAll);
  if (seen === 0) return 0;
  const { seat, deck } = player;
  const text = `${does(seat, byAll ? 'show' : 'see')} ${listed(deck.slice(-seen).reverse().map(named))}`;
  const blind = outcome(`${does(seat, 'look')} at the top of {${seat}:your|their} deck`);
  host.log?.(byAll ? outcome(text) : { ...blind, secret: { seats: [seat], text: `${text}.` } });
  return seen;
}

/** The `count` cards that lie under the top `skipped`. */
function seenPicks({ seat, deck }: Player, count: number, skipped = 0): CardOption[] {
  const first = deck.length - skipped - count;
  return picksFrom(deck.slice(first, first + count), 'deck', seat).map((pick) => ({
    ...pick,
    index: first + pick.index,
  }));
}

function takeOne(context: Context, purpose: Purpose, asks: Text, seen: number, optional: boolean): Card | undefined {
  const chosen = askCard(context, purpose, asks, seenPicks(context.player, seen), optional);
  return chosen && takeSeen(context.player, chosen.index);
}

function discardOne(context: Context, asks: Text, seen: number, optional: boolean): boolean {
  const { host, player } = context;
  const card = takeOne(context, 'discard', asks, seen, optional);
  if (!card) return false;
  player.discard.push(card);
  host.log?.(outcome(`${named(card)} goes from ${possessive(player.seat)} deck to the discard pile`));
  return true;
}

export const discardOneOfTwo = effect(
  'look at the top 2 cards of your deck. Put one into your discard pile, and leave the other on top',
  (context) => Number(discardOne(context, 'discard one of the top cards of your deck', look(context, 2, false), false)),
  { yields: { sifting: 1 } },
);

export const sortThree = effect(
  'show the top 3 cards of your deck. Put one into your hand and one into your discard pile, and leave one on top',
  (context) => {
    const { host, player } = context;
    const seen = look(context, 3, true);
    const card = takeOne(context, 'recover', 'put one of these into your hand', seen, false);
    if (!card) return 0;
    player.hand.push(card);
    host.log?.(outcome(`${named(card)} goes into ${possessive(player.seat)} hand`));
    discardOne(context, 'discard one of these', seen - 1, false);
    return 1;
  },
  { yields: { draws: 1, sifting: 2 } },
);

export const sortTheTop = (count: number): Effect =>
  effect(
    `look at the top ${count} cards of your deck. You may discard any of them, and put the rest back in any order`,
    (context) => {
      const { player } = context;
      let left = look(context, count, false);
      while (discardOne(context, 'discard any of the top cards of your deck', left, true)) left--;
      if (left < 2) return 0;
      // The others cannot know the new order.
      player.stacked.fill(false, -left);
      for (let placed = 1; placed < left; placed++) {
        const asks = `choose the card to draw ${placed === 1 ? 'first' : 'next'}`;
        const chosen = askCard(context, 'recover', asks, seenPicks(player, left - placed + 1, placed - 1), false);
        if (!chosen) break;
        const card = takeSeen(player, chosen.index);
        const above = player.deck.splice(player.deck.length - placed + 1);
        putOnDeck(player, card, false);
        player.deck.push(...above);
      }
      return 0;
    },
    { yields: { sifting: 3 } },
  );
