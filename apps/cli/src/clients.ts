import type { Client } from '@modelcontextprotocol/client';
import { ServerList } from './config/servers.ts';

/** One client for each server, connected on first use. */
export class Clients {
  readonly servers: ServerList;
  readonly #trace: boolean;
  readonly #clients = new Map<string, Promise<Client>>();

  constructor(servers: ServerList, trace: boolean) {
    this.servers = servers;
    this.#trace = trace;
  }

  async get(name: string): Promise<Client> {
    const entry = this.servers.entry(name);
    // The SDK is loaded only by the commands that talk to a server.
    const client =
      this.#clients.get(name) ?? import('./connect.ts').then(({ connect }) => connect(name, entry, this.#trace));
    this.#clients.set(name, client);
    return client;
  }

  async close(): Promise<void> {
    await Promise.allSettled(
      [...this.#clients.values()].map(async (client) => (await import('./connect.ts')).disconnect(await client)),
    );
  }
}

/** Long enough for a person to read a preview. */
export const PATIENT = { timeout: 15 * 60_000 };

export async function withClients<Result>(
  { config, trace }: { config?: string; trace: boolean },
  use: (clients: Clients) => Promise<Result>,
): Promise<Result> {
  const clients = new Clients(new ServerList(config), trace);
  return use(clients).finally(() => clients.close());
}
