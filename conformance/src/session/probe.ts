import { type Era, REVISION } from '../config.ts';
import { at, entriesAt } from '../json.ts';
import type { Outgoing } from '../wire/wire.ts';

export const CLIENT = { name: 'plugboard-conformance', version: '1' };
export const META = 'io.modelcontextprotocol/';

/** One thing to send. With a `method` it is a request; `text` is sent as it is; with neither, it is bare HTTP. */
export interface Probe extends Outgoing {
  method?: string;
  params?: Record<string, unknown>;
  isNotification?: boolean;
  id?: string | number;
  /** Replaces fields of the 2026-07-28 envelope. */
  meta?: Record<string, unknown>;
  /** How to answer if asked for approval. Without it, the 2025 era declines and 2026 does not retry. */
  answer?: 'accept' | 'decline';
  cancelAfterMs?: number;
  /** Cancel as soon as a notification with this method comes. */
  until?: string;
  /** How long to go on listening after cancelling. */
  lingerMs?: number;
  /** Follow `nextCursor`. */
  pages?: boolean;
  timeoutMs?: number;
}

export function buildMessage(
  { method, params, isNotification, meta }: Probe,
  id: string | number,
  era: Era,
  capabilities: object,
): object {
  const envelope = era === 'modern' && {
    [`${META}protocolVersion`]: REVISION.modern,
    [`${META}clientInfo`]: CLIENT,
    [`${META}clientCapabilities`]: capabilities,
    ...meta,
  };
  const progress = method === 'tools/call' && { progressToken: `progress-${id}` };
  const all = envelope || progress ? { ...params, _meta: { ...envelope, ...progress } } : params;
  return { jsonrpc: '2.0', ...(!isNotification && { id }), method, ...(all && { params: all }) };
}

function headerValue(value: unknown): string {
  const text = String(value);
  return /^[!-~](?:[ -~]*[!-~])?$/.test(text) ? text : `=?base64?${Buffer.from(text).toString('base64')}?=`;
}

/** The headers in which 2026-07-28 mirrors the body. */
export function mirroredHeaders({ method, params }: Probe): Record<string, string | undefined> {
  const name = params?.name ?? params?.uri;
  return { 'mcp-method': method, 'mcp-name': name === undefined ? undefined : headerValue(name) };
}

/** The `Mcp-Param-*` headers that a tool's schema asks for. */
export function parameterHeaders(schema: unknown, given: unknown): Record<string, string> {
  return Object.assign(
    {},
    ...entriesAt(schema, 'properties').map(([name, property]) => {
      const [header, value] = [at(property, 'x-mcp-header'), at(given, name)];
      if (value === undefined || value === null) return {};
      return header ? { [`mcp-param-${header}`.toLowerCase()]: headerValue(value) } : parameterHeaders(property, value);
    }),
  );
}

/** A person's answer to a form: yes to each of its boolean fields, or a refusal. */
export function answerTo(question: unknown, action: Probe['answer'] = 'decline'): object {
  if (action === 'decline') return { action };
  const fields = entriesAt(question, 'params', 'requestedSchema', 'properties').filter(
    ([, field]) => at(field, 'type') === 'boolean',
  );
  return { action, content: Object.fromEntries(fields.map(([name]) => [name, true])) };
}

/** The answers to all the questions of an `input_required` result. */
export function answersTo(result: unknown, action: Probe['answer']): object {
  return Object.fromEntries(
    entriesAt(result, 'inputRequests').map(([key, question]) => [key, answerTo(question, action)]),
  );
}
