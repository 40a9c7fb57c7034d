import { createInterface } from 'node:readline';
import { launch, type Launch, stop } from '@plugboard/testkit';
import { OPENING } from './peer.ts';

export interface LineClient {
  pid: number;
  /** When the process was spawned, on the clock of `performance.now()`. */
  spawnedAt: number;
  /** The response, as its line of JSON. */
  request(method: string, params?: object): Promise<string>;
  close(): Promise<void>;
}

/** The thinnest client, so that the time measured is the server's. */
export async function openLineClient(server: Launch): Promise<LineClient> {
  const child = launch(server);
  // launch() has by now made the scratch home, and spawn() itself costs both sides the same.
  const spawnedAt = performance.now();
  child.stderr.resume();
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let id = 0;
  const request: LineClient['request'] = async (method, params) => {
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: ++id, method, params })}\n`);
    return (await lines.next()).value;
  };
  await request('initialize', OPENING);
  child.stdin.write('{"jsonrpc":"2.0","method":"notifications/initialized"}\n');
  return { pid: child.pid as number, spawnedAt, request, close: () => stop(child) };
}
