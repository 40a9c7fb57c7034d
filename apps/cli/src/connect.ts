import {
  Client,
  ProtocolError,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type Transport,
  type VersionNegotiationOptions,
} from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { messageOf, Unavailable } from '@plugboard/core';
import manifest from '../package.json' with { type: 'json' };
import type { Entry } from './config/servers.ts';
import { fillForm } from './forms.ts';
import { hasPerson, tell } from './terminal.ts';

const STDERR_KEPT = 2000;
/** So that `plugboard audit` finds the log of the servers that we start. The SDK adds PATH, HOME and the like. */
const PASSED_ON = ['PLUGBOARD_STATE_DIR', 'XDG_STATE_HOME', 'XDG_DATA_HOME'];

function transportFor(entry: Entry, onStderr: (text: string) => void): Transport {
  if ('url' in entry) {
    const options = { requestInit: { headers: entry.headers } };
    return new (entry.isSse ? SSEClientTransport : StreamableHTTPClientTransport)(new URL(entry.url), options);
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
): Promise<Client> {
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
    if (trace) tell(`${name} stderr: ${text.trimEnd()}`);
  });
  try {
    await client.connect(trace ? traced(transport, name) : transport);
    return client;
  } catch (error) {
    await client.close();
    const cause = error instanceof Error && error.cause ? ` (${messageOf(error.cause)})` : '';
    throw new Unavailable(`${name} did not start: ${messageOf(error)}${cause}\n${stderr}`.trim(), { cause: error });
  }
}

export async function connect(name: string, entry: Entry, trace = false): Promise<Client> {
  if ('url' in entry) return open(name, entry, trace, entry.isSse ? 'legacy' : 'auto');
  // The SDK's probe would start the command twice. Nearly every server takes `initialize`, so that is tried first.
  return open(name, entry, trace, 'legacy').catch((error: Error) => {
    if (error.cause instanceof ProtocolError) return open(name, entry, trace, 'auto');
    throw error;
  });
}

export async function disconnect(client: Client): Promise<void> {
  if (client.transport instanceof StreamableHTTPClientTransport)
    await client.transport.terminateSession().catch(() => {});
  await client.close();
}
