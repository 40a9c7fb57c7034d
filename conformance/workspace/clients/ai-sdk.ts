import { createMCPClient, ElicitationRequestSchema } from '@ai-sdk/mcp';
import { Experimental_StdioMCPTransport } from '@ai-sdk/mcp/mcp-stdio';
import { type Adapter, stdioOptions } from './adapter.ts';

export const aiSdk: Adapter = {
  name: 'AI SDK',
  async connect(target, approve) {
    const client = await createMCPClient({
      transport:
        'url' in target ? { type: 'http', ...target } : new Experimental_StdioMCPTransport(stdioOptions(target)),
      capabilities: { elicitation: {} },
    });
    client.onElicitationRequest(ElicitationRequestSchema, approve);
    const tools = await client.tools();
    return {
      listTools: () => client.listTools(),
      callTool: async ({ name, arguments: given = {} }) =>
        tools[name]?.execute?.(given, { toolCallId: name, messages: [] }),
      readResource: (uri) => client.readResource({ uri }),
      getPrompt: (sample) => client.experimental_getPrompt(sample),
      close: () => client.close(),
    };
  },
};
