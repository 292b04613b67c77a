import https from 'node:https';
import { getProxyForUrl } from 'proxy-from-env';

/** The proxy for an address, unless NO_PROXY exempts it. The playground, on plain HTTP, has none. */
export function proxyFor(url: string, proxyUrl: string | undefined): string | undefined {
  return url.startsWith('https:') && getProxyForUrl(url) ? proxyUrl : undefined;
}

/**
 * `ws` takes a proxy as an agent, but discord.js has no way to hand it one, and `ws` does not use
 * Node's global agent. So the agent is added to the request that opens the socket.
 */
export async function proxyWebSockets(proxyUrl: string): Promise<void> {
  const { HttpsProxyAgent } = await import('https-proxy-agent');
  const agent = new HttpsProxyAgent(proxyUrl);
  const { request } = https;
  https.request = ((options: https.RequestOptions, ...rest: []) => {
    const { host, port, headers = {} } = options;
    const isProxied =
      'Sec-WebSocket-Key' in headers && proxyFor(`https://${host}:${port}`, proxyUrl);
    return request(isProxied ? { ...options, agent } : options, ...rest);
  }) as typeof request;
}
