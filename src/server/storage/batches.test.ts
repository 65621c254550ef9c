import { expect, onTestFinished, test, vi } from 'vitest';
import { Batches } from './batches.ts';

/** The size of each commit, when a write comes every so often for a second. */
async function commitsOf(everyMs) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const sizes = [];
  const batches = new Batches(async (batch) => {
    sizes.push(batch.length);
    return batch.map(() => true);
  });
  for (let now = 0; now < 1000; now += everyMs) {
    batches.add(now);
    await vi.advanceTimersByTimeAsync(everyMs);
  }
  return sizes;
}

test('on a quiet server no write waits for another', async () => {
  expect(await commitsOf(10)).toEqual(Array(100).fill(1));
});

test('on a busy one, a commit takes the writes of 30 ms and no more', async () => {
  const sizes = await commitsOf(2);
  expect([sizes.at(-1), Math.max(...sizes)]).toEqual([15, 15]);
});
