import type { Logger } from 'pino';
import type { Clock } from '../clock.ts';
import type { LiveSettings } from '../settings.ts';
import { Block } from './block.ts';
import { BotApi } from './bot-api.ts';
import { Connection } from './connection.ts';
import { InteractionApi } from './interaction-api.ts';

export interface Clients {
  api: InteractionApi;
  botApi: BotApi;
  close(): Promise<void>;
}

/** A client for each kind of token, on one connection. */
export function makeClients(settings: LiveSettings, clock: Clock, log?: Logger): Clients {
  const connection = new Connection(settings, new Block(clock, log));
  return {
    api: new InteractionApi(connection),
    botApi: new BotApi(connection, settings),
    close: () => connection.close(),
  };
}
