/** Reductions bought during a play by giving up cards: Exploit (7.5.16) and its kin. */
import { type Card, NO_CARDS, without } from './card.ts';
import { defeatByRule } from './leaving-play.ts';
import { means } from './payment.ts';
import type { Play } from './pricing.ts';
import { ask, orDone } from './questions.ts';
import { type Game, sideOf } from './state.ts';

const EXPLOIT_DISCOUNT = 2;

export interface Discount {
  readonly prompt: string;
  readonly candidates: readonly Card[];
  readonly most: number;
  /** What each card takes off the price. */
  readonly each: number;
  giveUp(cards: readonly Card[]): void;
}

export function exploiting(game: Game, play: Play): Discount {
  return {
    prompt: `Exploit ${play.exploit}: each friendly unit that you defeat takes ${EXPLOIT_DISCOUNT} off the price`,
    candidates: [...sideOf(game, play.seat).units],
    most: play.exploit,
    each: EXPLOIT_DISCOUNT,
    giveUp: (cards) => defeatByRule(game, play.seat, cards, '7.5.16'),
  };
}

/** What could still be paid once these cards are given up. A resource given up was a ready one. */
function meansWithout(game: Game, play: Play, lost: readonly Card[]): number {
  return means(game, play.seat, true, lost) - lost.filter((card) => card.zone === 'resources').length;
}

/** Whether some further picks, or none, bring the price within reach. Those that cost least to lose go first. */
function canComplete(game: Game, play: Play, discount: Discount, price: number, picked: readonly Card[]): boolean {
  const lost = [...picked];
  let rest = discount.candidates.filter((card) => !picked.includes(card));
  while (Math.max(0, price - discount.each * lost.length) > meansWithout(game, play, lost)) {
    if (rest.length === 0 || lost.length >= discount.most) return false;
    const left = (card: Card): number => meansWithout(game, play, [...lost, card]);
    const cheapest = rest.reduce((best, card) => (left(card) > left(best) ? card : best));
    lost.push(cheapest);
    rest = without(rest, cheapest);
  }
  return true;
}

export function canAfford(game: Game, play: Play): boolean {
  if (play.price <= means(game, play.seat)) return true;
  for (const discount of play.discounts) if (canComplete(game, play, discount, play.price, NO_CARDS)) return true;
  return false;
}

/** Asks what to give up, offering only picks after which the rest can be paid. Returns the cards, and lowers the price. */
export function buyDiscounts(game: Game, play: Play): Card[] {
  const givenUp: Card[] = [];
  for (const [i, offered] of play.discounts.entries()) {
    const discount = { ...offered, candidates: offered.candidates.filter((card) => !card.next) };
    const later = play.discounts.slice(i + 1);
    const picked: Card[] = [];
    while (picked.length < discount.most) {
      const rest = Math.max(0, play.price - discount.each * picked.length);
      const mayStop =
        rest <= meansWithout(game, play, picked) ||
        (picked.length === 0 && later.some((other) => canComplete(game, play, other, rest, NO_CARDS)));
      const open = discount.candidates.filter(
        (card) => !picked.includes(card) && canComplete(game, play, discount, play.price, [...picked, card]),
      );
      const options = mayStop || open.length === 0 ? orDone(open) : open;
      const card = ask(game, {
        kind: 'discount',
        seat: play.seat,
        source: play.card,
        term: discount.prompt,
        intent: -1,
        play,
        options,
        picked,
        left: discount.most - picked.length,
      });
      if (card === 'done') break;
      picked.push(card);
    }
    play.price = Math.max(0, play.price - discount.each * picked.length);
    if (picked.length > 0) discount.giveUp(picked);
    givenUp.push(...picked);
  }
  return givenUp;
}
