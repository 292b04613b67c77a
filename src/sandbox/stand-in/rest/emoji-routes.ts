import * as z from 'zod';
import { ApiError, invalidField } from '../errors.ts';
import type { Emoji } from '../model.ts';
import { BOT_USER } from '../payloads.ts';
import { parseBody } from '../schemas/common.ts';
import type { World } from '../world.ts';
import type { ApiRequest } from './request.ts';
import { applicationRoute, type Params, type Route } from './route.ts';

const MAX_IMAGE_BYTES = 256 * 1024;
const DATA_URI = /^data:(image\/(?:png|jpeg|gif|webp|avif));base64,([\w+/]+=*)$/;

const renaming = z.strictObject({ name: z.string().regex(/^\w{2,32}$/) });
const upload = renaming.extend({ image: z.string().regex(DATA_URI, 'Must be an image data URI') });

export function emojiRoutes({ emojis, ids, settings }: World): Route[] {
  function find({ itemId }: Params): Emoji {
    const emoji = emojis.get(itemId);
    if (!emoji) throw new ApiError('unknownEmoji');
    return emoji;
  }

  function keep(emoji: Emoji): object {
    if ([...emojis.values()].some(({ id, name }) => name === emoji.name && id !== emoji.id)) {
      throw invalidField('name', 'The application already has an emoji of this name');
    }
    emojis.set(emoji.id, emoji);
    return emojiPayload(emoji);
  }

  function create(_: Params, { body }: ApiRequest): object {
    const { name, image } = parseBody(upload, body);
    const [, contentType = '', base64 = ''] = DATA_URI.exec(image) ?? [];
    const data = Buffer.from(base64, 'base64');
    if (data.length > MAX_IMAGE_BYTES) throw invalidField('image', 'Larger than 256 KiB');
    if (emojis.size >= settings.emojiLimit) throw new ApiError('tooManyEmojis');
    return keep({ id: ids.next(), name, contentType, data });
  }

  return [
    applicationRoute('GET /emojis', () => ({ items: [...emojis.values()].map(emojiPayload) })),
    applicationRoute('POST /emojis', create),
    applicationRoute('GET /emojis/:itemId', (params) => emojiPayload(find(params))),
    applicationRoute('PATCH /emojis/:itemId', (params, { body }) =>
      keep({ ...find(params), ...parseBody(renaming, body) }),
    ),
    applicationRoute('DELETE /emojis/:itemId', (params) => void emojis.delete(find(params).id)),
  ];
}

function emojiPayload({ id, name }: Emoji): object {
  const traits = { require_colons: true, managed: false, animated: false, available: true };
  return { id, name, roles: [], user: BOT_USER, ...traits };
}
