import { MessageFlags, RESTJSONErrorCodes as Codes, Routes } from 'discord.js';
import type { Logger } from 'pino';
import type { Delivery } from '../play/playback.ts';
import type { EditMessage } from '../play/projector.ts';
import type { Message } from '../views/message.ts';
import { hasCode, isRefusal, type InteractionApi } from './interaction-api.ts';

const NO_PINGS = { parse: [] };

/** Every message goes through here, so none can ping. */
export function messageBody({ components, files }: Message, isPrivate = false): object {
  return {
    components,
    flags: MessageFlags.IsComponentsV2 | (isPrivate ? MessageFlags.Ephemeral : 0),
    allowed_mentions: NO_PINGS,
    attachments: files?.map(({ name }, id) => ({ id: String(id), filename: name })),
  };
}

export function isBlocked(error: unknown): boolean {
  return hasCode(
    error,
    Codes.MessageWasBlockedByAutomaticModeration,
    Codes.MessageBlockedByHarmfulLinksFilter,
  );
}

export function makeEditMessage(
  api: InteractionApi,
  applicationId: string,
  log: Logger,
): EditMessage {
  return async (token, message): Promise<Delivery> => {
    try {
      await api.call('PATCH', Routes.webhookMessage(applicationId, token), messageBody(message));
      return 'shown';
    } catch (error) {
      log.warn({ err: error }, 'A frame was not shown.');
      if (isBlocked(error)) return 'blocked';
      return isRefusal(error) ? 'lost' : 'failed';
    }
  };
}
