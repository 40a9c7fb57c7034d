import { createInterface } from 'node:readline';
import { type Answer, launch, type Launch, stop } from '@plugboard/testkit';

export interface Caller {
  call(name: string, input: Record<string, unknown>): Promise<Answer>;
  close(): Promise<void>;
}

/** For replies over the 10 MiB at which the SDK's client hangs up. One call at a time. */
export async function connectRaw(server: Launch): Promise<Caller> {
  const child = launch(server);
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const send = (message: object): boolean => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  let id = 0;
  const request = async (method: string, params: object): Promise<Answer> => {
    send({ id: id++, method, params });
    return JSON.parse((await replies.next()).value).result;
  };
  await request('initialize', {
    protocolVersion: '2025-06-18',
    capabilities: {},
    clientInfo: { name: 'bench', version: '1' },
  });
  send({ method: 'notifications/initialized' });
  return {
    async call(name, input) {
      const result = await request('tools/call', { name, arguments: input });
      const [first] = result.content;
      return { ...result, text: first?.type === 'text' ? first.text : '' };
    },
    close: () => stop(child),
  };
}
