import { createInterface } from 'node:readline';
import { type Answer, launch, type Launch, stop } from '@plugboard/testkit';
import { OPENING } from './peer.ts';

export interface Caller {
  call(name: string, input: Record<string, unknown>): Promise<Answer>;
  close(): Promise<void>;
}

export interface LineClient extends Caller {
  pid: number;
  /** When the process was spawned, on the clock of `performance.now()`. */
  spawnedAt: number;
  /** The response, as its line of JSON. */
  request(method: string, params?: object): Promise<string>;
}

/** The thinnest client, so that the time measured is the server's. It also takes replies over the SDK client's 10 MiB. */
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
  const call: Caller['call'] = async (name, input) => {
    const { result } = JSON.parse(await request('tools/call', { name, arguments: input }));
    return { ...result, text: result.content[0]?.text ?? '' };
  };
  return { pid: child.pid as number, spawnedAt, request, call, close: () => stop(child) };
}
