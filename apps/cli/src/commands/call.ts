import type { CallToolResult, Client } from '@modelcontextprotocol/client';
import { didYouMean, InvalidInput } from '@plugboard/core';
import { parseToolArguments } from '../arguments.ts';
import { PATIENT, withClients } from '../clients.ts';
import { CLIENT_OPTIONS, defineCommand, required } from '../command.ts';
import { resultText } from '../content.ts';
import { print, printJson, tell } from '../terminal.ts';

async function callTool(client: Client, server: string, name: string, words: string[]): Promise<CallToolResult> {
  const { tools } = await client.listTools();
  const tool = tools.find((one) => one.name === name);
  if (tool) return client.callTool({ name, arguments: parseToolArguments(words, tool.inputSchema) }, PATIENT);
  const names = tools.map((one) => one.name);
  throw new InvalidInput(`${server} has no tool "${name}".${didYouMean(name, names)} See: plugboard list ${server}`);
}

export const call = defineCommand({
  usage: 'SERVER TOOL [name=value… | \'{"name": value}\']',
  description: 'Call a tool',
  options: CLIENT_OPTIONS,
  run: ([server = '', toolName, ...words], options) =>
    withClients([server], options, async (clients) => {
      const name = required(toolName, 'a server and a tool');
      const result = await clients.use(server, (client) => callTool(client, server, name, words));
      if (options.json) printJson(result);
      else (result.isError ? tell : print)(resultText(result));
      return !result.isError;
    }),
});
