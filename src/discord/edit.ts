import { RESTJSONErrorCodes as Codes, Routes } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import type { EditMessage } from '../animation/animator.ts';
import { hasCode, isRejection, type InteractionApi } from './interaction-api.ts';
import { renderCard } from './render.ts';

export function isAutoModded(error: unknown): boolean {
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
  return async (token, command, card) => {
    try {
      const { body } = renderCard(card, command);
      await api.call('PATCH', Routes.webhookMessage(applicationId, token), body);
      return 'shown';
    } catch (error) {
      log.warn({ err: error }, 'A frame was not shown.');
      if (isAutoModded(error)) return 'blocked';
      return isRejection(error) ? 'lost' : 'failed';
    }
  };
}
