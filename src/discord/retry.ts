import { setTimeout as delay } from 'node:timers/promises';
import { BlockError, RateLimitError, isRejected } from './api-error.ts';

const BACKOFF_MS = [20, 100];

interface Policy {
  isRepeatable: boolean;
  /** No retry starts later than this after the first try. */
  patienceMs: number;
}

/**
 * Tries again after a fault on the way or a short rate limit. `attempt` is
 * told whether an earlier try may have arrived, in which case only a repeatable call is made again.
 */
export async function withRetries(
  { isRepeatable, patienceMs }: Policy,
  attempt: (mayHaveArrived: boolean) => Promise<unknown>,
): Promise<unknown> {
  const deadline = performance.now() + patienceMs;
  let mayHaveArrived = false;
  for (let retry = 0; ; retry++) {
    try {
      return await attempt(mayHaveArrived);
    } catch (error) {
      const backoffMs = BACKOFF_MS[retry];
      if (backoffMs === undefined || error instanceof BlockError || isRejected(error)) throw error;
      mayHaveArrived ||= !(error instanceof RateLimitError || failedToConnect(error));
      const waitMs = error instanceof RateLimitError ? error.waitMs : backoffMs;
      if ((mayHaveArrived && !isRepeatable) || performance.now() + waitMs > deadline) throw error;
      await delay(waitMs);
    }
  }
}

function failedToConnect(error: unknown): boolean {
  const { code = '' } = error as NodeJS.ErrnoException;
  return ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN'].includes(code);
}
