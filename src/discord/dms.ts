import { Routes, type APIChannel, type APIMessage } from 'discord-api-types/v10';
import { messageLink } from 'discord.js';
import type { Logger } from 'pino';
import { systemClock, within } from '../clock.ts';
import type { BotCaller } from './bot-api.ts';

/** More would use up calls that other players need, and a private reply serves as well. */
const LONGEST_BACKLOG = 5;
/** The player is waiting, and should have their private reply within five seconds. */
const PATIENCE_MS = 4500;

/** Resolves to the message's link, or to nothing if it could not be sent. */
export type SendDm = (player: string, body: object, nonce: string) => Promise<string | undefined>;

/** Each player's DMs go in order, and different players' go side by side. */
export function makeSendDm(api: BotCaller, log: Logger): SendDm {
  const backlogs = new Map<string, Promise<unknown>[]>();

  async function send(player: string, body: object, signal: AbortSignal): ReturnType<SendDm> {
    try {
      const channel = (await api.call(
        'POST',
        Routes.userChannels(),
        { recipient_id: player },
        { signal },
      )) as APIChannel;
      const message = (await api.call('POST', Routes.channelMessages(channel.id), body, {
        signal,
      })) as APIMessage;
      return messageLink(channel.id, message.id);
    } catch (error) {
      log.info({ err: error }, 'A DM could not be sent, so the game is in a private reply.');
      return undefined;
    }
  }

  return async (player, body, nonce) => {
    const backlog = backlogs.get(player) ?? [];
    if (backlog.length >= LONGEST_BACKLOG) return undefined;
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const message = { ...body, nonce, enforce_nonce: true };
    // The signal keeps a late DM from being sent, but does not cut short the wait for a limit.
    const sending = within(
      systemClock,
      PATIENCE_MS,
      Promise.resolve(backlog.at(-1)).then(() => send(player, message, signal)),
    );
    backlog.push(sending);
    backlogs.set(player, backlog);
    const link = await sending;
    void backlog.shift();
    if (backlog.length === 0) backlogs.delete(player);
    return link;
  };
}
