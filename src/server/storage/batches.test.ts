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

test('writes that are made when a commit is due all go with it', async () => {
  const commits = [];
  const batches = new Batches(async (batch) => {
    commits.push(batch);
    return batch.map(() => true);
  });
  const write = (item) => batches.whenDue().then(() => batches.add(item));
  const items = Array.from({ length: 40 }, (_, item) => item);
  await batches.whenDue();
  await Promise.all(items.slice(0, 5).map(write));
  expect(commits).toEqual([items.slice(0, 5)]);
  expect(await Promise.all(items.map(write))).toEqual(items.map(() => true));
  expect(commits.slice(1).flat()).toEqual(items);
});
