import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as sdk from '@modelcontextprotocol/core';
import type { Ajv } from 'ajv';
import type { ZodType } from 'zod';
import { REVISION } from '../config.ts';
import { at, isResponse, listAt } from '../json.ts';
import type { Exchange } from '../transcript.ts';
import { createValidator } from './json-schema.ts';

const RESULTS: Record<string, string> = {
  initialize: 'InitializeResult',
  'server/discover': 'DiscoverResult',
  'tools/list': 'ListToolsResult',
  'tools/call': 'CallToolResult',
  'resources/list': 'ListResourcesResult',
  'resources/templates/list': 'ListResourceTemplatesResult',
  'resources/read': 'ReadResourceResult',
  'prompts/list': 'ListPromptsResult',
  'prompts/get': 'GetPromptResult',
  'completion/complete': 'CompleteResult',
};
const PUSHED: Record<string, string> = {
  'elicitation/create': 'ElicitRequest',
  'notifications/progress': 'ProgressNotification',
  'notifications/message': 'LoggingMessageNotification',
  'notifications/cancelled': 'CancelledNotification',
  'notifications/resources/updated': 'ResourceUpdatedNotification',
  'notifications/subscriptions/acknowledged': 'SubscriptionsAcknowledgedNotification',
};
const CACHEABLE = /^(?:List|Discover|ReadResource)/;
const CONTENT_SINCE: Record<string, string> = { audio: '2025-03-26', resource_link: '2025-06-18' };

/** The schema's name for a message, and the part of the message that it describes. */
function findMessageType(message: unknown, { sent, response }: Exchange): [string | undefined, unknown] {
  if (!isResponse(message)) return [PUSHED[String(at(message, 'method'))], message];
  const result = at(message, 'result');
  if (result === undefined || message !== response) return [undefined, undefined];
  return [
    at(result, 'resultType') === 'input_required'
      ? 'InputRequiredResult'
      : (RESULTS[String(at(sent, 'method'))] ?? 'Result'),
    result,
  ];
}

/** The SDK's schemas span all revisions. This is where the revisions differ. */
function findRevisionProblem(type: string, value: unknown, revision: string): string | undefined {
  if (!type.endsWith('Result')) return undefined;
  const blocks = [...listAt(value, 'content'), ...listAt(value, 'messages').map((message) => at(message, 'content'))];
  const tooNew = blocks
    .map((block) => String(at(block, 'type')))
    .find((kind) => revision < (CONTENT_SINCE[kind] ?? ''));
  if (tooNew) return `${revision} has no ${tooNew} content.`;
  if (type === 'CallToolResult' && !Array.isArray(at(value, 'content'))) return 'content is missing.';
  if (revision < REVISION.modern)
    return type === 'InputRequiredResult' ? `${revision} has no input_required.` : undefined;
  if (typeof at(value, 'resultType') !== 'string') return 'resultType is missing.';
  if (type === 'InputRequiredResult' && !at(value, 'inputRequests') && !at(value, 'requestState'))
    return 'It has neither inputRequests nor requestState.';
  const hasCacheHints =
    Number.isInteger(at(value, 'ttlMs')) && /^(?:public|private)$/.test(String(at(value, 'cacheScope')));
  return CACHEABLE.test(type) && !hasCacheHints ? 'ttlMs or cacheScope is missing.' : undefined;
}

function findSdkProblem(type: string, value: unknown): string | undefined {
  const issue = (sdk as unknown as Record<string, ZodType | undefined>)[`${type}Schema`]?.safeParse(value).error
    ?.issues[0];
  return issue && `${issue.path.join('.')}: ${issue.message}`;
}

const loaded = new Map<string, { ajv: Ajv; definitions: string }>();

/** Checks against the specification's own schema.json, saved as REVISION.json. */
function findPublishedProblem(folder: string, revision: string, type: string, value: unknown): string | undefined {
  const path = join(folder, `${revision}.json`);
  if (!/^[\d-]+$/.test(revision) || !existsSync(path)) return undefined;
  if (!loaded.has(path)) {
    const schema = JSON.parse(readFileSync(path, 'utf8'));
    loaded.set(path, {
      ajv: (createValidator(schema) as Ajv).addSchema(schema, 'mcp'),
      definitions: schema.$defs ? '$defs' : 'definitions',
    });
  }
  const { ajv, definitions } = loaded.get(path) as { ajv: Ajv; definitions: string };
  const validate = ajv.getSchema(`mcp#/${definitions}/${type}`);
  if (!validate) return `${revision} does not define it.`;
  return validate(value) ? undefined : ajv.errorsText(validate.errors?.slice(0, 3));
}

export function findSchemaProblem(message: unknown, exchange: Exchange, schemaFolder?: string): string | undefined {
  const { revision, http } = exchange;
  const published = (type: string, value: unknown): string | undefined =>
    schemaFolder && findPublishedProblem(schemaFolder, revision, type, value);
  const envelope = (http?.status ?? 200) < 400 && published('JSONRPCMessage', message);
  if (envelope) return `Not a valid JSONRPCMessage: ${envelope}`;
  const [type, value] = findMessageType(message, exchange);
  const problem =
    type && (findSdkProblem(type, value) ?? findRevisionProblem(type, value, revision) ?? published(type, value));
  return problem && `Not a valid ${type}: ${problem}`;
}
