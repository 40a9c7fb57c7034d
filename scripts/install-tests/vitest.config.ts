import { defineConfig } from 'vitest/config';

// These install from the npm registry and take minutes, so they are apart from `pnpm test`.
export default defineConfig({
  test: {
    include: ['scripts/install-tests/*.test.ts'],
    testTimeout: 900_000,
    hookTimeout: 300_000,
    globalSetup: './scripts/test-setup.ts',
    reporters: ['default', './scripts/skip-reporter.ts'],
  },
});
