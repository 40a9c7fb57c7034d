import { once } from 'node:events';
import type { Server } from 'node:http';
import { Server as NetServer } from 'node:net';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { atMost } from '../shutdown.ts';

const QUIET_MS = 250;
const FINISH_CALLS_MS = 20_000;
const IDLE_TURN_MS = 0.1;
const MOST_WAIT_MS = 1000;

/**
 * Closing a listener resets the connections that wait to be accepted. So close it after a turn that brought none, and
 * that was too short for one to have come since the event loop looked.
 */
async function stopAccepting(server: Server): Promise<void> {
  let arrivals = 0;
  server.on('connection', () => arrivals++);
  const deadline = performance.now() + MOST_WAIT_MS;
  await nextTurn();
  for (let isIdle = false; !isIdle && performance.now() < deadline; arrivals = 0) {
    const turnStart = performance.now();
    await nextTurn();
    isIdle = arrivals === 0 && performance.now() - turnStart < IDLE_TURN_MS;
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
