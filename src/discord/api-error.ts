export const RATE_LIMITED = 429;

export interface ErrorBody {
  code?: number;
  message?: string;
}

/** Discord's answer to a call that failed. Unlike discord.js's errors, it holds no token. */
export class ApiError extends Error {
  override name = 'ApiError';
  readonly status: number;
  /** Discord's own error code. An answer from anything in front of Discord has none. */
  readonly code: number | undefined;

  constructor(status: number, { code, message }: ErrorBody) {
    super(message ?? `Discord answered with status ${status}.`);
    this.status = status;
    this.code = code || undefined;
  }
}

export class RateLimitError extends ApiError {
  readonly waitMs: number;
  readonly isGlobal: boolean;

  constructor(waitMs: number, isGlobal: boolean, body: ErrorBody = {}) {
    super(RATE_LIMITED, { message: 'Discord’s rate limit is reached.', ...body });
    this.waitMs = waitMs;
    this.isGlobal = isGlobal;
  }
}

/** The call met a block, or was not sent because of one. The block itself is already logged. */
export class BlockError extends Error {
  override name = 'BlockError';
}

/** Whether the request itself was turned down. Repeating those gets a host's address banned. */
export function isRejected(error: unknown): error is ApiError {
  return error instanceof ApiError && error.status < 500 && error.status !== RATE_LIMITED;
}

/** Whether Discord itself has said no, which is the only proof that a message is out of reach. */
export function isRefusal(error: unknown): boolean {
  return isRejected(error) && error.code !== undefined;
}

export function hasCode(error: unknown, ...codes: number[]): boolean {
  return error instanceof ApiError && codes.includes(error.code ?? 0);
}
