import { type Host, HOSTS } from './table.ts';

const HOSTS_WITH_CLIENTS: Host[] = Object.values(HOSTS);

/** The host that a client's name and version stand for, if we know it. */
export function findHost(client: string | undefined): Host | undefined {
  return client === undefined ? undefined : HOSTS_WITH_CLIENTS.find((host) => host.client?.test(client));
}
