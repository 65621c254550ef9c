import { defineConfig } from 'vitest/config';

/** The browser tests that are too long for `npm test`, or need ../shared. */
export default defineConfig({
  test: { include: ['test/browser/long/*.long.ts'], fileParallelism: false, isolate: false },
});
