import type { Client, Tool } from '@modelcontextprotocol/client';
import { cut, digest, messageOf, redact, untrusted } from '@plugboard/core';
import type { ChatCompletionFunctionTool } from 'openai/resources';
import { parseJson } from '../arguments.ts';
import { type Clients, PATIENT } from '../clients.ts';
import { isTable } from '../config/document.ts';
import type { ServerEntry } from '../config/entry.ts';
import { resultText } from '../content.ts';
import { confirm, hasPerson, tell } from '../terminal.ts';

const LONGEST_RESULT = 40_000;
const OUR_BIN = /^plugboard-[a-z-]+$|dist[\\/]main\.cjs$/;
const FUNCTION_NAME = /^[\w-]{1,64}$/;

interface ServerTool {
  server: string;
  tool: Tool;
  /** Whether a person is asked by us, as the host, because the server is not known to ask. */
  needsConfirming: boolean;
}

/** One of our own servers, with its approvals on. A script or an image could turn them off where we cannot see. */
function asksByItself(client: Client, entry: ServerEntry): boolean {
  if (!('command' in entry) || !client.getServerVersion()?.name.startsWith('plugboard-')) return false;
  const isDirect = [entry.command, entry.args[0]].some((word) => OUR_BIN.test(word ?? ''));
  return isDirect && !/--approve(?![ =](?:risky|all))/.test(entry.args.join(' '));
}

async function listServerTools(client: Client, server: string, entry: ServerEntry): Promise<ServerTool[]> {
  const isGuarded = asksByItself(client, entry);
  const { tools = [] } = client.getServerCapabilities()?.tools ? await client.listTools() : {};
  return tools
    .filter(({ name }) => entry.allows(name))
    .map((tool) => ({ server, tool, needsConfirming: !isGuarded && !tool.annotations?.readOnlyHint }));
}

function leaveOut(error: unknown): ServerTool[] {
  tell(`Going on without a server. ${redact(messageOf(error))}`);
  return [];
}

function functionName({ server, tool }: ServerTool, all: ServerTool[]): string {
  const isShared = all.some((other) => other.tool.name === tool.name && other.server !== server);
  const name = isShared ? `${server}__${tool.name}` : tool.name;
  return FUNCTION_NAME.test(name) ? name : `${name.replace(/[^\w-]/g, '_').slice(0, 55)}_${digest(name).slice(0, 8)}`;
}

/** The tools of all the servers, as functions that a model can call. */
export class Toolbox {
  readonly #clients: Clients;
  readonly #serverTools: Map<string, ServerTool>;

  private constructor(clients: Clients, serverTools: ServerTool[]) {
    this.#clients = clients;
    this.#serverTools = new Map(serverTools.map((serverTool) => [functionName(serverTool, serverTools), serverTool]));
  }

  /** A server that does not start is named and left out. */
  static async open(clients: Clients, servers: string[]): Promise<Toolbox> {
    const listTools = (server: string): Promise<ServerTool[]> =>
      clients.use(server, (client) => listServerTools(client, server, clients.servers.entry(server))).catch(leaveOut);
    return new Toolbox(clients, (await Promise.all(servers.map(listTools))).flat());
  }

  get functions(): ChatCompletionFunctionTool[] {
    return [...this.#serverTools].map(([name, { tool }]) => ({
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
    const serverTool = this.#serverTools.get(name);
    if (!serverTool) throw new Error(`There is no function ${name}.`);
    const input = parseJson(argumentsText || '{}', 'The arguments');
    if (!isTable(input)) throw new Error('The arguments must be a JSON object.');
    tell(`[${serverTool.server}] ${serverTool.tool.name} ${JSON.stringify(input)}`);
    if (serverTool.needsConfirming && !(hasPerson() && (await confirm('This tool may change something. Run it?')))) {
      tell('Not run: a person at a terminal must approve it.');
      throw new Error('Not run: no person approved it.');
    }
    const result = await this.#clients.use(serverTool.server, (client) =>
      client.callTool({ name: serverTool.tool.name, arguments: input }, PATIENT),
    );
    return `${result.isError ? 'Error: ' : ''}${resultText(result)}`;
  }
}
