import { RESTJSONErrorCodes as Codes } from 'discord-api-types/v10';
import { hasCode } from './api-error.ts';
import type { Connection, Method, Upload } from './connection.ts';
import { withRetries } from './retry.ts';

export { ApiError, hasCode, isRefusal } from './api-error.ts';

/** By then an answer is too late, and an animation has a newer frame to show. */
const PATIENCE_MS = 2500;
/** What a second try hears if the first did arrive. */
const ALREADY_DONE: Partial<Record<Method, Codes[]>> = {
  POST: [Codes.InteractionHasAlreadyBeenAcknowledged, Codes.UnknownInteraction],
  DELETE: [Codes.UnknownMessage],
};

/**
 * Calls made with an interaction's token, which are nearly all that the bot makes. They skip
 * discord.js's REST, which would hold them to a global limit that Discord exempts them from, keep
 * a queue for every token, and add a third to the cost of a press.
 */
export class InteractionApi {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Resolves to the reply if the route asks for one, unless the reply was lost on its way back. */
  call(method: Method, route: string, json?: object, files?: Upload[]): Promise<unknown> {
    const call = { method, route, json, files, wantsReply: route.includes('with_response=true') };
    const isFollowUp = method === 'POST' && route.startsWith('/webhooks/');
    return withRetries(
      { isRepeatable: !isFollowUp, patienceMs: PATIENCE_MS },
      async (mayHaveArrived) => {
        try {
          return await this.#connection.send(call);
        } catch (error) {
          if (mayHaveArrived && hasCode(error, ...(ALREADY_DONE[method] ?? []))) return undefined;
          throw error;
        }
      },
    );
  }
}
