import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request as forward, type IncomingMessage } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { connect, type AddressInfo, type Server, type Socket } from 'node:net';
import { pipeline, type Duplex } from 'node:stream';
import { fileURLToPath } from 'node:url';
import type { StandIn } from '../../src/sandbox/stand-in/index.ts';

const HOST = '127.0.0.1';
const CERTIFICATE = fileURLToPath(new URL('../fixtures/loopback.pem', import.meta.url));

async function listen(server: Server) {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => sockets.add(socket));
  await once(server.listen(0, HOST), 'listening');
  const close = () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  return { port: (server.address() as AddressInfo).port, close };
}

function tunnel(socket: Duplex, port: number) {
  const upstream = connect(port, HOST);
  pipeline(socket, upstream, socket, () => {});
  return upstream;
}

/** Puts TLS in front of a stand-in. Like Cloudflare, it does not say how long it keeps a socket. */
export async function startTlsFront(discord: StandIn) {
  const upstream = Number(new URL(discord.apiUrl).port);
  const pem = readFileSync(CERTIFICATE);
  const server = createTlsServer({ key: pem, cert: pem, keepAliveTimeout: 0 });
  const { port, close } = await listen(server);
  const front = {
    port,
    close,
    env: { DISCORD_API_URL: `https://${HOST}:${port}/api`, NODE_EXTRA_CA_CERTS: CERTIFICATE },
    /** The port that each connection came from. */
    callers: [] as number[],
    isApiUp: true,
    isGatewayUp: true,
    turnedAway: 0,
  };
  Object.assign(discord.gateway, { url: `wss://${HOST}:${port}` });

  function turnAway(socket: Duplex, answer = '') {
    front.turnedAway++;
    socket.on('error', () => {}).end(answer);
  }
  server.on('secureConnection', (socket) => front.callers.push(socket.remotePort!));
  server.on('request', (request, response) => {
    if (!front.isApiUp) return turnAway(request.socket);
    const { method, url: path, headers } = request;
    const onward = forward({ host: HOST, port: upstream, method, path, headers }, (reply) => {
      delete reply.headers['keep-alive'];
      reply.pipe(response.writeHead(reply.statusCode!, reply.headers));
    });
    pipeline(request, onward, () => {});
  });
  server.on('upgrade', ({ url, headers }: IncomingMessage, socket) => {
    if (!front.isGatewayUp) return turnAway(socket, 'HTTP/1.1 503 Service Unavailable\r\n\r\n');
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}`);
    tunnel(socket, upstream).write([`GET ${url} HTTP/1.1`, ...lines, '', ''].join('\r\n'));
  });
  return front;
}

/** An HTTP proxy that leads to one loopback port, and notes each tunnel's request and outgoing port. */
export async function startProxy(onlyPort: number, scheme = 'http') {
  const pem = readFileSync(CERTIFICATE);
  const tunnels: { to?: string; authorization?: string }[] = [];
  const exits: number[] = [];
  const server = scheme === 'https' ? createTlsServer({ key: pem, cert: pem }) : createServer();
  server.on('connect', ({ url, headers }: IncomingMessage, socket) => {
    tunnels.push({ to: url, authorization: headers['proxy-authorization'] });
    if (url !== `${HOST}:${onlyPort}`) return void socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    socket.write('HTTP/1.1 200 Connection established\r\n\r\n');
    const upstream = tunnel(socket, onlyPort).on('connect', () => exits.push(upstream.localPort!));
  });
  return { ...(await listen(server)), tunnels, exits };
}
