// A small, correct MCP server written without an SDK, in which FAULT plants one mistake.
import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const fault = (name) => process.env.FAULT === name;
export const MODERN = '2026-07-28';
export const META = 'io.modelcontextprotocol/';
export const failure = (id, code, message = 'No.', data) => ({ jsonrpc: '2.0', id, error: { code, message, data } });

const text = (value, more) => ({ content: [{ type: 'text', text: value }], ...more });
const refuse = (code, data) => Object.assign(new Error('No.'), { code, data });
const readOnly = { annotations: { readOnlyHint: true } };
const question = {
  method: 'elicitation/create',
  params: { message: 'Add one?', requestedSchema: { type: 'object', properties: { ok: { type: 'boolean' } } } },
};
const issued = new Set();
let counter = 0;

function tools() {
  const word = {
    type: fault('invalid schema') ? 'text' : 'string',
    ...(fault('unportable schema') && { const: 'hi' }),
  };
  const outputSchema = { type: 'object', properties: { length: { type: 'integer' } }, required: ['length'] };
  return [
    {
      name: 'echo',
      inputSchema: { type: 'object', properties: { word }, required: ['word'] },
      outputSchema,
      ...readOnly,
    },
    { name: 'peek', inputSchema: { type: 'object' }, ...readOnly },
    {
      name: 'slow',
      inputSchema: { type: 'object', properties: { ms: { type: 'integer' } }, required: ['ms'] },
      ...readOnly,
    },
    { name: 'bump', inputSchema: { type: 'object', properties: { dryRun: { type: 'boolean' } } } },
    ...(fault('duplicate tool') ? [{ name: 'peek', inputSchema: { type: 'object' }, ...readOnly }] : []),
    ...(fault('odd tool name') ? [{ name: process.env.ODD_NAME ?? 'two words', inputSchema: { type: 'object' } }] : []),
  ];
}

function audit(event, name) {
  if (!process.env.AUDIT || fault('no audit')) return;
  const record = { time: new Date(), client: 'plugboard-conformance', event, name };
  appendFileSync(join(process.env.AUDIT, 'audit.jsonl'), `${JSON.stringify(record)}\n`);
}

function bump() {
  audit('write', 'bump');
  return text(`now ${++counter}`);
}

async function approveAndBump({ arguments: given, inputResponses, requestState }, peer) {
  const isYes = (answer) => answer?.action === 'accept' || (fault('ignores a no') && answer?.action === 'decline');
  if (given.dryRun) return fault('dry run writes') ? bump() : text('would add one');
  if (fault('never asks') || (fault('takes any yes') && inputResponses && !requestState)) return bump();
  if (!peer.capabilities.elicitation && !fault('asks regardless')) {
    return fault('writes when it cannot ask') ? bump() : text('cannot ask', { isError: true });
  }
  if (!peer.isModern) return isYes(await peer.ask(question)) ? bump() : text('declined', { isError: true });
  const isIssued = fault('approval reusable') ? issued.has(requestState) : issued.delete(requestState);
  if (isIssued || (fault('state unchecked') && requestState)) {
    return isYes(inputResponses?.approval) ? bump() : text('declined', { isError: true });
  }
  const state = randomUUID();
  issued.add(state);
  return { resultType: 'input_required', inputRequests: { approval: question }, requestState: state };
}

function echo({ arguments: { word, ...unknown }, _meta }, peer) {
  if (typeof word !== 'string' && !fault('no validation')) return text('word must be a string', { isError: true });
  if (Object.keys(unknown).length > 0 && !fault('ignores unknown arguments')) return text('unknown', { isError: true });
  if (fault('sample fails')) return text('broken', { isError: true });
  const progressToken = fault('wrong progress token') ? 'other' : _meta.progressToken;
  for (const progress of fault('progress goes back') ? [2, 1] : [1, 2]) {
    peer.send({ method: 'notifications/progress', params: { progressToken, progress } });
  }
  if (fault('own request')) peer.send({ id: 'own', method: 'ping' });
  if (fault('audio for all'))
    return { content: [{ type: 'audio', data: 'AAAA', mimeType: 'audio/wav' }], structuredContent: { length: 1 } };
  const body = `${word}${fault('differs over http') && peer.isHttp ? '!' : ''}`;
  const closing = fault('open boundary') ? '' : '\n</untrusted-1>';
  return text(`<untrusted-1>\n${body}${closing}`, { structuredContent: { length: fault('wrong output') ? 'two' : 2 } });
}

async function call(params, peer) {
  audit('call', params.name);
  if (params.name === 'echo') return echo(params, peer);
  if (params.name === 'peek' && fault('tells its environment'))
    return text(JSON.stringify(process.env, ['PLUGBOARD_TOKEN', 'DATABASE_URL', 'DEPLOY_KEY']));
  if (params.name === 'peek' && fault('slow to peek')) await sleep(2500);
  if (params.name === 'peek') return text(`at ${counter}`, { isError: Object.keys(params.arguments).length > 0 });
  if (params.name === 'slow') return sleep(params.arguments.ms, text('done'));
  if (params.name === 'bump') return approveAndBump(params, peer);
  if (fault('unknown tool as result')) return text('no such tool', { isError: true });
  throw refuse(fault('reserved code') ? -32_050 : -32_602);
}

function listTools({ cursor }, peer) {
  const visible = tools().filter((tool) => !peer.isReader || tool.annotations || fault('reader sees all'));
  if (cursor === undefined || (cursor === 'rest' && fault('pages repeat')))
    return { tools: visible.slice(0, 1), nextCursor: 'rest' };
  if (cursor !== 'rest' && !fault('any cursor')) throw refuse(-32_602);
  return { tools: visible.slice(1) };
}

const capabilities = {
  tools: {},
  resources: { subscribe: true },
  ...(!fault('undeclared prompts') && { prompts: {} }),
};
const serverInfo = { name: process.env.ODD_NAME ?? 'planted', version: '1' };

const METHODS = {
  initialize({ protocolVersion, capabilities: declared }, peer) {
    peer.session.capabilities = declared;
    const isKnown = ['2025-11-25', '2024-11-05'].includes(protocolVersion) || fault('agrees to any version');
    if (fault('made-up revision')) return { protocolVersion: '1.0', capabilities, serverInfo };
    return { protocolVersion: isKnown ? protocolVersion : '2025-11-25', capabilities, serverInfo };
  },
  'server/discover': () => ({
    supportedVersions: [fault('discovery omits version') ? '2030-01-01' : MODERN],
    capabilities,
  }),
  ping: () => (fault('chatty ping') ? { pong: true } : {}),
  'tools/list': listTools,
  'tools/call': call,
  'resources/list': () => ({ resources: [{ uri: 'planted://a', name: fault('nameless resource') ? undefined : 'a' }] }),
  'resources/templates/list': () => ({ resourceTemplates: [] }),
  'resources/read'({ uri }) {
    if (uri !== 'planted://a') throw refuse(fault('wrong resource code') ? -32_603 : -32_602);
    return { contents: [{ uri, text: 'café' }] };
  },
  'resources/subscribe': fault('cannot subscribe') ? undefined : () => ({}),
  'resources/unsubscribe': () => ({}),
  'prompts/list': () => ({ prompts: [{ name: 'greet' }] }),
  'prompts/get'({ name }) {
    if (name !== 'greet') throw refuse(fault('wrong prompt code') ? -32_603 : -32_602);
    return { messages: [{ role: 'user', content: { type: 'text', text: 'Hello' } }] };
  },
};

function listen({ id }, peer) {
  const params = { _meta: { [`${META}subscriptionId`]: id } };
  if (fault('unasked list change')) peer.send({ method: 'notifications/tools/list_changed' });
  if (fault('update before acknowledgment'))
    peer.send({ method: 'notifications/resources/updated', params: { ...params, uri: 'planted://a' } });
  peer.send({ method: 'notifications/subscriptions/acknowledged', params: { ...params, notifications: {} } });
}

function checkEnvelope(meta) {
  const requested = meta[`${META}protocolVersion`];
  if (requested !== MODERN && !fault('serves any version')) throw refuse(-32_022, { supported: [MODERN], requested });
  if (!meta[`${META}clientCapabilities`] && !fault('envelope unchecked')) throw refuse(-32_602);
}

let lastResult;

/** The response to a request, or nothing while it is a subscription. */
export async function respond(request, connection) {
  const { id, method, params = {} } = request;
  const isModern = `${META}protocolVersion` in (params._meta ?? {});
  const peer = {
    ...connection,
    isModern,
    capabilities: (isModern ? params._meta[`${META}clientCapabilities`] : connection.session.capabilities) ?? {},
  };
  try {
    if (isModern && fault('2025 only')) throw refuse(-32_601);
    if (isModern) checkEnvelope(params._meta);
    if (method === 'subscriptions/listen') return listen(request, peer);
    if (!METHODS[method]) throw refuse(fault('wrong method code') ? -32_603 : -32_601);
    const own = (lastResult = await METHODS[method](params, peer));
    const result = fault('shared result') ? await sleep(20).then(() => lastResult) : own;
    const extras = isModern && {
      resultType: fault('no result type') ? undefined : 'complete',
      ttlMs: 0,
      cacheScope: 'private',
    };
    return {
      jsonrpc: fault('old json-rpc') ? '1.0' : '2.0',
      id: fault('id as string') && id === 0 ? '0' : id,
      result: { ...extras, ...result },
    };
  } catch (error) {
    return failure(id, error.code, error.message, error.data);
  }
}

/** Keeps track of one client: what it cancelled, and the questions that it has yet to answer. */
export function newSession() {
  const waiting = new Map();
  const cancelled = new Set();
  return {
    cancelled,
    ask: (send) => (request) =>
      new Promise((resolve) => {
        const id = randomUUID();
        waiting.set(id, resolve);
        send({ id, ...request });
      }),
    /** Takes a response or a notification. */
    absorb({ id, method, params, result }) {
      if (method === 'notifications/cancelled' && fault('dies on cancel')) process.exit(1);
      if (method === 'notifications/cancelled' && !fault('ignores cancel')) cancelled.add(params.requestId);
      waiting.get(id)?.(result);
    },
  };
}

/** The message, or the error for text that is not one. */
export function parse(line) {
  if ((line.length > 1e6 || line.includes('[[[[')) && !fault('no limits'))
    return { refusal: failure(/"id":"([^"]+)"/.exec(line)[1], -32_600) };
  try {
    return { message: JSON.parse(line) };
  } catch {
    if (fault('dies on junk')) process.exit(1);
    return { refusal: failure(undefined, -32_700) };
  }
}
