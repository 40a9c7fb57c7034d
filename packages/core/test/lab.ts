import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { connect, launch, scratchDir, startHttp, stop, TOKEN } from '@plugboard/testkit';
import { build } from 'rolldown';
import { onTestFinished } from 'vitest';

export async function bundle(name) {
  const folder = scratchDir();
  const file = join(folder, 'server.cjs');
  // The native addon cannot be bundled.
  symlinkSync(join(import.meta.dirname, '../node_modules'), join(folder, 'node_modules'), 'junction');
  await build({
    input: join(import.meta.dirname, name),
    platform: 'node',
    output: { file, format: 'cjs', codeSplitting: false },
  });
  return file;
}

export const bin = await bundle('lab-server.ts');

export const EVERY_WAY = ['stdio', 'http'].flatMap((transport) =>
  ['legacy', 'modern'].map((era) => ({ transport, era })),
);

export async function openLab(options = {}) {
  const lab = await connect({ bin, ...options });
  onTestFinished(lab.close);
  return lab;
}

export async function listenLab(options = {}) {
  const server = await startHttp({ bin, ...options });
  onTestFinished(server.stop);
  return server;
}

/** The lab over stdio, a line at a time. */
export function rawLab(options = {}) {
  const child = launch({ bin, ...options });
  onTestFinished(() => stop(child));
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const next = async () => JSON.parse((await lines.next()).value);
  const write = (message) =>
    child.stdin.write(
      Buffer.isBuffer(message) ? message : `${typeof message === 'string' ? message : JSON.stringify(message)}\n`,
    );
  return { child, next, write, send: (message) => (write(message), next()) };
}

export const rpc = (method, params, id = 1) => ({ jsonrpc: '2.0', id, method, params });
export const initialize = (protocolVersion = '2025-11-25', capabilities = {}) =>
  rpc('initialize', { protocolVersion, capabilities, clientInfo: { name: 'raw', version: '1' } });

export function modern(method, params = {}, revision = '2026-07-28') {
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': revision,
    'io.modelcontextprotocol/clientCapabilities': { elicitation: {} },
  };
  return rpc(method, { ...params, _meta });
}

/** One POST, with the headers that its era needs. */
export async function post(url, message, headers = {}, signal) {
  const mirrored = message.params?._meta && {
    'mcp-protocol-version': '2026-07-28',
    'mcp-method': message.method,
    'mcp-name': message.params.name,
  };
  const all = {
    'content-type': 'application/json',
    accept: 'application/json, text/event-stream',
    authorization: `Bearer ${TOKEN}`,
    ...mirrored,
    ...headers,
  };
  const options = {
    method: 'POST',
    headers: Object.fromEntries(Object.entries(all).filter(([, value]) => value)),
    signal,
  };
  const response = await new Promise((resolve, reject) =>
    request(url, options, resolve)
      .on('error', reject)
      .end(typeof message === 'string' ? message : JSON.stringify(message)),
  );
  const body = await text(response);
  return {
    status: response.statusCode,
    headers: response.headers,
    body,
    json: response.headers['content-type'] === 'application/json' ? JSON.parse(body) : undefined,
  };
}

/** A 2026-07-28 tools/call over HTTP. */
export async function callOver(url, name, input = {}, more = {}, headers = {}) {
  const { json } = await post(url, modern('tools/call', { name, arguments: input, ...more }), headers);
  return { ...json.result, error: json.error, text: json.result?.content?.[0].text };
}

export const yesTo = ({ requestState }) => ({
  requestState,
  inputResponses: { approval: { action: 'accept', content: { ok: true } } },
});

export function auditText(stateDir) {
  const folder = join(stateDir, 'audit');
  return readdirSync(folder)
    .sort()
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join('');
}

export const auditRecords = (stateDir) =>
  auditText(stateDir)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
