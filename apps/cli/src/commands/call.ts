import { didYouMean, InvalidInput } from '@plugboard/core';
import { argumentsFrom } from '../arguments.ts';
import { PATIENT, withClients } from '../clients.ts';
import { CLIENT_OPTIONS, defineCommand, required } from '../command.ts';
import { resultText } from '../content.ts';
import { print, printJson, tell } from '../terminal.ts';

export const call = defineCommand({
  usage: 'SERVER TOOL [name=value… | \'{"name": value}\']',
  description: 'Call a tool',
  options: CLIENT_OPTIONS,
  run: ([server, toolName, ...words], options) =>
    withClients(options, async (clients) => {
      const name = required(toolName, 'a server and a tool');
      const client = await clients.get(required(server, 'a server'));
      const { tools } = await client.listTools();
      const tool = tools.find((one) => one.name === name);
      if (!tool)
        throw new InvalidInput(
          `${server} has no tool "${name}".${didYouMean(
            name,
            tools.map((one) => one.name),
          )} See: plugboard list ${server}`,
        );

      const result = await client.callTool(
        { name, arguments: argumentsFrom(words, tool.inputSchema.properties) },
        PATIENT,
      );
      if (options.json) printJson(result);
      else (result.isError ? tell : print)(resultText(result));
      return !result.isError;
    }),
});
