import { once } from 'node:events';
import type { Server } from 'node:http';
import { Server as NetServer } from 'node:net';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { atMost } from '../shutdown.ts';

const QUIET_MS = 250;
const FINISH_CALLS_MS = 20_000;
const MOST_TURNS = 1000;

/** Closing a listener resets the connections that wait to be accepted, so close it in a turn that brought none. */
async function stopAccepting(server: Server): Promise<void> {
  let arrivals = 1;
  server.on('connection', () => arrivals++);
  await nextTurn();
  for (let turn = 0; arrivals > 0 && turn < MOST_TURNS; turn++) {
    arrivals = 0;
    await nextTurn();
  }
  // http.Server's own close would also drop idle connections, on which a proxy may be sending at this moment.
  NetServer.prototype.close.call(server);
}

/** Returns the way to stop serving without failing a request that a load balancer has already sent. */
export function drainable(server: Server, endPushStreams: () => void): () => Promise<void> {
  let unanswered = 0;
  let arrivals = 0;
  let isClosing = false;
  const answered = (): void => void unanswered--;
  server.prependListener('request', (_request, response) => {
    unanswered++;
    arrivals++;
    response.on('close', answered);
    if (isClosing) response.setHeader('connection', 'close');
  });

  const quiet = async (): Promise<void> => {
    do {
      arrivals = 0;
      endPushStreams();
      await sleep(QUIET_MS);
    } while (unanswered > 0 || arrivals > 0);
  };
  return async () => {
    const closed = once(server, 'close');
    await stopAccepting(server);
    isClosing = true;
    await atMost(FINISH_CALLS_MS, Promise.race([closed, quiet()]));
  };
}
