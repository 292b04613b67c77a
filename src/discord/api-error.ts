import { DiscordAPIError, HTTPError } from 'discord.js';

/** A call met one of Discord's rate limits, or was not sent because of one. */
export class LimitError extends Error {
  override name = 'LimitError';
  readonly waitMs: number;
  readonly wasSent: boolean;

  constructor(waitMs: number, wasSent: boolean) {
    super(`Discord asks for a wait of ${Math.ceil(waitMs / 1000)} s.`);
    this.waitMs = waitMs;
    this.wasSent = wasSent;
  }
}

/** A call met a block by Discord's firewall, or was not sent because of one. */
export class BlockError extends Error {
  override name = 'BlockError';
}

/** Whether Discord itself has said no, which is the only proof that a message is out of reach. */
export function isRejection(error: unknown): error is DiscordAPIError {
  return error instanceof DiscordAPIError && error.code !== 0;
}

export function hasCode(error: unknown, ...codes: number[]): boolean {
  return isRejection(error) && codes.includes(Number(error.code));
}

export function isServerError(error: unknown): boolean {
  return error instanceof HTTPError && error.status >= 500;
}
