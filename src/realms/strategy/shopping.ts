/** What `easy` buys: the affordable cards whose squared costs add up to the most. */
import type { Option } from '../rules/question.ts';
import type { Player } from '../rules/state.ts';
import { helpFrom } from './pursuit.ts';

/** A basket as one number, so that the search allocates nothing: the sum of squares, above a bit for each option taken. */
const PLACES = 16;

/** The best basket from the purchases `first + place` and after. Explorers can be taken as often as there are any. */
function bestBasket(
  options: readonly Option[],
  first: number,
  place: number,
  trade: number,
  explorers: number,
): number {
  const option = options[first + place] as Option;
  if (trade === 0 || option.kind !== 'buy') return 0;
  const { cost } = option.card;
  if (option.zone === 'explorers') {
    const count = Math.min(explorers, (trade / cost) | 0);
    return count === 0 ? 0 : ((count * cost * cost) << PLACES) | (1 << place);
  }
  const without = bestBasket(options, first, place + 1, trade, explorers);
  if (option.price > trade) return without;
  const taken =
    bestBasket(options, first, place + 1, trade - option.price, explorers) + ((cost * cost) << PLACES) + (1 << place);
  return taken >> PLACES >= without >> PLACES ? taken : without;
}

/** The index of the dearest card of the best basket, or -1. Purchases stand together in a question, Explorers last. */
export function bestPurchase(options: readonly Option[], trade: number, explorers: number): number {
  let first = 0;
  while (first < options.length - 1 && (options[first] as Option).kind !== 'buy') first++;
  let dearest = -1;
  let dearestCost = 0;
  let basket = bestBasket(options, first, 0, trade, explorers) & ((1 << PLACES) - 1);
  for (let index = first; basket > 0; basket >>= 1, index++) {
    const option = options[index] as Option;
    if (basket & 1 && option.kind === 'buy' && option.card.cost > dearestCost) {
      dearest = index;
      dearestCost = option.card.cost;
    }
  }
  return dearest;
}

/** A mission is worth a card that costs this much less than the dearest to be had. */
const SACRIFICE = 3;

/** The index of the purchase that does most for the player's missions, or -1. */
export function purchaseForMissions(options: readonly Option[], trade: number, player: Player): number {
  const costs = options.map((option) => (option.kind === 'buy' && option.price <= trade ? option.card.cost : 0));
  const least = Math.max(1, Math.max(...costs) - SACRIFICE);
  const worths = options.map((option, index) =>
    option.kind === 'buy' && (costs[index] ?? 0) >= least ? helpFrom(option.card, player) * (4 + option.card.cost) : 0,
  );
  const most = Math.max(...worths);
  return most > 0 ? worths.indexOf(most) : -1;
}
