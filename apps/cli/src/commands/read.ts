import { PATIENT, withClients } from '../clients.ts';
import { CLIENT_OPTIONS, defineCommand, required } from '../command.ts';
import { resourceText } from '../content.ts';
import { print, printJson } from '../terminal.ts';

export const read = defineCommand({
  usage: 'SERVER URI',
  description: 'Read a resource',
  options: CLIENT_OPTIONS,
  mostPositionals: 2,
  run: ([server, given], options) =>
    withClients([server ?? ''], options, async (clients) => {
      const uri = required(given, "a server and a resource's URI");
      const result = await clients.use(required(server, 'a server'), (client) => client.readResource({ uri }, PATIENT));
      if (options.json) printJson(result);
      else print(result.contents.map(resourceText).join('\n'));
      return true;
    }),
});
