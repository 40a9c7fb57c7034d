import type { JSONRPCMessage, RequestId, Server } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import type { Caller } from '../define/context.ts';
import { unsupportedRevision } from '../protocol/revisions.ts';
import { isListen, watchForListen } from '../protocol/listen.ts';
import { createMcpServer } from '../protocol/mcp-server.ts';
import { cancelledId } from '../protocol/message.ts';
import type { Runtime } from '../runtime.ts';
import { atMost, type Listener } from '../shutdown.ts';
import { LineTransport } from './transport.ts';

const caller: Caller = { id: 'local', scope: 'full' };
const connection = `${process.pid}-${performance.timeOrigin}`;

/** How long calls may go on after stdin closes, so that `echo … | server` gets its answers. */
const LAST_ANSWERS_MS = 5000;

export function startStdio(runtime: Runtime): Listener {
  const listens = new Map<RequestId | undefined, AbortController>();
  let sdk: Server | undefined;
  const onChange = (uri: string): void => void sdk?.sendResourceUpdated({ uri }).catch(() => {});

  const endListen = (id: RequestId | undefined): void => {
    listens.get(id)?.abort();
    listens.delete(id);
  };
  const receive = (message: JSONRPCMessage): void => {
    const refusal = unsupportedRevision(message);
    if (refusal) return void transport.send(refusal);
    endListen(isListen(message) ? message.id : cancelledId(message));
    if (!isListen(message)) return transport.onmessage?.(message);
    const listen = new AbortController();
    listens.set(message.id, listen);
    void watchForListen(runtime, message, { caller, signal: listen.signal, onChange }).then(() => {
      if (!listen.signal.aborted) transport.onmessage?.(message);
    });
  };

  let onEnd = (): void => {};
  const ended = new Promise<void>((resolve) => (onEnd = resolve)).then(async () => {
    // The last lines reach the gate a few promise steps after they are read.
    await new Promise(setImmediate);
    await atMost(LAST_ANSWERS_MS, runtime.gate.idle());
  });
  const transport = new LineTransport(receive, onEnd);
  serveStdio(
    ({ era }) => (sdk = createMcpServer(runtime, { sender: { caller, output: process.stdout }, connection, era })),
    { transport },
  );
  return { ended, drain: async () => void process.stdin.pause() };
}
