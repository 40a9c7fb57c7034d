// GitHub on loopback: the stateful emulator, behind a proxy that fills its gaps, injects faults and checks all traffic.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type RequestListener, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { freePort } from '@plugboard/testkit';
import { createEmulator } from 'emulate';
import { type Extras, gapHandlers } from './gaps.ts';
import { mendingHandlers } from './mends.ts';
import { openApiValidator } from './openapi.ts';
import type { Api, Handler, Reply, Seen } from './types.ts';

export const TOKEN = 'token-of-mina-for-tests';
export const OTHER_TOKEN = 'token-of-jonas-for-tests';

export interface Mock extends Extras {
  url: string;
  api: Api;
  seen: Seen[];
  /** The Authorization header of each request to the log host. */
  logRequests: (string | undefined)[];
  /** Where traffic differed from the OpenAPI description. */
  violations: string[];
  /** Answers `METHOD /path`, a regular expression, before anything else does. */
  on(route: string, answer: Handler | Reply, times?: number): void;
  /** Forgets what `on` set and what was seen. */
  clear(): void;
  reset(): void;
  close(): Promise<void>;
}

/** The emulator allows each token 5,000 requests, so each of ours stands for many. */
const ALIASES = 100;
const aliasesOf = (token: string, login: string) =>
  Array.from({ length: ALIASES }, (_, index) => [`${token}-${index}`, { login }]);

const SEED = {
  tokens: Object.fromEntries([...aliasesOf(TOKEN, 'mina'), ...aliasesOf(OTHER_TOKEN, 'jonas')]),
  github: {
    users: [{ login: 'mina' }, { login: 'jonas' }],
    orgs: [
      {
        login: 'acme',
        members: [
          { login: 'mina', role: 'admin' },
          { login: 'jonas', role: 'admin' },
        ],
      },
    ],
    repos: [
      { owner: 'acme', name: 'shop', description: 'A small web shop', language: 'TypeScript' },
      { owner: 'acme', name: 'vault', private: true },
      { owner: 'mina', name: 'notes' },
    ],
  },
};

async function listen(listener: RequestListener): Promise<{ server: Server; url: string }> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  server.keepAliveTimeout = 120_000;
  await once(server, 'listening');
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

function send(
  response: ServerResponse,
  seen: Seen,
  { status = 200, headers = {}, json, body = '', fault }: Reply,
): void {
  if (fault === 'drop') return void response.destroy();
  const bytes = Buffer.from(json === undefined ? body : JSON.stringify(json));
  const etag = `"${createHash('md5')
    .update(bytes)
    .update(headers.link ?? '')
    .digest('hex')}"`;
  seen.status = status === 200 && !fault && seen.headers['if-none-match'] === etag ? 304 : status;
  if (seen.status === 304) return void response.writeHead(304, { etag }).end();
  response.writeHead(status, {
    etag,
    'content-length': bytes.length,
    ...(json !== undefined && { 'content-type': 'application/json' }),
    ...headers,
  });
  if (fault) response.write(bytes.subarray(0, bytes.length >> 1), () => response.destroy());
  else response.end(bytes);
}

export async function startMock(): Promise<Mock> {
  const validator = openApiValidator();
  const extras: Extras = { runs: [], statuses: [], notifications: [] };
  const [seenRequests, violations, logRequests]: [Seen[], string[], Mock['logRequests']] = [[], [], []];
  let stubs: { route: string; handler: Handler; times: number }[] = [];

  let forwarded = 0;

  const logs = await listen(({ url = '', headers }, response) => {
    logRequests.push(headers.authorization);
    response.end(extras.runs.flatMap(({ jobs }) => jobs).find(({ id }) => id === Number.parseInt(url.slice(1)))?.log);
  });
  const proxy = await listen(async (request, response) => {
    const { pathname, searchParams: query } = new URL(request.url ?? '', 'http://127.0.0.1');
    const [rawPath, body] = [pathname.replace(/^\/api\/v3/, ''), await text(request)];
    const seen: Seen = {
      method: request.method ?? '',
      rawPath,
      path: decodeURIComponent(rawPath),
      query,
      headers: request.headers,
      body: body ? JSON.parse(body) : undefined,
      time: Date.now(),
    };
    seenRequests.push(seen);
    violations.push(...(validator?.request(seen) ?? []));
    const isKnown = [undefined, `Bearer ${TOKEN}`, `Bearer ${OTHER_TOKEN}`].includes(seen.headers.authorization);
    const reply = isKnown
      ? answer(seen, [...stubs, ...builtIn])
      : { status: 401, json: { message: 'Bad credentials' } };
    send(
      response,
      seen,
      await Promise.resolve(reply).catch((error: Error) => ({
        status: Number(error.cause ?? 500),
        json: { message: error.message },
      })),
    );
  });
  const port = await freePort();
  const emulator = await createEmulator({
    service: 'github',
    hostname: '127.0.0.1',
    port,
    baseUrl: proxy.url,
    seed: SEED,
  });

  async function emulate(method: string, path: string, body: unknown, headers: Record<string, string>): Promise<Reply> {
    if (headers.authorization) headers.authorization += `-${forwarded++ % ALIASES}`;
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
      redirect: 'manual',
    });
    const [bytes, link] = [Buffer.from(await response.arrayBuffer()), response.headers.get('link')];
    const isJson = response.headers.get('content-type')?.startsWith('application/json');
    return {
      status: response.status,
      headers: link ? { link } : {},
      ...(isJson ? { json: JSON.parse(bytes.toString()) } : { body: bytes }),
    };
  }

  const api: Api = async (method, path, body, token = TOKEN) => {
    const { status = 200, json } = await emulate(method, path, body, { authorization: `Bearer ${token}` });
    if (status >= 400) throw new Error(`${method} ${path}: ${json?.message}`, { cause: status });
    return json;
  };

  const checked =
    (handler: Handler): Handler =>
    async (seen, forward, match) => {
      const reply = await handler(seen, forward, match);
      violations.push(
        ...(validator?.reply(seen, reply.status ?? 200, reply.json) ?? []).filter(() => reply.status !== 404),
      );
      return reply;
    };
  const builtIn = [
    ...gapHandlers(api, extras, logs.url).map(([route, handler]) => ({
      route,
      handler: checked(handler),
      times: Infinity,
    })),
    ...mendingHandlers(api).map(([route, handler]) => ({ route, handler, times: Infinity })),
  ];

  async function answer(seen: Seen, handlers: typeof stubs): Promise<Reply> {
    for (const [index, stub] of handlers.entries()) {
      const match = new RegExp(`^${stub.route}$`).exec(`${seen.method} ${seen.path}`);
      if (match && stub.times-- > 0)
        return stub.handler(seen, () => answer(seen, handlers.slice(index + 1)), match.slice(1));
    }
    const { accept = '', authorization } = seen.headers;
    return emulate(seen.method, `${seen.rawPath}?${seen.query}`, seen.body, {
      accept,
      ...(authorization && { authorization }),
    });
  }

  const clear = (): void => {
    stubs = [];
    seenRequests.length = logRequests.length = 0;
  };
  return {
    ...extras,
    url: proxy.url,
    api,
    seen: seenRequests,
    logRequests,
    violations,
    on: (route, reply, times = Infinity) =>
      void stubs.unshift({ route, handler: typeof reply === 'function' ? reply : () => reply, times }),
    clear,
    reset() {
      clear();
      emulator.reset();
      for (const list of Object.values(extras)) list.length = 0;
    },
    async close() {
      for (const { server } of [proxy, logs]) server.close().closeAllConnections();
      await emulator.close();
    },
  };
}
