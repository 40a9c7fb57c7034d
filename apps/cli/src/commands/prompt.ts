import { parseToolArguments } from '../arguments.ts';
import { PATIENT, withClients } from '../clients.ts';
import { CLIENT_OPTIONS, defineCommand, required } from '../command.ts';
import { blockText } from '../content.ts';
import { print, printJson } from '../terminal.ts';

export const prompt = defineCommand({
  usage: 'SERVER PROMPT [name=value…]',
  description: 'Fill in a prompt',
  options: CLIENT_OPTIONS,
  run: ([server, given, ...words], options) =>
    withClients([server ?? ''], options, async (clients) => {
      const params = {
        name: required(given, 'a server and a prompt'),
        arguments: parseToolArguments(words) as Record<string, string>,
      };
      const result = await clients.use(required(server, 'a server'), (client) => client.getPrompt(params, PATIENT));
      if (options.json) printJson(result);
      else print(result.messages.map(({ role, content }) => `[${role}]\n${blockText(content)}`).join('\n\n'));
      return true;
    }),
});
