import { setTimeout as delay } from 'node:timers/promises';
import { Routes } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { reasonOf } from '../host-error.ts';
import type { LiveSettings } from '../settings.ts';
import { BlockError, RateLimitError, isRejected } from './api-error.ts';
import type { Connection, Method, Upload } from './connection.ts';
import { withRetries } from './retry.ts';

const CALLS_PER_SECOND = 50;
/** A little over a second, because calls take unequal times to arrive. */
const WINDOW_MS = 1100;
/** A player is waiting for the DM, and can play in a private reply instead. */
const PATIENCE_MS = 5000;
const EVERY_ROUTE = '*';
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 30_000;

export type BotCaller = Pick<BotApi, 'call'>;

/**
 * Calls made with the bot's token. discord.js's REST would send those of one route in single file,
 * and would wait out any limit in silence.
 */
export class BotApi {
  readonly #connection: Connection;
  readonly #botToken: string;
  /** When each of the calls that a window allows can next be made, the soonest first. */
  readonly #turns: number[];
  readonly #limitedUntil = new Map<string, number>();

  constructor(connection: Connection, { token, shards }: LiveSettings) {
    this.#connection = connection;
    this.#botToken = token;
    // The processes of one bot share its global limit.
    const share = shards ? shards.ids.length / shards.count : 1;
    this.#turns = Array<number>(Math.max(1, Math.floor(CALLS_PER_SECOND * share))).fill(0);
  }

  /** Resolves to the reply. A POST may be sent twice, so a new message needs a nonce. */
  call(method: Method, route: string, json?: object, files?: Upload[]): Promise<unknown> {
    const call = { method, route, json, files, botToken: this.#botToken, wantsReply: true };
    return withRetries({ isRepeatable: true, patienceMs: PATIENCE_MS }, async () => {
      if (!this.#connection.block.isOn) await this.#takeTurn(route);
      return this.#connection.send(call).catch((error: unknown) => {
        if (error instanceof RateLimitError)
          this.#noteLimit(error.isGlobal ? EVERY_ROUTE : route, error.waitMs);
        throw error;
      });
    });
  }

  /** Asking is also what ends a block on a bot that has nothing else to send. */
  async isBlocked(): Promise<boolean> {
    const { block } = this.#connection;
    if (block.isOn) await this.call('GET', Routes.user()).catch(() => {});
    return block.isOn;
  }

  async #takeTurn(route: string): Promise<void> {
    await waitUntil(
      Math.max(...[route, EVERY_ROUTE].map((key) => this.#limitedUntil.get(key) ?? 0)),
    );
    const turn = Math.max(performance.now(), this.#turns[0] ?? 0);
    const waiting = waitUntil(turn);
    this.#turns.shift();
    this.#turns.push(turn + WINDOW_MS);
    await waiting;
  }

  #noteLimit(route: string, waitMs: number): void {
    const now = performance.now();
    for (const [key, until] of this.#limitedUntil) if (until <= now) this.#limitedUntil.delete(key);
    this.#limitedUntil.set(route, now + waitMs);
  }
}

/** Throws at once if that is too far off. */
function waitUntil(time: number): Promise<void> {
  const waitMs = time - performance.now();
  if (waitMs > PATIENCE_MS) throw new RateLimitError(waitMs, false);
  return waitMs > 0 ? delay(waitMs) : Promise.resolve();
}

/** For the calls of a start, which wait for as long as the network or Discord takes to come up. */
export function patiently(api: BotCaller, log: Logger): BotCaller {
  return {
    async call(...request) {
      let hasWarned = false;
      for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
        try {
          return await api.call(...request);
        } catch (error) {
          if (isRejected(error)) throw error;
          if (!hasWarned && !(error instanceof BlockError)) {
            hasWarned = true;
            log.warn(`${explainFault(error)} The bot keeps trying.`);
          }
        }
        await delay(pauseMs);
      }
    },
  };
}

export function explainFault(error: unknown): string {
  if (error instanceof BlockError) return error.message;
  if (error instanceof RateLimitError)
    return `Discord asks for a wait of ${Math.ceil(error.waitMs / 1000)} s (${reasonOf(error)}).`;
  return `Could not reach Discord (${reasonOf(error)}). Check the network, and HTTPS_PROXY and DISCORD_API_URL if they are set.`;
}
