import type { HostAdapter } from './adapter.ts';

export const claudeCode: HostAdapter = {
  name: 'claude-code',
  package: '@anthropic-ai/claude-code@2.1.358',
  bin: 'claude',
  files: ({ project, servers }) => ({
    '.claude.json': JSON.stringify({
      hasCompletedOnboarding: true,
      projects: { [project]: { hasTrustDialogAccepted: true } },
    }),
    '.claude/settings.json': JSON.stringify({
      permissions: { defaultMode: 'default', allow: servers.map((name) => `mcp__${name}`) },
    }),
  }),
  env: ({ url }) => ({
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_AUTH_TOKEN: 'made-up',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    ENABLE_TOOL_SEARCH: 'false',
    MCP_CONNECTION_NONBLOCKING: '0',
  }),
  args: (prompt) => ['-p', prompt],
  terminal: { args: (prompt) => [prompt], approve: ['Space', 'Down', 'Enter'], decline: ['Down', 'Right', 'Enter'] },
};
