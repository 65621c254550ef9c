import { expect, onTestFinished, test, vi } from 'vitest';
import { BotQueue } from './bot-queue.ts';

/** One thread, on which a task takes `ms` at full effort. */
function oneThread(gamesLoad = 0) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const started = [];
  const think = (task) => {
    started.push(task);
    return new Promise((resolve) => setTimeout(resolve, Math.min(task.ms * task.effort, task.withinMs), 'key'));
  };
  return { started, queue: new BotQueue({ threads: 1, think }, () => gamesLoad) };
}

test('a guest with many bots delays another’s by one decision, and it is their own that think less', async () => {
  const { started, queue } = oneThread();
  for (let table = 0; table < 16; table++) void queue.think('Eve', { bot: 'hard', ms: 1000 });
  await vi.advanceTimersByTimeAsync(250);
  const before = started.length;
  void queue.think('Ann', { bot: 'easy', ms: 10 });
  await vi.runAllTimersAsync();
  expect(started[before]).toMatchObject({ bot: 'easy', effort: 0.5 });
  expect([started[1].effort, started.at(-1).effort, started.length]).toEqual([0.1, 1, 17]);
});

test('two busy guests get equal time, not equal turns', async () => {
  const { started, queue } = oneThread();
  for (let table = 0; table < 100; table++) {
    void queue.think('Eve', { ms: 1000 });
    void queue.think('Ann', { ms: 100 });
  }
  await vi.advanceTimersByTimeAsync(1000);
  const timeOf = (ms) => started.filter((task) => task.ms === ms).length * ms * 0.1;
  expect(Math.abs(timeOf(1000) - timeOf(100))).toBeLessThanOrEqual(100);
});

test('however costly the positions, everyone is answered within two seconds or so', async () => {
  const { queue } = oneThread();
  const waits = [];
  for (const guest of ['Eve', 'Eve', 'Eve', 'Ann', 'Bo']) {
    const start = performance.now();
    void queue.think(guest, { ms: 60_000 }).then(() => waits.push(performance.now() - start));
  }
  await vi.runAllTimersAsync();
  expect(waits).toEqual([1500, 1700, 1900, 2100, 2300]);
});

test.each([
  [0.25, 1],
  [0.5, 0.25],
  [1, 0.1],
])('beside games that keep their thread %f busy, a lone bot thinks at %f', async (load, effort) => {
  const { started, queue } = oneThread(load);
  void queue.think('Ann', { ms: 1000 });
  await vi.runAllTimersAsync();
  expect(started).toMatchObject([{ effort }]);
});
