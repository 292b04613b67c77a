import { REST, type InternalRequest, type RequestData, type RouteLike } from 'discord.js';
import { Response, type ResponseInit } from 'undici';
import type { LiveSettings } from '../settings.ts';
import { LimitError } from './api-error.ts';
import type { Call, Send } from './holds.ts';
import { withRetries } from './retry.ts';

const CALLS_PER_SECOND = 50;
const POLICY = { patienceMs: 5000, isRepeatable: true, waitsWhenHeld: true };

type Options = Pick<RequestData, 'files' | 'reason' | 'signal'>;
export interface BotCaller {
  /** Resolves to the reply. A POST may be sent twice, so a new message needs a nonce. */
  call(method: Call['method'], route: RouteLike, body?: object, more?: Options): Promise<unknown>;
}
export type BotApi = BotCaller & { rest: REST };

/** Calls made with the bot's token. discord.js queues them by bucket, within the global limit. */
export function makeBotApi(send: Send, { token, shards }: LiveSettings): BotApi {
  // The processes of one bot share its global limit.
  const share = shards ? shards.ids.length / shards.count : 1;
  const rest = new REST({
    globalRequestsPerSecond: Math.max(1, Math.floor(CALLS_PER_SECOND * share)),
    rejectOnRateLimit({ timeToReset }) {
      if (timeToReset > POLICY.patienceMs) throw new LimitError(timeToReset, false);
      return false;
    },
    retries: 0,
    // Only successes go back to discord.js, which would repeat a blocked call at once and without
    // end, and would forget the token at any 401.
    async makeRequest(url, call) {
      const { text, ...head } = await send(url.replace(/^.*?\/v\d+/, ''), call as Call);
      return new Response(text || null, head as ResponseInit);
    },
  }).setToken(token);
  return {
    rest,
    call: (method, fullRoute, body, more) =>
      withRetries(POLICY, () =>
        rest.request({ method, fullRoute, body, ...more } as InternalRequest),
      ),
  };
}
