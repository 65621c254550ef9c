/** What `easy` buys: the affordable cards whose squared costs add up to the most. */
import type { Option } from '../rules/question.ts';

/** A basket as one number, so that the search allocates nothing: the sum of squares, above a bit for each option taken. */
const PLACES = 8;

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
  if (cost > trade) return without;
  const taken =
    bestBasket(options, first, place + 1, trade - cost, explorers) + ((cost * cost) << PLACES) + (1 << place);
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
