import type { Client } from '@modelcontextprotocol/client';
import { Failure, messageOf, Unavailable } from '@plugboard/core';
import { ServerList } from './config/servers.ts';
import type { Connection } from './connect.ts';

/** One client for each server, connected on first use. */
export class Clients {
  readonly servers: ServerList;
  readonly #trace: boolean;
  readonly #connections = new Map<string, Promise<Connection>>();

  constructor(servers: ServerList, trace: boolean) {
    this.servers = servers;
    this.#trace = trace;
  }

  /** A failure names the server, and if it has stopped, gives its last words. */
  async use<Result>(name: string, work: (client: Client) => Promise<Result>): Promise<Result> {
    const { client, stderr } = await this.#connection(name);
    return work(client).catch((error: unknown) => {
      if (error instanceof Failure) throw error;
      const what = client.transport ? `failed: ${messageOf(error)}` : `stopped before it answered.\n${stderr()}`;
      throw new Unavailable(`${name} ${what}`.trim());
    });
  }

  async close(): Promise<void> {
    await Promise.allSettled(
      [...this.#connections.values()].map(async (opening) =>
        (await import('./connect.ts')).disconnect((await opening).client),
      ),
    );
  }

  #connection(name: string): Promise<Connection> {
    const entry = this.servers.entry(name);
    // The SDK is loaded only by the commands that talk to a server.
    const connection =
      this.#connections.get(name) ?? import('./connect.ts').then(({ connect }) => connect(name, entry, this.#trace));
    this.#connections.set(name, connection);
    return connection;
  }
}

/** Long enough for a person to read a preview. */
export const PATIENT = { timeout: 15 * 60_000 };

/** `use` may reach the servers that are named, or all if none is. */
export async function withClients<Result>(
  names: string[],
  options: { config?: string; host?: string; trace: boolean },
  use: (clients: Clients) => Promise<Result>,
): Promise<Result> {
  const servers = new ServerList(options);
  await servers.requireTrust(names.length > 0 ? names : servers.names);
  const clients = new Clients(servers, options.trace);
  return use(clients).finally(() => clients.close());
}
