import { RESTJSONErrorCodes as Codes } from 'discord-api-types/v10';
import { DiscordAPIError, HTTPError, type DiscordErrorData } from 'discord.js';
import type { Logger } from 'pino';
import type { Clock } from '../clock.ts';
import { BlockError, LimitError } from './api-error.ts';

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 60_000;
/** The firewall also turns single requests away, so it takes this many routes in a row to show a block. */
const ROUTES_IN_A_BLOCK = 3;
const ADVICE =
  'This happens when an address makes too many bad requests, and on shared hosting those may be a neighbour’s. Restarting does not help. If it keeps happening, move to an address of your own, or set HTTPS_PROXY.';

/** The ever wider sets of calls that one call belongs to. */
export interface Lanes {
  /** The same call for the same channel, server or interaction. It may hold a token. */
  route: string;
  /** Such as `POST /webhooks`, which is every follow-up. */
  kind: string;
  /** The calls that a global limit stops along with this one. */
  global: string;
}

export interface Failure {
  status: number;
  headers: Record<string, unknown>;
  body: Partial<DiscordErrorData> & { retry_after?: number; global?: boolean };
}

interface Block {
  error: BlockError;
  pauseMs: number;
  until: number;
}

/**
 * Remembers what Discord has told the bot to stop sending, since calling regardless gets an address
 * banned. A rate limit holds up its own route, and a block by the firewall one kind of call.
 */
export class Holds {
  readonly #clock: Clock;
  readonly #log: Logger | undefined;
  readonly #limitedUntil = new Map<string, number>();
  readonly #blocks = new Map<string, Block>();
  /** For each kind of call, the routes that the firewall has turned away since one got through. */
  readonly #turnedAway = new Map<string, Set<string>>();

  constructor(clock: Clock, log?: Logger) {
    this.#clock = clock;
    this.#log = log;
  }

  get isBlocked(): boolean {
    return [...this.#blocks.values()].some(({ until }) => this.#clock.now() < until);
  }

  /** Throws if the call may not be sent. Otherwise gives the block, if any, that it will put to the test. */
  admit({ route, kind, global }: Lanes): Block | undefined {
    const now = this.#clock.now();
    const until = Math.max(this.#limitedUntil.get(route) ?? 0, this.#limitedUntil.get(global) ?? 0);
    if (now < until) throw new LimitError(until - now);
    const block = this.#blocks.get(kind);
    if (block && now < block.until) throw block.error;
    if (block) block.until = now + FIRST_PAUSE_MS;
    return block;
  }

  /** Notes that a call got past the firewall. */
  pass({ kind }: Lanes, tested: Block | undefined): void {
    this.#turnedAway.delete(kind);
    if (!tested || tested !== this.#blocks.get(kind)) return;
    this.#blocks.delete(kind);
    this.#log?.info(`Discord’s block on ${kind} is over, and sending has resumed.`);
  }

  /** Notes what a failed call shows, and gives the error for it. */
  fail(lanes: Lanes, tested: Block | undefined, { status, headers, body }: Failure): Error {
    const { route, kind } = lanes;
    const waitMs = 1000 * Math.max(Number(headers['retry-after']) || 0, body.retry_after ?? 0);
    const code = body.code ?? 0;
    const isDiscords =
      (code !== 0 && code !== Codes.CloudflareIsBlockingYourRequest.valueOf()) ||
      (status === 429 &&
        ('x-ratelimit-scope' in headers || 'x-ratelimit-bucket' in headers || 'global' in body));

    if (!isDiscords && (status === 403 || status === 429)) {
      const routes = (this.#turnedAway.get(kind) ?? new Set<string>()).add(route);
      this.#turnedAway.set(kind, routes);
      return tested || status === 429 || waitMs > 0 || routes.size >= ROUTES_IN_A_BLOCK
        ? this.#block(kind, tested, status, waitMs)
        : new HTTPError(status, 'Discord’s firewall turned a call away.', '', kind, {});
    }
    const message = body.message ?? `Discord answered with status ${status}.`;
    if (status >= 500) return new HTTPError(status, message, '', kind, {});
    this.pass(lanes, tested);
    if (status !== 429)
      return new DiscordAPIError({ ...body, code, message }, code, status, '', kind, {});
    const isGlobal = body.global === true || 'x-ratelimit-global' in headers;
    return this.#limit(isGlobal ? lanes.global : route, kind, waitMs || FIRST_PAUSE_MS);
  }

  #limit(lane: string, kind: string, waitMs: number): LimitError {
    const error = new LimitError(waitMs, true);
    const until = this.#clock.now() + waitMs;
    const earlier = this.#limitedUntil.get(lane);
    if (earlier === undefined) this.#log?.warn(`${kind} met a rate limit. ${error.message}`);
    else if (until < earlier) return error;
    this.#limitedUntil.set(lane, until);
    setTimeout(() => {
      if (this.#limitedUntil.get(lane) === until) this.#limitedUntil.delete(lane);
    }, waitMs).unref();
    return error;
  }

  #block(kind: string, tested: Block | undefined, status: number, waitMs: number): BlockError {
    this.#turnedAway.delete(kind);
    const current = this.#blocks.get(kind);
    // A call that was already on its way when the pause began brings no news.
    if (current && current !== tested) return current.error;
    const length = waitMs ? `for ${Math.ceil(waitMs / 1000)} s` : 'for now';
    const error = new BlockError(
      `Discord is blocking this host’s address ${length} (status ${status} on ${kind}). ${ADVICE}`,
    );
    if (!current) this.#log?.error(`${error.message} Sending is paused, and resumes by itself.`);
    const pauseMs = current ? Math.min(2 * current.pauseMs, LONGEST_PAUSE_MS) : FIRST_PAUSE_MS;
    const until = this.#clock.now() + Math.max(pauseMs, waitMs);
    this.#blocks.set(kind, { error, pauseMs, until });
    return error;
  }
}
