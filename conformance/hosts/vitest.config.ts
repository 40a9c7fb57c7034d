import { defineConfig } from 'vitest/config';

// `main.ts` runs these where there is no network, so they are apart from `pnpm test`.
export default defineConfig({
  test: {
    include: ['conformance/hosts/*.test.ts'],
    testTimeout: 240_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 60_000, interval: 200 } },
    globalSetup: './scripts/test-setup.ts',
    reporters: ['default', './conformance/hosts/matrix-reporter.ts'],
  },
});
