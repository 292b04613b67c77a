import type { Logger } from 'pino';
import type { Clock } from '../clock.ts';
import { BlockError } from './api-error.ts';

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 60_000;
const ADVICE =
  'This happens when an address makes too many bad requests, and on shared hosting those may be a neighbour’s. Restarting does not help. If it keeps happening, move to an address of your own, or set HTTPS_PROXY.';

/**
 * Discord's firewall can shut a host's address out, for seconds or for a day. Calling into a block
 * prolongs it, so nothing is sent until a pause is over, and then one call goes to see.
 */
export class Block {
  readonly #clock: Clock;
  readonly #log: Logger | undefined;
  #current: { error: BlockError; pauseMs: number; pausedUntil: number } | undefined;
  /** Counts changes, so that the late answer to a call from before one is not taken for news. */
  #era = 0;

  constructor(clock: Clock, log?: Logger) {
    this.#clock = clock;
    this.#log = log;
  }

  get isOn(): boolean {
    return this.#current !== undefined;
  }

  /** Throws if a call may not be sent now. Otherwise its ticket is for `meet` or `pass`. */
  admit(): number {
    const current = this.#current;
    if (current) {
      const now = this.#clock.now();
      if (now < current.pausedUntil) throw current.error;
      current.pausedUntil = now + FIRST_PAUSE_MS;
    }
    return this.#era;
  }

  /** Notes that a call was blocked, and gives the error for it. */
  meet(ticket: number, status: number, retryAfterMs: number): BlockError {
    const previous = this.#current;
    const length = retryAfterMs ? `for ${Math.ceil(retryAfterMs / 1000)} s` : 'for now';
    const error = new BlockError(
      `Discord is blocking this host’s address ${length} (status ${status}). ${ADVICE}`,
    );
    if (ticket !== this.#era) return error;
    if (!previous) this.#log?.error(`${error.message} Sending is paused, and resumes by itself.`);
    const pauseMs = previous ? Math.min(2 * previous.pauseMs, LONGEST_PAUSE_MS) : FIRST_PAUSE_MS;
    const pausedUntil = this.#clock.now() + Math.max(pauseMs, retryAfterMs);
    this.#current = { error, pauseMs, pausedUntil };
    this.#era++;
    return error;
  }

  /** Notes that a call got through. */
  pass(ticket: number): void {
    if (!this.#current || ticket !== this.#era) return;
    this.#current = undefined;
    this.#era++;
    this.#log?.info('Discord’s block is over, and sending has resumed.');
  }
}
