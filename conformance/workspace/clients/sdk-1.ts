import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { type Adapter, fromSdkClient, IDENTITY, stdioOptions } from './adapter.ts';

export const sdk1: Adapter = {
  name: 'SDK 1.x',
  async connect(target, approve) {
    const client = new Client(IDENTITY, { capabilities: { elicitation: {} } });
    client.setRequestHandler(ElicitRequestSchema, approve);
    await client.connect(
      'url' in target
        ? new StreamableHTTPClientTransport(new URL(target.url), { requestInit: { headers: target.headers } })
        : new StdioClientTransport(stdioOptions(target)),
    );
    return fromSdkClient(client);
  },
};
