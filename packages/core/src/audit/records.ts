import { ProtocolError } from '@modelcontextprotocol/server';
import { type Exchange, InputNeeded } from '../exchange.ts';
import { Failure, type FailureKind, messageOf } from '../errors.ts';
import { isSecretName, MASK, maskSecretAssignments } from '../secrets/index.ts';
import { redact } from '../secrets/redact.ts';
import { clip } from '../text/fit.ts';

export const AUDIT_FORMAT = 1;

export type ApprovalStatus =
  | 'not_needed'
  | 'left_to_host'
  | 'asked'
  | 'approved'
  | 'declined'
  | 'unanswered'
  | 'cannot_ask';

export interface StartRecord {
  event: 'start';
  version: string;
  transport: 'stdio' | 'http';
  approve: string;
  tools: string[];
  resources: string[];
  prompts: string[];
}

export interface CallRecord {
  /** `write` is logged before a change is applied, and `call` when any request ends. They share an `id`. */
  event: 'call' | 'write';
  id: number;
  client?: string;
  caller: string;
  method: string;
  name?: string;
  arguments?: unknown;
  approval?: ApprovalStatus;
  outcome?: 'ok' | 'dry_run' | 'asked' | 'cancelled' | 'crashed' | FailureKind;
  error?: string;
  ms?: number;
  size?: number;
}

/** One line of the log. */
export type AuditRecord = { v: number; time: string; server: string; pid: number } & (StartRecord | CallRecord);

const LONGEST_STRING = 200;
const MOST_VALUES = 60;
/** Longer than any secret, so one that straddles the cut is still recognised. */
const REDACTION_MARGIN = 4096;

function brief(text: string): string {
  const safe = maskSecretAssignments(redact(clip(text, LONGEST_STRING + REDACTION_MARGIN)));
  if (safe.length <= LONGEST_STRING && text.length <= LONGEST_STRING + REDACTION_MARGIN) return safe;
  return `${clip(safe, LONGEST_STRING)}… (${text.length} characters)`;
}

function summarise(value: unknown, allowance: { values: number }): unknown {
  if (typeof value === 'string') return brief(value);
  if (typeof value !== 'object' || value === null) return value;
  const names = Object.keys(value);
  const kept: [string, unknown][] = [];
  for (const name of names) {
    if (allowance.values-- <= 0) break;
    const member = (value as Record<string, unknown>)[name];
    kept.push([
      name.length > 20 ? brief(name) : name,
      isSecretName(clip(name, LONGEST_STRING)) ? MASK : summarise(member, allowance),
    ]);
  }
  if (kept.length < names.length) kept.push(['…', `${names.length - kept.length} more`]);
  return Array.isArray(value) ? kept.map(([, member]) => member) : Object.fromEntries(kept);
}

let lastId = 0;

export function callRecord(
  { client, caller }: Pick<Exchange, 'client' | 'caller'>,
  subject: Pick<CallRecord, 'method' | 'name' | 'arguments'>,
): CallRecord {
  return {
    event: 'call',
    id: ++lastId,
    client: client && brief(client),
    caller: caller.id,
    method: subject.method,
    name: subject.name && brief(subject.name),
    arguments: summarise(subject.arguments, { values: MOST_VALUES }),
    outcome: 'ok',
  };
}

export function describeFailure(error: unknown, { signal }: Exchange): Pick<CallRecord, 'outcome' | 'error'> {
  if (error instanceof InputNeeded) return { outcome: 'asked' };
  if (signal.aborted) return { outcome: 'cancelled' };
  // Later lines of a message may quote the user's data.
  const firstLine = brief(messageOf(error).split('\n', 1)[0] ?? '');
  if (error instanceof Failure) return { outcome: error.kind, error: firstLine };
  return { outcome: error instanceof ProtocolError ? 'invalid' : 'crashed', error: firstLine };
}
