import { expect, test } from 'vitest';
import { isHostConfig } from './config-files.ts';

test("every host's config is known, with the folder that holds it, and ordinary files are not", () => {
  const known =
    'opencode.json OpenCode.jsonc .qwen/settings.json .copilot/mcp-config.json .mcp.json .claude.json .codex/config.toml .config/zed/settings.json .opencode/plugin/a.ts .opencode/plugin .qwen .claude .config/opencode .config/opencode/tools/a.ts .vscode/tasks.json';
  const ordinary = 'settings.json my-opencode.json .github .github/workflows/ci.yml .claude/notes.md config.toml zed';
  expect(known.split(' ').filter((path) => !isHostConfig(`/project/${path}`))).toEqual([]);
  expect(ordinary.split(' ').filter((path) => isHostConfig(`/project/${path}`))).toEqual([]);
});
