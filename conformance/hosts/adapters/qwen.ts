import type { HostAdapter } from './adapter.ts';

export const qwen: HostAdapter = {
  name: 'qwen',
  package: '@qwen-code/qwen-code@0.35.1',
  bin: 'qwen',
  files: () => ({ '.qwen/settings.json': JSON.stringify({ privacy: { usageStatisticsEnabled: false } }) }),
  env: ({ url }) => ({
    OPENAI_BASE_URL: `${url}/v1`,
    OPENAI_API_KEY: 'made-up',
    OPENAI_MODEL: 'scripted',
    QWEN_CODE_LEGACY_MCP_BLOCKING: '1',
  }),
  args: (prompt) => ['--yolo', '-p', prompt],
  searchTools: (model, query) => model.call(/^tool_search$/, { query }),
  async callTool(model, server, tool, input) {
    const name = `mcp__${server}__${tool}`;
    await model.call(/^tool_search$/, { query: `select:${name}` });
    return model.call(/^tool_call$/, { name, arguments: input });
  },
};
