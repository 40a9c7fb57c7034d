import { readSecret, wholeNumber } from '@plugboard/core';
import { Toolbox } from '../agent/toolbox.ts';
import { withClients } from '../clients.ts';
import { CLIENT_OPTIONS, defineCommand, required } from '../command.ts';
import { print, printJson } from '../terminal.ts';

export const ask = defineCommand({
  usage: '"QUESTION"',
  description: "Let a model answer a question with the servers' tools",
  options: {
    'base-url': {
      value: 'URL',
      help: 'An OpenAI-compatible endpoint (default: OPENAI_BASE_URL). Its key is OPENAI_API_KEY',
    },
    model: { value: 'NAME', help: 'The model (default: OPENAI_MODEL)' },
    server: { value: 'NAME', multiple: true, help: "ServerTool only this server's tools; may be repeated" },
    'max-steps': { value: 'N', help: 'Turns that the model may take (default 10)' },
    ...CLIENT_OPTIONS,
  },
  async run(words, options) {
    const question = required(words.join(' '), 'a question');
    const maxSteps = wholeNumber('max-steps', options['max-steps'] ?? '10', 1, 100);
    // There is no default endpoint: tool results go only where the user says.
    const model = {
      baseUrl: required(
        options['base-url'] ?? process.env.OPENAI_BASE_URL,
        '--base-url, such as http://127.0.0.1:11434/v1',
      ),
      name: required(options.model ?? process.env.OPENAI_MODEL, '--model'),
      apiKey: readSecret('OPENAI_API_KEY'),
    };
    return withClients(options.server, options, async (clients) => {
      for (const name of options.server) clients.servers.entry(name);
      const toolbox = await Toolbox.open(clients, options.server.length > 0 ? options.server : clients.servers.names);
      const result = await (await import('../agent/loop.ts')).answer(question, model, toolbox, maxSteps);
      if (options.json) printJson(result);
      else print(result.answer);
      return true;
    });
  },
});
