/** What `easy` buys: the affordable cards whose squared costs add up to the most. */
import type { Option } from '../rules/question.ts';

/** The best sum from the options at `from` and after, taking each once but Explorers as often as there are any. */
function bestSum(options: readonly Option[], from: number, trade: number, explorers: number): number {
  const option = options[from] as Option;
  if (trade === 0 || option.kind !== 'buy') return 0;
  const { cost } = option.card;
  if (option.zone === 'explorers') return Math.min(explorers, (trade / cost) | 0) * cost * cost;
  const without = bestSum(options, from + 1, trade, explorers);
  return cost > trade ? without : Math.max(without, cost * cost + bestSum(options, from + 1, trade - cost, explorers));
}

/** The index of the dearest card of the best basket, or -1. Purchases stand together in a question, Explorers last. */
export function bestPurchase(options: readonly Option[], trade: number, explorers: number): number {
  let index = options.findIndex((option) => option.kind === 'buy');
  if (index < 0) return -1;
  let dearest = -1;
  let dearestCost = 0;
  let left = trade;
  for (let option = options[index]; option?.kind === 'buy'; option = options[++index]) {
    const { cost } = option.card;
    if (cost > left) continue;
    const taken = cost * cost + bestSum(options, index + 1, left - cost, explorers);
    if (taken < bestSum(options, index + 1, left, explorers)) continue;
    left -= cost;
    if (cost > dearestCost) {
      dearest = index;
      dearestCost = cost;
    }
  }
  return dearest;
}
