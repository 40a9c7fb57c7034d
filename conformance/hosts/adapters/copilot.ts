import type { HostAdapter } from './adapter.ts';

export const copilot: HostAdapter = {
  name: 'copilot',
  package: '@github/copilot@1.0.102',
  bin: 'copilot',
  files: ({ project }) => ({ '.copilot/config.json': JSON.stringify({ trustedFolders: [project], banner: 'never' }) }),
  env: ({ url }) => ({ COPILOT_OFFLINE: 'true', COPILOT_PROVIDER_BASE_URL: `${url}/v1`, COPILOT_MODEL: 'gpt-4.1' }),
  args: (prompt) => ['-p', prompt, '--allow-all-tools'],
  terminal: { args: (prompt) => ['-i', prompt, '--allow-all-tools'], approve: ['Up', 'Enter'], decline: ['Enter'] },
};
