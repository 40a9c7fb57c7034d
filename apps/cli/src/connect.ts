import {
  Client,
  ProtocolError,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type Transport,
  type VersionNegotiationOptions,
} from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { redact, Unavailable } from '@plugboard/core';
import manifest from '../package.json' with { type: 'json' };
import type { Entry } from './config/entry.ts';
import { describeFailure, httpStatusOf } from './connect-failure.ts';
import { fillForm } from './forms.ts';
import { hasPerson, tell } from './terminal.ts';

const STDERR_KEPT = 2000;
/** So that `plugboard audit` finds the log of the servers that we start. The SDK adds PATH, HOME and the like. */
const PASSED_ON = ['PLUGBOARD_STATE_DIR', 'XDG_STATE_HOME', 'XDG_DATA_HOME'];

export interface Connection {
  client: Client;
  /** The end of what the server wrote there. */
  stderr(): string;
}

function transportFor(entry: Entry, onStderr: (text: string) => void): Transport {
  if ('url' in entry) {
    const options = { requestInit: { headers: entry.headers } };
    return new (entry.type === 'sse' ? SSEClientTransport : StreamableHTTPClientTransport)(new URL(entry.url), options);
  }
  const passedOn = Object.fromEntries(
    PASSED_ON.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : [])),
  );
  const transport = new StdioClientTransport({ ...entry, env: { ...passedOn, ...entry.env }, stderr: 'pipe' });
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
  entry: Entry,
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
  const transport = transportFor(entry, (text) => {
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

export async function connect(name: string, entry: Entry, trace = false): Promise<Connection> {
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
    if (entry.type || ![400, 404, 405].includes(httpStatusOf(error.cause) ?? 0)) throw error;
    return open(name, { ...entry, type: 'sse' }, trace, 'legacy').catch(() => Promise.reject(error));
  });
}

export async function disconnect(client: Client): Promise<void> {
  if (client.transport instanceof StreamableHTTPClientTransport)
    await client.transport.terminateSession().catch(() => {});
  await client.close();
}
