import type { Logger } from 'pino';
import type { Clock } from './clock.ts';
import { fetchApplication, registerCommands, type Application } from './discord/application.ts';
import { patiently } from './discord/bot-api.ts';
import { makeClients } from './discord/clients.ts';
import { makeSendDm } from './discord/dms.ts';
import { makeGateway } from './discord/gateway.ts';
import { makeEditMessage, messageBody } from './discord/outbound.ts';
import { Router, type RouterParts } from './discord/router.ts';
import { HostError, reasonOf } from './host-error.ts';
import type { Command, Services } from './play/command.ts';
import { Projector } from './play/projector.ts';
import type { LiveSettings } from './settings.ts';
import type { Playback } from './play/records.ts';
import type { Store } from './store/store.ts';

/** Finds playbacks that a process left behind after this one started, as in an overlapping deploy. */
const RESUME_EVERY_MS = 30_000;

export interface BotParts {
  settings: LiveSettings;
  commands: Command[];
  store: Store;
  clock: Clock;
  log: Logger;
  observe?: RouterParts['observe'];
}

export interface Bot {
  application: Application;
  isConnected(): boolean;
  isBlocked(): Promise<boolean>;
  load(): { interactions: number; playbacks: number };
  /** Resolves, with the cause, if Discord closes the connection for good. */
  lost: Promise<HostError>;
  /** Takes no more moves, and finishes those in hand. */
  stop(): Promise<void>;
}

export async function startBot({
  settings,
  commands: list,
  store,
  clock,
  log,
  observe,
}: BotParts): Promise<Bot> {
  const { shards } = settings;
  const clients = makeClients(settings, clock, log);
  const { api, botApi } = clients;
  const startApi = patiently(botApi, log);
  const application = await fetchApplication(startApi);
  const sendDm = makeSendDm(botApi, log);

  const commands = new Map(list.map((command) => [command.name, command]));
  const services: Services = {
    store,
    clock,
    log,
    sendDm: (player, message, nonce) => sendDm(player, messageBody(message), nonce),
  };
  const projector = new Projector(services, makeEditMessage(api, application.id, log));
  const router = new Router({
    commands,
    services,
    projector,
    api,
    homeShard: shards?.ids[0] ?? 0,
    observe,
  });
  const gateway = makeGateway(settings, startApi, log, (interaction) =>
    router.receive(interaction),
  );

  const isOurs = ({ shard }: Playback): boolean =>
    !shards || shards.ids.includes(shard % shards.count);
  let resuming: Promise<void> | undefined;
  let cancelResume: () => void;
  function keepResuming(): void {
    cancelResume = clock.after(RESUME_EVERY_MS, keepResuming);
    resuming ??= projector
      .resume(commands, isOurs)
      .catch((error: unknown) => log.error({ err: error }, 'Playbacks could not be listed.'))
      .finally(() => (resuming = undefined));
  }

  async function register(): Promise<void> {
    const hasChanged = await registerCommands(startApi, application, list).catch(
      (error: unknown) => {
        throw new HostError(
          `Could not register the commands (${reasonOf(error)}). Run "jeepsheep doctor".`,
        );
      },
    );
    if (hasChanged) log.info(`Registered ${list.length} commands.`);
  }

  async function stop(): Promise<void> {
    cancelResume();
    await Promise.all([gateway.close(), router.drain(), projector.stop(), resuming]);
    await clients.close();
  }

  keepResuming();
  try {
    await register();
    await Promise.all([gateway.connect(), resuming]);
  } catch (error) {
    await stop();
    throw error;
  }
  return {
    application,
    isConnected: () => gateway.isConnected(),
    isBlocked: () => botApi.isBlocked(),
    load: () => ({ interactions: router.count, playbacks: projector.count }),
    lost: gateway.lost,
    stop,
  };
}
