import type { HostAdapter, Surroundings } from './adapter.ts';

const allowTools = ({ servers }: Surroundings): string[] =>
  servers.flatMap((name) => ['-c', `mcp_servers.${name}.default_tools_approval_mode="approve"`]);

export const codex: HostAdapter = {
  name: 'codex',
  package: '@openai/codex@0.177.4',
  bin: 'codex',
  files: ({ url, project }) => ({
    // Of a model that it does not know, Codex passes on the least.
    '.codex/config.toml': `
      model = "scripted"
      model_provider = "scripted"
      check_for_update_on_startup = false
      [model_providers.scripted]
      name = "Scripted"
      base_url = "${url}/v1"
      wire_api = "responses"
      env_key = "MODEL_KEY"
      [projects."${project}"]
      trust_level = "trusted"
    `,
  }),
  env: () => ({ MODEL_KEY: 'made-up' }),
  args: (prompt, surroundings) => ['exec', ...allowTools(surroundings), '--skip-git-repo-check', prompt],
  terminal: {
    args: (prompt, surroundings) => [...allowTools(surroundings), prompt],
    approve: ['Up', 'Enter'],
    decline: ['Enter'],
  },
};
