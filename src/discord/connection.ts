import { DefaultRestOptions } from 'discord.js';
import { Pool, ProxyAgent, type Dispatcher } from 'undici';
import type { Settings } from '../settings.ts';
import type { Failure, Holds, Lanes } from './holds.ts';
import { proxyFor } from './proxy.ts';

const POOL_OPTIONS = {
  headersTimeout: 10_000,
  bodyTimeout: 10_000,
  // A player who thinks should not cost a TLS handshake. Cloudflare hangs up after 400 s.
  keepAliveTimeout: 300_000,
};

/** Edits beyond this many wait their turn, which slows races down and leaves answers alone. */
const MOST_EDITS_AT_ONCE = 512;

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

export interface Upload {
  name: string;
  contentType: string;
  data: Uint8Array | string;
}

export type Call = Pick<Dispatcher.RequestOptions, 'method' | 'headers' | 'body' | 'signal'>;

export interface Reply {
  status: number;
  headers: Dispatcher.ResponseData['headers'];
  text: string;
}

/** The one way to Discord's REST API, so that all calls reuse sockets and heed the same holds. */
export class Connection {
  readonly #holds: Holds;
  readonly #dispatcher: Dispatcher;
  readonly #editDispatcher: Dispatcher;
  readonly #origin: string;
  readonly #basePath: string;

  constructor({ apiUrl = DefaultRestOptions.api, proxyUrl }: Settings, holds: Holds) {
    const { origin, pathname } = new URL(`${apiUrl}/v${DefaultRestOptions.version}`);
    const proxy = proxyFor(origin, proxyUrl);
    const connect = (connections?: number): Dispatcher =>
      proxy
        ? new ProxyAgent({ uri: proxy, connections, ...POOL_OPTIONS })
        : new Pool(origin, { connections, ...POOL_OPTIONS });
    this.#holds = holds;
    this.#dispatcher = connect();
    this.#editDispatcher = connect(MOST_EDITS_AT_ONCE);
    this.#origin = origin;
    this.#basePath = pathname;
  }

  /** Makes a single try, and rejects unless it succeeds. */
  async send(route: string, { method, headers, body, signal }: Call): Promise<Reply> {
    const lanes = lanesOf(method, route);
    const tested = this.#holds.admit(lanes);
    const dispatcher = method === 'PATCH' ? this.#editDispatcher : this.#dispatcher;
    const path = this.#basePath + route;
    const response = await dispatcher.request({
      origin: this.#origin,
      path,
      method,
      headers,
      body,
      signal,
    });
    const reply = {
      status: response.statusCode,
      headers: response.headers,
      // A reply that breaks off has still said how the call went.
      text: await response.body.text().catch(() => ''),
    };
    if (reply.status >= 300)
      throw this.#holds.fail(lanes, tested, { ...reply, body: detailsOf(reply.text) });
    this.#holds.pass(lanes, tested);
    return reply;
  }

  async close(): Promise<void> {
    await Promise.all([this.#dispatcher.close(), this.#editDispatcher.close()]);
  }
}

function lanesOf(method: string, route: string): Lanes {
  const [, resource, owner, ...rest] = route.replace(/\?.*/, '').split('/');
  const kind = `${method} /${resource}`;
  const usesBotToken = resource !== 'interactions' && resource !== 'webhooks';
  return {
    // Discord counts calls about all of a channel's messages, or all of a server's members, together.
    route: [kind, owner, ...rest.filter((part) => !/^\d+$/.test(part))].join('/'),
    kind,
    global: usesBotToken ? 'bot' : kind,
  };
}

/** The firewall's answers may be web pages. */
function detailsOf(text: string): Failure['body'] {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}
