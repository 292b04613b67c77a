import { STATUS_CODES } from 'node:http';
import { GLOBAL_LIMIT, TOKEN_LIMIT, tooManyRequests } from './rate-limits.ts';
import type { Reply, RequestSummary } from './request.ts';

interface ErrorFault {
  status: number;
  code?: number;
  /** For status 429, or for a block, which without it has no Retry-After header. */
  retryAfterMs?: number;
  /** Which of Discord's limits a 429 is about. By default it is the route's own. */
  scope?: 'user' | 'shared' | 'global';
  /** Replaces the reply's headers. */
  headers?: Record<string, string>;
  /** The `errors` of code 50035. */
  errors?: object;
  /** Makes it a block by Cloudflare, whose body is of this kind and has no Discord code. */
  cloudflare?: 'html' | 'json';
}

export type Fault =
  /** Answers with an error, and does not apply the request. */
  | ErrorFault
  /** Drops the connection, before or after applying the request. */
  | { reset: 'before' | 'after' }
  /** Applies the request at once, and answers this much later in real time. */
  | { delayMs: number }
  /** Applies and answers the request once the promise resolves. */
  | { hold: Promise<void> };

export interface Injection {
  /** Every request, by default. */
  match?: (request: RequestSummary) => boolean;
  /** Once, by default. */
  times?: number;
  fault: Fault;
}

export class Faults {
  readonly #waiting = new Set<Required<Injection>>();

  add({ match = () => true, times = 1, fault }: Injection): () => void {
    const injection = { match, times, fault };
    if (times > 0) this.#waiting.add(injection);
    return () => void this.#waiting.delete(injection);
  }

  /** Uses up the oldest fault that matches. */
  take(request: RequestSummary): Fault | undefined {
    for (const injection of this.#waiting) {
      if (!injection.match(request)) continue;
      if (--injection.times <= 0) this.#waiting.delete(injection);
      return injection.fault;
    }
    return undefined;
  }
}

export function errorReply(fault: ErrorFault, now: number): Reply {
  const reply = fault.cloudflare ? blockReply(fault) : discordReply(fault, now);
  return { ...reply, headers: fault.headers ?? reply.headers };
}

function discordReply(fault: ErrorFault, now: number): Reply {
  const { status, code, errors, retryAfterMs = 50, scope = 'user' } = fault;
  const message = `${status}: ${STATUS_CODES[status]}`;
  if (status !== 429) return { status, code, body: { code: code ?? 0, message, errors } };
  const reply = tooManyRequests(
    scope === 'global' ? GLOBAL_LIMIT : TOKEN_LIMIT,
    now,
    retryAfterMs,
    code,
  );
  return { ...reply, headers: { ...reply.headers, 'x-ratelimit-scope': scope } };
}

function blockReply({ status, cloudflare, retryAfterMs }: ErrorFault): Reply {
  const message = 'You are being blocked from accessing our API temporarily.';
  return {
    status,
    body:
      cloudflare === 'html' ? `<!doctype html><title>Access denied</title>${message}` : { message },
    headers:
      retryAfterMs === undefined ? {} : { 'retry-after': String(Math.ceil(retryAfterMs / 1000)) },
  };
}
