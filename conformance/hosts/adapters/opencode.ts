import type { HostAdapter } from './adapter.ts';

export const opencode: HostAdapter = {
  name: 'opencode',
  package: 'opencode-ai@1.19.5',
  bin: 'opencode',
  files: ({ url }) => ({
    '.config/opencode/opencode.json': JSON.stringify({
      model: 'scripted/model',
      autoupdate: false,
      provider: {
        scripted: {
          npm: '@ai-sdk/openai-compatible',
          options: { baseURL: `${url}/v1`, apiKey: 'made-up' },
          models: { model: {} },
        },
      },
    }),
  }),
  env: () => ({ OPENCODE_DISABLE_MODELS_FETCH: '1' }),
  args: (prompt) => ['run', prompt],
};
