import { expect, test } from 'vitest';
import { Budgets } from './budgets.ts';
import { LIMITS } from './limits.ts';

test.each([
  [0.1, false],
  [0.9, true],
])('on a thread that is %f busy, half a burst of work puts a guest in debt: %s', async (load, isInDebt) => {
  const budgets = new Budgets(LIMITS, () => load);
  const waitMs = await budgets.inTurn('Eve', undefined, async (payer) => {
    payer.charge(LIMITS.workBurstMs / 2);
    return payer.waitMs;
  });
  expect(waitMs > 0).toBe(isInDebt);
});
