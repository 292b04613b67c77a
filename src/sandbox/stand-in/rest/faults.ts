import { STATUS_CODES } from 'node:http';
import { TOKEN_LIMIT, tooManyRequests } from './rate-limits.ts';
import type { Reply, RequestSummary } from './request.ts';

interface ErrorFault {
  status: number;
  code?: number;
  /** For status 429, or for a block, which without it has no Retry-After header. */
  retryAfterMs?: number;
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
  if (fault.cloudflare) return blockReply(fault);
  const { status, code, retryAfterMs = 50 } = fault;
  if (status === 429) return tooManyRequests(TOKEN_LIMIT, now, retryAfterMs, code);
  return { status, code, body: { code: code ?? 0, message: `${status}: ${STATUS_CODES[status]}` } };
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
