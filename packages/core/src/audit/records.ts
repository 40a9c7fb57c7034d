import { ProtocolError } from '@modelcontextprotocol/server';
import type { ApprovalStatus } from '../call/approval.ts';
import { type Exchange, InputNeeded } from '../call/exchange.ts';
import { Failure, type FailureKind, messageOf } from '../errors.ts';
import type { Runtime } from '../runtime.ts';
import { redact } from '../secrets.ts';
import { clip } from '../text/fit.ts';

export const AUDIT_FORMAT = 1;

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
const SECRET_NAME = /pass(?:word|wd|phrase)|secret|token|api_?key|authorization|credential/i;
const SECRET_VALUE = String.raw`"[^"]*"?|'[^']*'?|(?:(?:Bearer|Basic) )?[^\s"']+`;
const SECRET_ASSIGNMENT = new RegExp(
  String.raw`((?:${SECRET_NAME.source})\w{0,40}["']?(?: ?[=:] ?| (?=')))(?:${SECRET_VALUE})`,
  'gi',
);
const BEARER = /(\bBearer )[\w.~+/=-]{12,}/g;
const PRIVATE_KEY = /(-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----)[^]*/;

function brief(text: string): string {
  const safe = redact(clip(text, LONGEST_STRING + REDACTION_MARGIN))
    .replace(PRIVATE_KEY, '$1[redacted]')
    .replace(BEARER, '$1[redacted]')
    .replace(SECRET_ASSIGNMENT, '$1[redacted]');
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
      SECRET_NAME.test(name) ? '[redacted]' : summarise(member, allowance),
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

export function outcomeOf(error: unknown, { signal }: Exchange): Pick<CallRecord, 'outcome' | 'error'> {
  if (error instanceof InputNeeded) return { outcome: 'asked' };
  if (signal.aborted) return { outcome: 'cancelled' };
  // Later lines of a message may quote the user's data.
  const firstLine = brief(messageOf(error).split('\n', 1)[0] ?? '');
  if (error instanceof Failure) return { outcome: error.kind, error: firstLine };
  return { outcome: error instanceof ProtocolError ? 'invalid' : 'crashed', error: firstLine };
}

export function startRecord({ server, settings, catalogs: { full } }: Runtime): StartRecord {
  return {
    event: 'start',
    version: server.version,
    transport: settings.http ? 'http' : 'stdio',
    approve: settings.approve,
    tools: [...full.tools.keys()],
    resources: full.resources.map(({ resource }) => resource.uri),
    prompts: [...full.prompts.keys()],
  };
}
