import { APIVersion, RESTJSONErrorCodes } from 'discord-api-types/v10';
import { DefaultRestOptions, DefaultUserAgent } from 'discord.js';
import { FormData, Pool, ProxyAgent, util, type Dispatcher } from 'undici';
import type { Settings } from '../settings.ts';
import { ApiError, RATE_LIMITED, RateLimitError, type ErrorBody } from './api-error.ts';
import type { Block } from './block.ts';
import { exchange, jsonOf } from './exchange.ts';
import { proxyFor } from './proxy.ts';

const FORBIDDEN = 403;
/** No ordinary limit on an interaction, or on the whole bot, lasts longer. */
const LONGEST_LIMIT_MS = 60_000;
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

export interface Call {
  method: Method;
  route: string;
  json?: object;
  files?: Upload[];
  botToken?: string;
  /** Parsing a reply that nobody reads would add to the cost of every press. */
  wantsReply: boolean;
}

/** The one way to Discord's REST API, so that all calls reuse sockets and heed one block. */
export class Connection {
  readonly block: Block;
  readonly #dispatcher: Dispatcher;
  readonly #editDispatcher: Dispatcher;
  readonly #origin: string;
  readonly #basePath: string;

  constructor({ apiUrl = DefaultRestOptions.api, proxyUrl }: Settings, block: Block) {
    const { origin, pathname } = new URL(`${apiUrl}/v${APIVersion}`);
    const proxy = proxyFor(origin, proxyUrl);
    this.block = block;
    const connect = (connections?: number): Dispatcher =>
      proxy
        ? new ProxyAgent({ uri: proxy, connections, ...POOL_OPTIONS })
        : new Pool(origin, { connections, ...POOL_OPTIONS });
    this.#dispatcher = connect();
    this.#editDispatcher = connect(MOST_EDITS_AT_ONCE);
    this.#origin = origin;
    this.#basePath = pathname;
  }

  /** Makes a single try. */
  async send(call: Call): Promise<unknown> {
    const ticket = this.block.admit();
    const dispatcher = call.method === 'PATCH' ? this.#editDispatcher : this.#dispatcher;
    const reply = await exchange(dispatcher, this.#encode(call));
    const { status } = reply;
    if (status < 300) {
      this.block.pass(ticket);
      return call.wantsReply && status !== 204 ? jsonOf(reply) : undefined;
    }

    const headers = util.parseHeaders(reply.rawHeaders);
    const details = ((await jsonOf(reply).catch(() => undefined)) ?? {}) as ErrorBody;
    const retryAfterMs = 1000 * Number(headers['retry-after']) || 0;
    const error =
      status === RATE_LIMITED
        ? new RateLimitError(retryAfterMs || 1000, 'x-ratelimit-global' in headers, details)
        : new ApiError(status, details);
    if (isBlock(error, headers, call)) throw this.block.meet(ticket, status, retryAfterMs);
    if (status < 500) this.block.pass(ticket);
    throw error;
  }

  async close(): Promise<void> {
    await Promise.all([this.#dispatcher.close(), this.#editDispatcher.close()]);
  }

  #encode({ method, route, json, files, botToken }: Call): Dispatcher.DispatchOptions {
    const text = json && JSON.stringify(json);
    const headers: Record<string, string> = { 'user-agent': DefaultUserAgent };
    if (botToken) headers.authorization = `Bot ${botToken}`;
    if (text && !files) headers['content-type'] = 'application/json';
    const body = files ? multipart(text, files) : text;
    return { origin: this.#origin, path: this.#basePath + route, method, headers, body };
  }
}

/** The firewall's answers lack what Discord's own have: an error code, or the name of a limit. */
function isBlock(error: ApiError, headers: object, { botToken }: Call): boolean {
  if (error.code)
    return error.code === RESTJSONErrorCodes.CloudflareIsBlockingYourRequest.valueOf();
  if (!(error instanceof RateLimitError)) return error.status === FORBIDDEN;
  if (!('x-ratelimit-scope' in headers || 'x-ratelimit-bucket' in headers)) return true;
  return error.waitMs > LONGEST_LIMIT_MS && (error.isGlobal || !botToken);
}

function multipart(json: string | undefined, files: Upload[]): FormData {
  const form = new FormData();
  form.append('payload_json', json);
  for (const [index, { name, contentType, data }] of files.entries()) {
    form.append(`files[${index}]`, new Blob([data], { type: contentType }), name);
  }
  return form;
}
