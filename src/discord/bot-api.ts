import {
  DefaultRestOptions,
  REST,
  RateLimitError,
  type InternalRequest,
  type RequestData,
  type RouteLike,
} from 'discord.js';
import { Response } from 'undici';
import type { LiveSettings } from '../settings.ts';
import { LimitError } from './api-error.ts';
import type { Call, Connection, Method } from './connection.ts';
import { withRetries } from './retry.ts';

const POLICY = { patienceMs: 5000, isRepeatable: true, joinsQueue: true };

export type BotCaller = Pick<BotApi, 'call'>;

/** Calls made with the bot's token. discord.js queues them by bucket, within the global limit. */
export class BotApi {
  readonly rest: REST;

  constructor(connection: Connection, { token, shards }: LiveSettings) {
    // The processes of one bot share its global limit.
    const share = shards ? shards.ids.length / shards.count : 1;
    this.rest = new REST({
      globalRequestsPerSecond: Math.max(
        1,
        Math.floor(DefaultRestOptions.globalRequestsPerSecond * share),
      ),
      rejectOnRateLimit: ({ timeToReset }) => timeToReset > POLICY.patienceMs,
      // The connection throws at a failure. Left to itself, discord.js would repeat a blocked call
      // at once and without end, and would forget the token at any 401.
      retries: 0,
      api: '',
      async makeRequest(url, call) {
        const { status, headers, text } = await connection.send(
          url.replace(/^\/v\d+/, ''),
          call as Call,
        );
        return new Response(status === 204 ? null : text, {
          status,
          headers: headers as Record<string, string>,
        });
      },
    }).setToken(token);
  }

  /** Resolves to the reply. A POST may be sent twice, so a new message needs a nonce. */
  call(
    method: Method,
    fullRoute: RouteLike,
    body?: object,
    options?: Pick<RequestData, 'files' | 'reason' | 'signal'>,
  ): Promise<unknown> {
    const request = { method, fullRoute, body, ...options } as InternalRequest;
    return withRetries(POLICY, () =>
      this.rest.request(request).catch((error: unknown) => {
        throw error instanceof RateLimitError ? new LimitError(error.timeToReset) : error;
      }),
    );
  }
}
