import { createHash } from 'node:crypto';
import {
  RESTJSONErrorCodes,
  Routes,
  type APIApplicationEmoji as Emoji,
} from 'discord-api-types/v10';
import { rasterise } from '../ui/rasterise.ts';
import { hasCode } from './api-error.ts';
import type { BotCaller } from './bot-api.ts';

/**
 * Screen readers speak an emoji's name, so it holds no digest. One more emoji, which is never
 * shown, is named for the digest of them all. Any other name like it marks an outdated set.
 */
const STAMP = /^jeepsheep_\w+_[\da-f]{8}$/;
const BLANK = '<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128"/>';

export interface EmojiSet {
  api: BotCaller;
  applicationId: string;
  /** SVGs of 128 by 128, by names of up to 32 letters and underscores that say what they show. */
  drawings: Record<string, string>;
  /** Is kept up to date with the text that shows each drawing in a message, by the drawing's name. */
  emojis: Map<string, string>;
}

function stampOf({ drawings }: EmojiSet): string {
  return `jeepsheep_set_${createHash('sha256').update(JSON.stringify(drawings)).digest('hex').slice(0, 8)}`;
}

/** Finds the emojis that can be used, and resolves to those that are outdated. */
export async function lookUpEmojis(set: EmojiSet): Promise<Emoji[]> {
  const { api, applicationId, drawings, emojis } = set;
  const { items } = (await api.call('GET', Routes.applicationEmojis(applicationId))) as {
    items: Emoji[];
  };
  const stamp = stampOf(set);
  const oldStamps = items.filter(({ name }) => STAMP.test(name) && name !== stamp);
  const pictures = items.filter(({ name }) => Object.hasOwn(drawings, name) || name === stamp);
  emojis.clear();
  if (oldStamps.length > 0) return [...pictures, ...oldStamps];
  for (const { name, id } of pictures) emojis.set(name, `<:${name}:${id}>`);
  return [];
}

/** Makes the application's emojis match the drawings. Another process may be doing the same. */
export async function uploadEmojis(set: EmojiSet): Promise<void> {
  const { api, applicationId, drawings, emojis } = set;
  for (const { id } of await lookUpEmojis(set)) {
    await api.call('DELETE', Routes.applicationEmoji(applicationId, id)).catch((error: unknown) => {
      if (!hasCode(error, RESTJSONErrorCodes.UnknownEmoji)) throw error;
    });
  }
  for (const [name, svg] of Object.entries({ [stampOf(set)]: BLANK, ...drawings })) {
    if (emojis.has(name)) continue;
    const image = `data:image/png;base64,${(await rasterise(svg)).toString('base64')}`;
    try {
      const { id } = (await api.call('POST', Routes.applicationEmojis(applicationId), {
        name,
        image,
      })) as Emoji;
      emojis.set(name, `<:${name}:${id}>`);
    } catch (error) {
      await lookUpEmojis(set);
      if (!emojis.has(name)) throw error;
    }
  }
}
