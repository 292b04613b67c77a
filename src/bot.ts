import type { Logger } from 'pino';
import type { Clock } from './clock.ts';
import { fetchApplication, registerCommands, type Application } from './discord/application.ts';
import { makeBotRest } from './discord/bot-api.ts';
import { makeGateway } from './discord/gateway.ts';
import { InteractionApi } from './discord/interaction-api.ts';
import { makeEditMessage, makeSendDm } from './discord/outbound.ts';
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
  const botRest = makeBotRest(settings);
  const api = new InteractionApi(settings.apiUrl);
  const application = await fetchApplication(botRest);

  const commands = new Map(list.map((command) => [command.name, command]));
  const services: Services = {
    store,
    clock,
    log,
    sendDm: makeSendDm(botRest, settings.token, log),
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
  const gateway = makeGateway(settings, log, (interaction) => router.receive(interaction));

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
    const hasChanged = await registerCommands(botRest, application, list).catch(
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
    await api.close();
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
    load: () => ({ interactions: router.count, playbacks: projector.count }),
    lost: gateway.lost,
    stop,
  };
}
