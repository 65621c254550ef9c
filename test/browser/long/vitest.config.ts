import { defineConfig } from 'vitest/config';

/** The browser tests that are too long for `npm test`, or need ../shared. */
export default defineConfig({
  test: {
    include: ['test/browser/long/*.long.ts'],
    fileParallelism: false,
    isolate: false,
    // A browser's timing can fail one of a hundred tests by chance. The report names each test that was tried twice.
    retry: process.env.CI ? 1 : 0,
  },
});
