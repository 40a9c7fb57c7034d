import type { HostAdapter } from './adapter.ts';
import { claudeCode } from './claude-code.ts';
import { codex } from './codex.ts';
import { copilot } from './copilot.ts';
import { gemini } from './gemini.ts';
import { opencode } from './opencode.ts';
import { qwen } from './qwen.ts';

export const ADAPTERS: HostAdapter[] = [claudeCode, codex, copilot, gemini, opencode, qwen];
