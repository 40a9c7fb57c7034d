import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { type Adapter, fromSdkClient, IDENTITY, stdioOptions } from './adapter.ts';

export const sdk2: Adapter = {
  name: 'SDK 2.x',
  async connect(target, approve) {
    const client = new Client(IDENTITY, {
      capabilities: { elicitation: { form: {} } },
      versionNegotiation: { mode: { pin: '2026-07-28' } },
    });
    client.setRequestHandler('elicitation/create', approve);
    await client.connect(
      'url' in target
        ? new StreamableHTTPClientTransport(new URL(target.url), { requestInit: { headers: target.headers } })
        : new StdioClientTransport(stdioOptions(target)),
    );
    return fromSdkClient(client);
  },
};
