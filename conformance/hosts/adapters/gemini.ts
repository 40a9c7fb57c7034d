import type { HostAdapter } from './adapter.ts';

export const gemini: HostAdapter = {
  name: 'gemini',
  package: '@google/gemini-cli@0.72.0',
  bin: 'gemini',
  files: () => ({
    '.gemini/settings.json': JSON.stringify({
      security: { auth: { selectedType: 'gemini-api-key' } },
      privacy: { usageStatisticsEnabled: false },
    }),
  }),
  env: ({ url }) => ({ GEMINI_API_KEY: 'made-up', GOOGLE_GEMINI_BASE_URL: url, GEMINI_CLI_TRUST_WORKSPACE: 'true' }),
  args: (prompt) => ['-m', 'gemini-2.5-pro', '--yolo', '-p', prompt],
};
