import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps,conformance,scripts}/**/*.test.ts'],
    exclude: ['**/node_modules/**', 'scripts/install-tests/**', 'conformance/hosts/**'],
    // Most tests start real processes, often on a busy two-core machine.
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 15_000 } },
    globalSetup: './scripts/test-setup.ts',
    reporters: ['default', './scripts/skip-reporter.ts'],
  },
});
