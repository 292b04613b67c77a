import { RESTJSONErrorCodes as Codes, Routes } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import type { EditMessage } from '../animation/animator.ts';
import type { BotCaller } from './bot-api.ts';
import { hasCode, isRejection, type InteractionApi } from './interaction-api.ts';
import { renderCard } from './render.ts';

export function isAutoModded(error: unknown): boolean {
  return hasCode(
    error,
    Codes.MessageWasBlockedByAutomaticModeration,
    Codes.MessageBlockedByHarmfulLinksFilter,
  );
}

/** Edits with an interaction's token, or with the bot's own if the message is its post. */
export function makeEditMessage(
  { api, botApi }: { api: InteractionApi; botApi: BotCaller },
  applicationId: string,
  log: Logger,
): EditMessage {
  return async ({ token, channel = '', messageId }, command, card) => {
    try {
      const { body } = renderCard(card, command);
      if (token) await api.call('PATCH', Routes.webhookMessage(applicationId, token), body);
      else await botApi.call('PATCH', Routes.channelMessage(channel, messageId), body);
      return 'shown';
    } catch (error) {
      log.warn({ err: error }, 'A frame was not shown.');
      if (isAutoModded(error)) return 'blocked';
      return isRejection(error) ? 'lost' : 'failed';
    }
  };
}
