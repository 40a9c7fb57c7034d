import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

export interface Link {
  port: number;
  /** How many times a client has spoken after hearing from the server. */
  roundTrips: number;
  close(): void;
}

/** A loopback relay to a loopback port, which counts round trips and can make each take longer. */
export async function startLink(target: number, roundTripMs = 0): Promise<Link> {
  const sockets = new Set<Socket>();
  const later = (work: () => unknown): unknown => (roundTripMs ? setTimeout(work, roundTripMs / 2) : work());
  const relay = (from: Socket, to: Socket, onData: () => void): void => {
    sockets.add(from.setNoDelay());
    from.on('data', onData).on('data', (chunk) => later(() => to.write(chunk)));
    from.on('error', () => {}).on('close', () => later(() => to.end()));
  };
  const server = createServer((client) => {
    const upstream = connect(target, '127.0.0.1');
    let isClientsTurn = true;
    relay(upstream, client, () => (isClientsTurn = true));
    relay(client, upstream, () => {
      if (isClientsTurn) link.roundTrips += 1;
      isClientsTurn = false;
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const link: Link = {
    port: (server.address() as AddressInfo).port,
    roundTrips: 0,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
  return link;
}
