import { defineConfig } from 'vitest/config';

// Apart from the headless tests, because installing needs a registry and takes a minute or two.
export default defineConfig({
  test: { include: ['test/package/*.check.ts'], testTimeout: 400_000, hookTimeout: 400_000 },
});
