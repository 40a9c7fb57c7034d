import {
  type CallToolResult,
  Client,
  type RequestOptions,
  StreamableHTTPClientTransport,
  type Transport,
} from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { isolatedEnv, type Launch, startHttp, TOKEN } from './processes.ts';

export interface ClientOptions {
  /** `legacy`, the default, opens with `initialize`; `modern` is 2026-07-28. */
  era?: 'legacy' | 'modern';
  /** The person's answer to a preview. Without it, the client is a host that cannot ask. */
  approve?: boolean | ((message: string) => boolean | Promise<boolean>);
  clientName?: string;
  /** Root URIs. It is read at each `roots/list`, so it can be changed. */
  roots?: string[];
}

export type Answer = CallToolResult & { text: string };

export interface Connected {
  client: Client;
  /** Every message that a person was shown. */
  asked: string[];
  /** The result, with its text blocks joined. A tool error comes back with `isError`. */
  call(name: string, input?: Record<string, unknown>, options?: RequestOptions): Promise<Answer>;
  /** The text of a call that must succeed. */
  text(name: string, input?: Record<string, unknown>): Promise<string>;
  /** The text of a call that must fail. */
  error(name: string, input?: Record<string, unknown>): Promise<string>;
  close(): Promise<void>;
}

export interface ConnectedServer extends Connected {
  pid: number;
  stderr(): string;
}

const CALL_TIMEOUT_MS = 180_000;

export async function connectOver(
  transport: Transport,
  { era = 'legacy', approve, roots, clientName = 'testkit' }: ClientOptions = {},
): Promise<Connected> {
  const client = new Client(
    { name: clientName, version: '1' },
    {
      capabilities: {
        ...(approve !== undefined && { elicitation: { form: {} } }),
        ...(roots && { roots: { listChanged: true } }),
      },
      ...(era === 'modern' && { versionNegotiation: { mode: { pin: '2026-07-28' } } }),
    },
  );
  const asked: string[] = [];
  if (approve !== undefined) {
    client.setRequestHandler('elicitation/create', async ({ params: { message } }) => {
      asked.push(message);
      const ok = typeof approve === 'function' ? await approve(message) : approve;
      return ok ? { action: 'accept', content: { ok } } : { action: 'decline' };
    });
  }
  if (roots) client.setRequestHandler('roots/list', () => ({ roots: roots.map((uri) => ({ uri })) }));
  await client.connect(transport);

  const call: Connected['call'] = async (name, input = {}, options) => {
    const result = await client.callTool({ name, arguments: input }, { timeout: CALL_TIMEOUT_MS, ...options });
    return {
      ...result,
      text: result.content.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join('\n'),
    };
  };
  const expecting = (isError: boolean) => async (name: string, input?: Record<string, unknown>) => {
    const answer = await call(name, input);
    if (Boolean(answer.isError) !== isError)
      throw new Error(`${name} ${isError ? 'did not fail' : 'failed'}: ${answer.text}`);
    return answer.text;
  };
  return { client, asked, call, text: expecting(false), error: expecting(true), close: () => client.close() };
}

/** Connects to a server that is already listening. */
export function connectTo(url: string, options: ClientOptions & { token?: string } = {}): Promise<Connected> {
  const requestInit = { headers: { authorization: `Bearer ${options.token ?? TOKEN}` } };
  return connectOver(new StreamableHTTPClientTransport(new URL(url), { requestInit }), options);
}

/** Starts a built server as a real process and connects the SDK's client to it. */
export async function connect(
  options: Launch & ClientOptions & { transport?: 'stdio' | 'http' },
): Promise<ConnectedServer> {
  if (options.transport === 'http') {
    const { url, child, stderr, stop } = await startHttp(options);
    const connected = await connectTo(url, options);
    return { ...connected, pid: child.pid as number, stderr, close: () => connected.close().finally(stop) };
  }
  const { bin, args = [], nodeArgs = [], env, cwd } = options;
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [...nodeArgs, bin, ...args],
    env: isolatedEnv(env),
    cwd,
    stderr: 'pipe',
  });
  let stderr = '';
  transport.stderr?.on('data', (chunk) => (stderr += chunk));
  const connected = await connectOver(transport, options).catch((error: unknown) => {
    throw new Error(`The server did not start: ${stderr}`, { cause: error });
  });
  return { ...connected, pid: transport.pid as number, stderr: () => stderr };
}
