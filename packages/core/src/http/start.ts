import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { HttpSettings } from '../settings.ts';
import { messageOf, Unavailable } from '../errors.ts';
import type { Runtime } from '../runtime.ts';
import type { Listener } from '../shutdown.ts';
import { Authenticator } from './auth.ts';
import { drainable } from './drain.ts';
import { Router } from './router.ts';

/** Longer than the 60 s for which load balancers reuse a connection, so that they close it and we do not. */
const KEEP_ALIVE_MS = 65_000;

export async function startHttp(runtime: Runtime, settings: HttpSettings): Promise<Listener> {
  const { host, port, publicUrl, drainDelaySeconds } = settings;
  const server = createServer({
    keepAliveTimeout: KEEP_ALIVE_MS,
    keepAlive: true,
    keepAliveInitialDelay: KEEP_ALIVE_MS,
  });
  await once(server.listen(port, host.replace(/^\[|\]$/g, '')), 'listening').catch((error: unknown) => {
    throw new Unavailable(`Cannot listen on ${host}:${port} (${messageOf(error)}). Give --http another address.`);
  });

  const url = `http://${host}:${(server.address() as AddressInfo).port}/mcp`;
  const { full, read } = runtime.catalogs;
  const auth = new Authenticator(settings, publicUrl ?? new URL(url), full.tools.size > read.tools.size);
  const router = new Router(runtime, settings, auth);
  server.on('request', (request, response) => router.handle(request, response));
  const drain = drainable(server, () => router.endPushStreams());
  // Not through log(), which would redact the token: this is the one place where it is shown.
  const tokenLine = auth.madeToken
    ? `No PLUGBOARD_TOKEN is set, so this run has its own. Authorization: Bearer ${auth.madeToken}\n`
    : '';
  process.stderr.write(`${tokenLine}${runtime.server.name} is listening on ${url}\n`);

  return {
    async drain() {
      router.isDraining = true;
      await sleep(drainDelaySeconds * 1000);
      await drain();
    },
  };
}
