import {
  Client,
  ProtocolError,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type Transport,
  type VersionNegotiationOptions,
} from '@modelcontextprotocol/client';
import { getDefaultEnvironment, StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { redact, Unavailable } from '@plugboard/core';
import manifest from '../package.json' with { type: 'json' };
import { outboundFetch } from './outbound-fetch.ts';
import type { ServerEntry, Launch } from './config/entry.ts';
import { describeFailure, readHttpStatus } from './connect-failure.ts';
import { fillForm } from './forms.ts';
import { hasPerson, tell } from './terminal.ts';

const STDERR_KEPT = 2000;
/** So that `plugboard audit` finds the log of the servers that we start, and they find the way out of a company's network. */
const PASSED_ON = [
  'PLUGBOARD_STATE_DIR',
  'XDG_STATE_HOME',
  'XDG_DATA_HOME',
  'NODE_EXTRA_CA_CERTS',
  ...['HTTPS_PROXY', 'HTTP_PROXY', 'NO_PROXY'].flatMap((name) => [name, name.toLowerCase()]),
];

export interface Connection {
  client: Client;
  /** The end of what the server wrote there. */
  stderr(): string;
}

export function buildEnvironment({ env }: Launch): Record<string, string> {
  const passedOn = PASSED_ON.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : []));
  // Questions come to this terminal, and a script that has none must not wait for a browser.
  return { ...getDefaultEnvironment(), ...Object.fromEntries(passedOn), BROWSER: 'none', ...env };
}

function createTransport(entry: ServerEntry, onStderr: (text: string) => void): Transport {
  if ('url' in entry) {
    const options = { requestInit: { headers: entry.headers }, fetch: outboundFetch };
    return new (entry.type === 'sse' ? SSEClientTransport : StreamableHTTPClientTransport)(new URL(entry.url), options);
  }
  const transport = new StdioClientTransport({ ...entry, env: buildEnvironment(entry), stderr: 'pipe' });
  transport.stderr?.on('data', (chunk) => onStderr(String(chunk)));
  return transport;
}

function traced(transport: Transport, name: string): Transport {
  const send = transport.send.bind(transport);
  transport.send = (message, options) => {
    tell(`${name} → ${JSON.stringify(message)}`);
    return send(message, options);
  };
  // The SDK chains to a handler that is already there.
  transport.onmessage = (message) => tell(`${name} ← ${JSON.stringify(message)}`);
  return transport;
}

async function open(
  name: string,
  entry: ServerEntry,
  trace: boolean,
  mode: VersionNegotiationOptions['mode'],
): Promise<Connection> {
  // With no terminal we declare that we cannot ask, so that a server refuses instead of waiting.
  const capabilities = hasPerson() ? { elicitation: { form: {} } } : {};
  const client = new Client(
    { name: 'plugboard', version: manifest.version },
    { capabilities, versionNegotiation: { mode } },
  );
  if (hasPerson()) client.setRequestHandler('elicitation/create', ({ params }) => fillForm(name, params));
  let stderr = '';
  const transport = createTransport(entry, (text) => {
    stderr = (stderr + text).slice(-STDERR_KEPT);
    if (trace) tell(`${name} stderr: ${redact(text.trimEnd())}`);
  });
  try {
    await client.connect(trace ? traced(transport, name) : transport);
    return { client, stderr: () => stderr };
  } catch (error) {
    await client.close();
    throw new Unavailable(`${describeFailure(name, entry, error)}\n${stderr}`.trim(), { cause: error });
  }
}

export async function connect(name: string, entry: ServerEntry, trace = false): Promise<Connection> {
  if ('command' in entry) {
    // The SDK's probe would start the command twice. Nearly every server takes `initialize`, so that is tried first.
    return open(name, entry, trace, 'legacy').catch((error: Error) => {
      if (error.cause instanceof ProtocolError) return open(name, entry, trace, 'auto');
      throw error;
    });
  }
  if (entry.type === 'sse') return open(name, entry, trace, 'legacy');
  return open(name, entry, trace, 'auto').catch((error: Error) => {
    // Cursor and Gemini CLI write the old SSE transport as a bare url. The specification tells it by these statuses.
    if (entry.type || ![400, 404, 405].includes(readHttpStatus(error.cause) ?? 0)) throw error;
    return open(name, { ...entry, type: 'sse' }, trace, 'legacy').catch(() => Promise.reject(error));
  });
}

export async function disconnect(client: Client): Promise<void> {
  if (client.transport instanceof StreamableHTTPClientTransport)
    await client.transport.terminateSession().catch(() => {});
  await client.close();
}
