import type { Logger } from 'pino';
import type { Clock } from '../clock.ts';
import type { LiveSettings } from '../settings.ts';
import { BotApi } from './bot-api.ts';
import { Connection } from './connection.ts';
import { Holds } from './holds.ts';
import { InteractionApi } from './interaction-api.ts';

export interface Clients {
  api: InteractionApi;
  botApi: BotApi;
  isBlocked(): boolean;
  close(): Promise<void>;
}

/** A client for each kind of token, on one connection. */
export function makeClients(settings: LiveSettings, clock: Clock, log?: Logger): Clients {
  const holds = new Holds(clock, log);
  const connection = new Connection(settings, holds);
  return {
    api: new InteractionApi(connection),
    botApi: new BotApi(connection, settings),
    isBlocked: () => holds.isBlocked,
    close: () => connection.close(),
  };
}
