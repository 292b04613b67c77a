import { setTimeout as delay } from 'node:timers/promises';
import {
  CloseCodes,
  SimpleShardingStrategy,
  WebSocketManager,
  WebSocketShardEvents as Events,
  type SessionInfo,
} from '@discordjs/ws';
import {
  GatewayCloseCodes as Close,
  GatewayDispatchEvents,
  type APIInteraction,
  type GatewayIntentBits,
} from 'discord-api-types/v10';
import type { REST } from 'discord.js';
import type { Logger } from 'pino';
import { HostError, reasonOf } from '../host-error.ts';
import type { LiveSettings } from '../settings.ts';
import { WRONG_TOKEN } from './application.ts';
import { proxyWebSockets } from './proxy.ts';
import { patiently } from './retry.ts';

const UPGRADE = 'Upgrade Jeep Sheep, then start it again.';
/** The codes after which a shard does not try again. */
const FINAL: Partial<Record<number, string>> = {
  [Close.AuthenticationFailed]: WRONG_TOKEN,
  [Close.InvalidShard]: 'Check SHARD_COUNT and SHARD_IDS.',
  [Close.ShardingRequired]: 'Raise SHARD_COUNT, or leave it unset.',
  [Close.InvalidAPIVersion]: UPGRADE,
  [Close.InvalidIntents]: UPGRADE,
  [Close.DisallowedIntents]: UPGRADE,
};
const CONNECTION_BROKE = 1006;
/** These codes come from this end of the connection. */
const OWN_REASONS: Partial<Record<number, string>> = {
  [CONNECTION_BROKE]: 'The connection broke',
  [CloseCodes.Resuming]: 'The connection had to be renewed',
};
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 5000;
/** This keeps a shard under 1,000 logins a day, beyond which Discord resets the token. */
const LONGEST_UNWELCOME_PAUSE_MS = 120_000;

export interface Gateway {
  /** Resolves when every shard is ready. */
  connect(): Promise<void>;
  isConnected(): boolean;
  /** Resolves, with the cause, when a connection first fails. */
  faltered: Promise<string>;
  /** Resolves, with the cause, if Discord closes the connection for good. */
  lost: Promise<HostError>;
  close(): Promise<void>;
}

interface Outage {
  failures: number;
  /** Resolves when the shard may try again. */
  pause: Promise<unknown>;
}

/** A shard whose first try fails goes on trying, so that is no reason to give up. */
class PatientStrategy extends SimpleShardingStrategy {
  override connect(): Promise<void> {
    return super.connect().catch(() => {});
  }
}

/** discord.js's gateway, without the `Client` that would build and cache objects for each event. */
export function makeGateway(
  { token, shards, proxyUrl }: LiveSettings,
  rest: REST,
  log: Logger,
  receive: (interaction: APIInteraction) => void,
): Gateway {
  const sessions = new Map<number, SessionInfo | null>();
  const outages = new Map<number, Outage>();
  const errors = new Map<number, string>();
  const up = new Set<number>();
  const closing = new AbortController();
  const { signal } = closing;
  const [ready, faltered, lost] = [later<undefined>(), later<string>(), later<HostError>()];

  const manager = new WebSocketManager({
    token,
    rest,
    intents: 0 as GatewayIntentBits,
    shardIds: shards?.ids ?? null,
    shardCount: shards?.count ?? null,
    buildStrategy: (owner) => new PatientStrategy(owner),
    updateSessionInfo: (shard, session) => void sessions.set(shard, session),
    // A shard asks this before each connection. Unless it is kept waiting here, it tries twice a second.
    async retrieveSessionInfo(shard) {
      await outages.get(shard)?.pause;
      return signal.aborted ? new Promise(() => {}) : (sessions.get(shard) ?? null);
    },
  });
  const lookUp = (): Promise<unknown> =>
    patiently(log, () => manager.fetchGatewayInformation(true), signal);

  async function pause(failures: number, code: number, reason: string): Promise<void> {
    if (failures === 0) return;
    const isBlock = /response: (403|429)/.test(reason);
    const isUnwelcome = isBlock || code !== CONNECTION_BROKE;
    const longestMs = isUnwelcome ? LONGEST_UNWELCOME_PAUSE_MS : LONGEST_PAUSE_MS;
    await delay(Math.min(FIRST_PAUSE_MS * 2 ** failures, longestMs), undefined, { signal });
    // A refused handshake does not show how long a block will last, but this call waits one out.
    if (isBlock) await lookUp();
  }

  function onClosed({ shardId: shard, code }: { shardId: number; code: number }): void {
    if (signal.aborted) return;
    const closure = `Discord closed the gateway with ${code}${code in Close ? ` (${Close[code]})` : ''}`;
    const reason = errors.get(shard) ?? OWN_REASONS[code] ?? closure;
    errors.delete(shard);
    up.delete(shard);
    if (FINAL[code]) return lost.resolve(new HostError(`${closure}. ${FINAL[code]}`));
    faltered.resolve(reason);
    const failures = outages.get(shard)?.failures ?? 0;
    if (failures === 0) log.warn({ shard, code, reason }, 'The gateway is down. Reconnecting.');
    const pausing = pause(failures, code, reason).catch(() => {});
    outages.set(shard, { failures: failures + 1, pause: pausing });
  }

  let shardsWanted = Infinity;
  function onUp({ shardId: shard }: { shardId: number }): void {
    if (outages.delete(shard)) log.info({ shard }, 'The gateway has resumed.');
    if (up.add(shard).size === shardsWanted) ready.resolve(undefined);
  }

  manager.on(Events.Ready, onUp).on(Events.Resumed, onUp).on(Events.Closed, onClosed);
  manager.on(Events.Error, ({ shardId, error }) => void errors.set(shardId, reasonOf(error)));
  manager.on(Events.Dispatch, ({ data }) => {
    if (data.t === GatewayDispatchEvents.InteractionCreate && data.d) receive(data.d);
  });

  async function logIn(): Promise<undefined> {
    if (proxyUrl) await proxyWebSockets(proxyUrl);
    await lookUp();
    shardsWanted = (await manager.getShardIds()).length;
    await manager.connect();
    return ready.promise;
  }

  return {
    faltered: faltered.promise,
    lost: lost.promise,
    async connect() {
      const loggedIn = logIn().catch(
        (error: unknown) =>
          new HostError(`Could not connect to Discord’s gateway (${reasonOf(error)}).`),
      );
      const failure = await Promise.race([lost.promise, loggedIn]);
      if (failure) throw failure;
    },
    isConnected: () => up.size === shardsWanted,
    async close() {
      closing.abort();
      up.clear();
      await manager.destroy();
    },
  };
}

function later<Value>(): { promise: Promise<Value>; resolve(value: Value): void } {
  let resolve!: (value: Value) => void;
  return { promise: new Promise((settle) => (resolve = settle)), resolve };
}
