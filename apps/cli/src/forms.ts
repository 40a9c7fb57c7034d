import type { ElicitRequestParams, ElicitResult } from '@modelcontextprotocol/client';
import { confirm, question, tell } from './terminal.ts';

function typed(text: string, type: string): string | number | string[] {
  if (type === 'number' || type === 'integer') return Number(text);
  return type === 'array' ? text.split(/\s*,\s*/) : text;
}

/** Puts a server's question to the person at the terminal. */
export async function fillForm(server: string, params: ElicitRequestParams): Promise<ElicitResult> {
  if (!('requestedSchema' in params)) return { action: 'decline' };
  tell(`\n[${server}] ${params.message}\n`);
  const fields = Object.entries(params.requestedSchema.properties);
  if (fields.length <= 1 && fields.every(([, { type }]) => type === 'boolean')) {
    const isYes = await confirm(`${fields[0]?.[1].title ?? 'Go ahead'}?`);
    return isYes
      ? { action: 'accept', content: Object.fromEntries(fields.map(([name]) => [name, true])) }
      : { action: 'decline' };
  }
  if (!(await confirm('Answer it?'))) return { action: 'decline' };
  const content: NonNullable<ElicitResult['content']> = {};
  for (const [name, field] of fields) {
    const label = `${field.title ?? name}${'enum' in field ? ` (${field.enum.join(', ')})` : ''}`;
    const answer = field.type === 'boolean' ? await confirm(`${label}?`) : await question(`${label}:`);
    if (answer !== '') content[name] = typeof answer === 'string' ? typed(answer, field.type) : answer;
  }
  return { action: 'accept', content };
}
