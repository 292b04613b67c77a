import http from 'node:http';
import https from 'node:https';
import { isIP, type Socket } from 'node:net';
import { duplexPair, pipeline, type Duplex } from 'node:stream';
import type { ConnectionOptions } from 'node:tls';
import { urlToHttpOptions } from 'node:url';
import { getProxyForUrl } from 'proxy-from-env';
import { buildConnector } from 'undici';

const KEEP_ALIVE_MS = 60_000;

/** The proxy for an address, unless NO_PROXY exempts it. The playground, on plain HTTP, has none. */
export function proxyFor(url: string, proxyUrl: string | undefined): string | undefined {
  return url.startsWith('https:') && getProxyForUrl(url) ? proxyUrl : undefined;
}

/**
 * A stream through the proxy, which can be used before the proxy has answered. Node 26 drops a
 * socket that has unread bytes when a request takes it, and a tunnel that is opened first may
 * already hold the server's reply to the TLS greeting.
 */
function tunnel(proxyUrl: string, address: string): Duplex {
  const { auth, ...proxy } = urlToHttpOptions(new URL(proxyUrl));
  const login = auth && { 'proxy-authorization': `Basic ${Buffer.from(auth).toString('base64')}` };
  const hostname = proxy.hostname ?? '';
  const [near, far] = duplexPair();
  const asking = (proxy.protocol === 'https:' ? https : http).request({
    ...proxy,
    method: 'CONNECT',
    path: address,
    headers: { host: address, ...login },
    // Otherwise the proxy's certificate would be checked against the `host` header.
    servername: isIP(hostname) ? '' : hostname,
    agent: false,
  });
  asking.on('error', (error) => near.destroy(error));
  asking.on('connect', ({ statusCode }, socket) => {
    socket.setKeepAlive(true, KEEP_ALIVE_MS);
    near.on('close', () => socket.destroy());
    if (statusCode === 200) pipeline(far, socket, far, () => near.destroy());
    else near.destroy(new Error(`The proxy answered ${statusCode}`));
  });
  asking.end();
  return near.on('close', () => asking.destroy());
}

/** How undici reaches the API through the proxy. Its own ProxyAgent fails on https://IP in Node 26. */
export function proxyConnector(proxyUrl: string): buildConnector.connector {
  const connect = buildConnector({});
  return (options, done) => {
    const address = `${options.hostname}:${options.port || 443}`;
    connect({ ...options, httpSocket: tunnel(proxyUrl, address) as Socket }, done);
  };
}

/**
 * discord.js has no way to give `ws` a proxy, and `ws` does not use Node's global agent. So the
 * tunnel is added to the request that opens the socket, whose options `ws` passes on to TLS.
 */
export function proxyWebSockets(proxyUrl: string): void {
  const { request } = https;
  https.request = ((options: https.RequestOptions & ConnectionOptions, ...rest: []) => {
    const address = `${options.host}:${options.port}`;
    const isProxied =
      'Sec-WebSocket-Key' in (options.headers ?? {}) && proxyFor(`https://${address}`, proxyUrl);
    return request(
      isProxied ? { ...options, socket: tunnel(proxyUrl, address) } : options,
      ...rest,
    );
  }) as typeof request;
}
