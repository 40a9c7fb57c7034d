import type { Client, Tool } from '@modelcontextprotocol/client';
import { cut, digest, messageOf, redact, untrusted } from '@plugboard/core';
import type { ChatCompletionFunctionTool } from 'openai/resources';
import { type Clients, PATIENT } from '../clients.ts';
import { isTable } from '../config/document.ts';
import type { Entry } from '../config/servers.ts';
import { resultText } from '../content.ts';
import { confirm, hasPerson, tell } from '../terminal.ts';

const LONGEST_RESULT = 40_000;
const FUNCTION_NAME = /^[\w-]{1,64}$/;

interface Offer {
  server: string;
  client: Client;
  tool: Tool;
  /** Whether a person is asked by us, as the host, because the server is not known to ask. */
  needsConfirming: boolean;
}

/** One of our own servers, started by us, with its approvals on. */
function asksByItself(client: Client, entry: Entry): boolean {
  return (
    'command' in entry &&
    (client.getServerVersion()?.name ?? '').startsWith('plugboard-') &&
    !/--approve[ =]none/.test(entry.args.join(' '))
  );
}

function functionName({ server, tool }: Offer, all: Offer[]): string {
  const isShared = all.some((other) => other.tool.name === tool.name && other.server !== server);
  const name = isShared ? `${server}__${tool.name}` : tool.name;
  return FUNCTION_NAME.test(name) ? name : `${name.replace(/[^\w-]/g, '_').slice(0, 55)}_${digest(name).slice(0, 8)}`;
}

/** The tools of all the servers, as functions that a model can call. */
export class Toolbox {
  readonly #offers: Map<string, Offer>;

  private constructor(offers: Offer[]) {
    this.#offers = new Map(offers.map((offer) => [functionName(offer, offers), offer]));
  }

  /** A server that does not start is named and left out. */
  static async open(clients: Clients, servers: string[]): Promise<Toolbox> {
    const offersOf = async (server: string): Promise<Offer[]> => {
      const client = await clients.get(server);
      const isGuarded = asksByItself(client, clients.servers.entry(server));
      const { tools = [] } = client.getServerCapabilities()?.tools ? await client.listTools() : {};
      return tools.map((tool) => ({
        server,
        client,
        tool,
        needsConfirming: !isGuarded && !tool.annotations?.readOnlyHint,
      }));
    };
    const leaveOut = (error: unknown): Offer[] => {
      tell(`Going on without a server. ${redact(messageOf(error))}`);
      return [];
    };
    return new Toolbox((await Promise.all(servers.map((server) => offersOf(server).catch(leaveOut)))).flat());
  }

  get functions(): ChatCompletionFunctionTool[] {
    return [...this.#offers].map(([name, { tool }]) => ({
      type: 'function',
      function: { name, description: tool.description, parameters: tool.inputSchema },
    }));
  }

  /** What to tell the model. A failure is told too, so that it can try another way. */
  async run(name: string, argumentsText: string): Promise<string> {
    const text = await this.#call(name, argumentsText).catch((error: unknown) => `Error: ${redact(messageOf(error))}`);
    return untrusted(
      cut(text, LONGEST_RESULT, (omitted) => `[${omitted} more characters were cut.]`),
      'exact',
    );
  }

  async #call(name: string, argumentsText: string): Promise<string> {
    const offer = this.#offers.get(name);
    if (!offer) throw new Error(`There is no function ${name}.`);
    const input: unknown = JSON.parse(argumentsText || '{}');
    if (!isTable(input)) throw new Error('The arguments must be a JSON object.');
    tell(`[${offer.server}] ${offer.tool.name} ${JSON.stringify(input)}`);
    if (offer.needsConfirming && !(hasPerson() && (await confirm('This tool may change something. Run it?')))) {
      tell('Not run: a person at a terminal must approve it.');
      throw new Error('Not run: no person approved it.');
    }
    const result = await offer.client.callTool({ name: offer.tool.name, arguments: input }, PATIENT);
    return `${result.isError ? 'Error: ' : ''}${resultText(result)}`;
  }
}
