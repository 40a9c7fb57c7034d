import type { Client, Tool } from '@modelcontextprotocol/client';
import { cut, digest, messageOf, redact, untrusted } from '@plugboard/core';
import type { ChatCompletionFunctionTool } from 'openai/resources';
import { parseJson } from '../arguments.ts';
import { type Clients, PATIENT } from '../clients.ts';
import { isTable } from '../config/document.ts';
import type { Entry } from '../config/entry.ts';
import { resultText } from '../content.ts';
import { confirm, hasPerson, tell } from '../terminal.ts';

const LONGEST_RESULT = 40_000;
const OUR_BIN = /^plugboard-[a-z-]+$|dist[\\/]main\.cjs$/;
const FUNCTION_NAME = /^[\w-]{1,64}$/;

interface Offer {
  server: string;
  tool: Tool;
  /** Whether a person is asked by us, as the host, because the server is not known to ask. */
  needsConfirming: boolean;
}

/** One of our own servers, with its approvals on. A script or an image could turn them off where we cannot see. */
function asksByItself(client: Client, entry: Entry): boolean {
  if (!('command' in entry) || !client.getServerVersion()?.name.startsWith('plugboard-')) return false;
  const isDirect = [entry.command, entry.args[0]].some((word) => OUR_BIN.test(word ?? ''));
  return isDirect && !/--approve(?![ =](?:risky|all))/.test(entry.args.join(' '));
}

async function offersFrom(client: Client, server: string, entry: Entry): Promise<Offer[]> {
  const isGuarded = asksByItself(client, entry);
  const { tools = [] } = client.getServerCapabilities()?.tools ? await client.listTools() : {};
  return tools
    .filter(({ name }) => entry.allows(name))
    .map((tool) => ({ server, tool, needsConfirming: !isGuarded && !tool.annotations?.readOnlyHint }));
}

function leaveOut(error: unknown): Offer[] {
  tell(`Going on without a server. ${redact(messageOf(error))}`);
  return [];
}

function functionName({ server, tool }: Offer, all: Offer[]): string {
  const isShared = all.some((other) => other.tool.name === tool.name && other.server !== server);
  const name = isShared ? `${server}__${tool.name}` : tool.name;
  return FUNCTION_NAME.test(name) ? name : `${name.replace(/[^\w-]/g, '_').slice(0, 55)}_${digest(name).slice(0, 8)}`;
}

/** The tools of all the servers, as functions that a model can call. */
export class Toolbox {
  readonly #clients: Clients;
  readonly #offers: Map<string, Offer>;

  private constructor(clients: Clients, offers: Offer[]) {
    this.#clients = clients;
    this.#offers = new Map(offers.map((offer) => [functionName(offer, offers), offer]));
  }

  /** A server that does not start is named and left out. */
  static async open(clients: Clients, servers: string[]): Promise<Toolbox> {
    const offersOf = (server: string): Promise<Offer[]> =>
      clients.use(server, (client) => offersFrom(client, server, clients.servers.entry(server))).catch(leaveOut);
    return new Toolbox(clients, (await Promise.all(servers.map(offersOf))).flat());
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
    const input = parseJson(argumentsText || '{}', 'The arguments');
    if (!isTable(input)) throw new Error('The arguments must be a JSON object.');
    tell(`[${offer.server}] ${offer.tool.name} ${JSON.stringify(input)}`);
    if (offer.needsConfirming && !(hasPerson() && (await confirm('This tool may change something. Run it?')))) {
      tell('Not run: a person at a terminal must approve it.');
      throw new Error('Not run: no person approved it.');
    }
    const result = await this.#clients.use(offer.server, (client) =>
      client.callTool({ name: offer.tool.name, arguments: input }, PATIENT),
    );
    return `${result.isError ? 'Error: ' : ''}${resultText(result)}`;
  }
}
