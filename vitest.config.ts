import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['{src,tools,test}/**/*.test.{ts,tsx}'], testTimeout: 60_000, isolate: false, maxWorkers: 2 },
});
