// Every host that we know: how to tell it, how much it takes, and where it keeps the commands that it runs.

/** A file under the home folder, under `~/.config`, or under the platform's folder for application data. */
export interface UserFile {
  base: 'home' | 'config' | 'appData';
  path: string;
  /** A variable that names the file's own folder instead. */
  folderVariable?: string;
}

export interface Host {
  title: string;
  /** Matches the name that its MCP client gives. */
  client?: RegExp;
  /** The most of one reply that reaches its model whole, where that is less than our default. */
  replyLimit?: { bytes?: number; lines?: number };
  /** With nobody at the terminal, it answers a question with `decline`. */
  declinesUnattended?: boolean;
  /** How many lines of a preview it shows before they push its own answers off the screen. */
  previewLines?: number;
  userFile?: UserFile;
  projectFile?: string;
  /** The ends of further paths whose content names commands that it runs. One that ends in a slash is a folder of them. */
  otherFiles?: string[];
}

export const HOSTS = {
  'claude-desktop': {
    title: 'Claude Desktop',
    client: /^claude-ai\b/,
    userFile: { base: 'appData', path: 'Claude/claude_desktop_config.json' },
    otherFiles: ['claude_desktop_config.json'],
  },
  'claude-code': {
    title: 'Claude Code',
    client: /^claude-code\b/,
    // It cuts at 25,000 tokens, and a very short line is a token for every byte or two.
    replyLimit: { lines: 4000 },
    userFile: { base: 'home', path: '.claude.json', folderVariable: 'CLAUDE_CONFIG_DIR' },
    projectFile: '.mcp.json',
    otherFiles: ['.claude/settings.json', '.claude/settings.local.json', '.claude/hooks/', 'managed-mcp.json'],
  },
  cursor: {
    title: 'Cursor',
    client: /^cursor/i,
    userFile: { base: 'home', path: '.cursor/mcp.json' },
    projectFile: '.cursor/mcp.json',
    otherFiles: ['.cursor/hooks.json'],
  },
  vscode: {
    title: 'VS Code',
    client: /^Visual Studio Code/,
    userFile: { base: 'appData', path: 'Code/User/mcp.json' },
    projectFile: '.vscode/mcp.json',
    otherFiles: ['mcp.json', '.vscode/settings.json', '.vscode/tasks.json', 'Code/User/settings.json'],
  },
  codex: {
    title: 'Codex',
    client: /^codex/i,
    replyLimit: { bytes: 10_000 },
    previewLines: 8,
    declinesUnattended: true,
    userFile: { base: 'home', path: '.codex/config.toml', folderVariable: 'CODEX_HOME' },
    projectFile: '.codex/config.toml',
    otherFiles: ['.codex/hooks.json'],
  },
  copilot: {
    title: 'Copilot CLI',
    client: /copilot/i,
    replyLimit: { bytes: 16_000 },
    declinesUnattended: true,
    userFile: { base: 'home', path: '.copilot/mcp-config.json', folderVariable: 'COPILOT_HOME' },
    projectFile: '.mcp.json',
    otherFiles: [
      '.copilot/config.json',
      '.copilot/settings.json',
      '.copilot/lsp-config.json',
      '.copilot/hooks/',
      '.github/hooks/',
    ],
  },
  gemini: {
    title: 'Gemini CLI',
    client: /^gemini-cli/,
    replyLimit: { bytes: 38_000 },
    userFile: { base: 'home', path: '.gemini/settings.json' },
    projectFile: '.gemini/settings.json',
    otherFiles: ['gemini-extension.json'],
  },
  opencode: {
    title: 'OpenCode',
    client: /^opencode/,
    replyLimit: { lines: 1990 },
    userFile: { base: 'config', path: 'opencode/opencode.json' },
    projectFile: 'opencode.json',
    otherFiles: [
      'opencode.jsonc',
      'opencode/config.json',
      '.opencode/plugin/',
      '.opencode/plugins/',
      '.opencode/tool/',
      '.opencode/tools/',
      '.config/opencode/plugin/',
      '.config/opencode/plugins/',
      '.config/opencode/tool/',
      '.config/opencode/tools/',
    ],
  },
  qwen: {
    title: 'Qwen Code',
    client: /^qwen/,
    replyLimit: { bytes: 24_000 },
    userFile: { base: 'home', path: '.qwen/settings.json' },
    projectFile: '.qwen/settings.json',
    otherFiles: ['qwen-extension.json'],
  },
  zed: {
    title: 'Zed',
    client: /^Zed\b/,
    userFile: { base: 'config', path: 'zed/settings.json' },
    projectFile: '.zed/settings.json',
    otherFiles: ['.zed/tasks.json'],
  },
  windsurf: { title: 'Windsurf', otherFiles: ['mcp_config.json'] },
  cline: { title: 'Cline', otherFiles: ['cline_mcp_settings.json', 'mcp_settings.json'] },
} satisfies Record<string, Host>;

export type HostName = keyof typeof HOSTS;
