import { readFileSync } from 'node:fs';
import JSON5 from 'json5';
import * as z from 'zod';
import { CannotRun, type Config } from './config.ts';

const sample = z.strictObject({ name: z.string(), arguments: z.record(z.string(), z.unknown()).optional() });

function isPattern(text: string): boolean {
  try {
    return Boolean(new RegExp(text));
  } catch {
    return false;
  }
}

const schema = z
  .strictObject({
    calls: z.array(sample),
    resources: z.array(z.string()),
    prompts: z.array(sample),
    slow: sample,
    write: sample,
    witness: sample,
    masks: z.array(z.string().refine(isPattern, 'Not a regular expression')),
    guardrails: z
      .strictObject({ readOnlyHeaders: z.record(z.string(), z.string()), auditFolder: z.string() })
      .partial(),
    timeoutMs: z.int().min(100).max(600_000),
  })
  .partial();

export function readConfig(path: string): Config {
  try {
    return schema.parse(JSON5.parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path))));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
    throw new CannotRun(
      `${path} cannot be used: ${cause}\nIt must be UTF-8 JSON with any of: ${Object.keys(schema.shape).join(', ')}.`,
    );
  }
}
