import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** A TCP proxy on loopback that puts the server at `url` one `roundTripMs` away. */
export async function slowLink(url: string, roundTripMs: number) {
  const { hostname, port } = new URL(url);
  const sockets = new Set<Socket>();
  const link = { url, requests: 0, wakeMs: 0, sockets, cut, close: () => (cut(), server.close()) };

  function cut() {
    for (const socket of sockets) socket.destroy();
  }

  function forward(from: Socket, to: Socket) {
    sockets.add(from.setNoDelay());
    from.on('data', (data) => setTimeout(() => to.write(data), roundTripMs / 2));
    from.on('close', () => (sockets.delete(from), setTimeout(() => to.end(), roundTripMs / 2)));
    from.on('error', () => {});
  }

  const server = createServer((client) => {
    const upstream = connect(Number(port || 5432), hostname);
    client.on('data', () => link.requests++);
    forward(client, upstream);
    forward(upstream, client);
    client.pause();
    setTimeout(() => ((link.wakeMs = 0), client.resume()), link.wakeMs);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  link.url = Object.assign(new URL(url), { host }).href;
  return link;
}
