import {
  GatewayCloseCodes,
  GatewayDispatchEvents,
  Routes,
  type APIInteraction,
} from 'discord-api-types/v10';
import { Client, Events, SimpleShardingStrategy, Status } from 'discord.js';
import type { Logger } from 'pino';
import { Response } from 'undici';
import { HostError, reasonOf } from '../host-error.ts';
import type { LiveSettings } from '../settings.ts';
import { WRONG_TOKEN } from './application.ts';
import type { BotCaller } from './bot-api.ts';
import { proxyWebSockets } from './proxy.ts';

const ADVICE: Partial<Record<GatewayCloseCodes, string>> = {
  [GatewayCloseCodes.AuthenticationFailed]: WRONG_TOKEN,
  [GatewayCloseCodes.InvalidShard]: 'Check SHARD_COUNT and SHARD_IDS.',
  [GatewayCloseCodes.ShardingRequired]: 'Raise SHARD_COUNT, or leave it unset.',
};

type Actions = { InteractionCreate: { handle(): void } };

export interface Gateway {
  /** Resolves when every shard is ready. */
  connect(): Promise<void>;
  isConnected(): boolean;
  /** Resolves, with the cause, if Discord closes the connection for good. */
  lost: Promise<HostError>;
  close(): Promise<void>;
}

/** A shard whose first try fails goes on trying, unless the client hears of it and gives up. */
class PatientStrategy extends SimpleShardingStrategy {
  override connect(): Promise<void> {
    return super.connect().catch(() => {});
  }
}

export function makeGateway(
  settings: LiveSettings,
  api: BotCaller,
  log: Logger,
  receive: (interaction: APIInteraction) => void,
): Gateway {
  const client = new Client({
    intents: [],
    shards: settings.shards?.ids ?? 'auto',
    shardCount: settings.shards?.count ?? 1,
    // The client's only call is for the gateway's address, and it too must heed a block.
    rest: { makeRequest: async () => Response.json(await api.call('GET', Routes.gatewayBot())) },
    ws: { buildStrategy: (manager) => new PatientStrategy(manager) },
  });
  // The raw event has all that is needed, and is not held back until every shard is ready.
  client.ws.on(GatewayDispatchEvents.InteractionCreate, receive);
  // discord.js would still build and cache a user, a message and its components for every press.
  (client['actions'] as Actions).InteractionCreate.handle = () => {};
  client.on(Events.Error, (error) =>
    log.error({ err: error }, 'The Discord client reported an error.'),
  );
  const stopLogging = logOutages(client, log);

  const lost = new Promise<HostError>((resolve) => {
    client.on(Events.ShardDisconnect, ({ code }: { code: GatewayCloseCodes }) => {
      const advice = ADVICE[code] ?? 'Upgrade Jeep Sheep, then start it again.';
      resolve(
        new HostError(
          `Discord closed the gateway with ${code} (${GatewayCloseCodes[code]}). ${advice}`,
        ),
      );
    });
  });

  return {
    lost,
    async connect() {
      if (settings.proxyUrl) await proxyWebSockets(settings.proxyUrl);
      const ready = new Promise<void>((resolve) =>
        client.once(Events.ClientReady, () => resolve()),
      );
      const loggedIn = client.login(settings.token).then(
        () => ready,
        (error: unknown) =>
          new HostError(
            `Could not connect to Discord's gateway (${reasonOf(error)}). Run "jeepsheep doctor".`,
          ),
      );
      const failure = await Promise.race([lost, loggedIn]);
      if (failure) throw failure;
    },
    isConnected: () =>
      client.isReady() && client.ws.shards.every(({ status }) => status === Status.Ready),
    async close() {
      client.ws.off(GatewayDispatchEvents.InteractionCreate, receive);
      stopLogging();
      await client.destroy();
    },
  };
}

/** Logs the start and the end of each outage, though a shard tries again twice a second. */
function logOutages(client: Client, log: Logger): () => void {
  const down = new Set<number>();
  function onDown(shard: number, error?: Error): void {
    if (down.has(shard)) return;
    down.add(shard);
    log.warn({ shard, reason: error && reasonOf(error) }, 'The gateway is down. Reconnecting.');
  }
  function onUp(shard: number): void {
    if (down.delete(shard)) log.info({ shard }, 'The gateway has resumed.');
  }
  client.on(Events.ShardReconnecting, onDown);
  client.on(Events.ShardError, (error, shard) => onDown(shard, error));
  client.on(Events.ShardResume, onUp).on(Events.ShardReady, onUp);
  return () => void client.off(Events.ShardReconnecting, onDown);
}
