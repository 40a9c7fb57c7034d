import type { ElicitRequestFormParams, ElicitRequestParams, ElicitResult } from '@modelcontextprotocol/client';
import { confirm, question, tell } from './terminal.ts';

type Field = ElicitRequestFormParams['requestedSchema']['properties'][string];

function listChoices(field: Field): string[] | undefined {
  if ('enum' in field) return field.enum;
  return 'oneOf' in field ? field.oneOf.map((choice) => choice.const) : undefined;
}

/** Asks until the answer fits. An empty one leaves the field out. */
async function askField(name: string, field: Field): Promise<string | number | boolean | string[] | undefined> {
  const choices = listChoices(field);
  const label = `${field.title ?? name}${choices ? ` (${choices.join(', ')})` : ''}`;
  if (field.type === 'boolean') return confirm(`${label}?`);
  for (let answer; (answer = await question(`${label}:`)) !== '';) {
    if (field.type === 'array') return answer.split(/\s*,\s*/);
    if (field.type === 'string' && (choices?.includes(answer) ?? true)) return answer;
    if (field.type === 'number' && Number.isFinite(Number(answer))) return Number(answer);
    if (field.type === 'integer' && Number.isSafeInteger(Number(answer))) return Number(answer);
    tell(choices ? 'Type one of those.' : `Type ${field.type === 'integer' ? 'a whole number' : 'a number'}.`);
  }
  return undefined;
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
    const answer = await askField(name, field);
    if (answer !== undefined) content[name] = answer;
    else if (params.requestedSchema.required?.includes(name)) return { action: 'cancel' };
  }
  return { action: 'accept', content };
}
