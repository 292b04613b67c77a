import { createHash } from 'node:crypto';
import { Routes, type REST, type RESTGetAPIApplicationEmojisResult } from 'discord.js';
import type { Logger } from 'pino';
import { reasonOf } from '../host-error.ts';
import { rasterise } from '../ui/rasterise.ts';

/** Our emojis are named for the drawing and its digest, so a changed drawing has a new name. */
const OURS = /^jeepsheep_\w+_[\da-f]{8}$/;

function emojiName(name: string, svg: string): string {
  return `jeepsheep_${name}_${createHash('sha256').update(svg).digest('hex').slice(0, 8)}`;
}

export interface EmojiUpload {
  rest: REST;
  applicationId: string;
  /** SVGs of 128 by 128, by names of up to 13 letters and digits. */
  drawings: Record<string, string>;
  /** Receives the text that shows each drawing in a message, by the drawing's name. */
  emojis: Map<string, string>;
  log: Logger;
  signal?: AbortSignal;
}

/** Makes the application's emojis match the drawings. It never rejects, as games can do without. */
export async function uploadEmojis(upload: EmojiUpload): Promise<void> {
  const { rest, applicationId, drawings, emojis, log, signal } = upload;
  const route = Routes.applicationEmojis(applicationId);
  const wanted = Object.entries(drawings).map(([name, svg]) => ({
    name,
    svg,
    emoji: emojiName(name, svg),
  }));
  const missing = (): typeof wanted => wanted.filter(({ name }) => !emojis.has(name));
  let refusal: unknown;
  const refused = (error: unknown): void => void (refusal = error);

  async function lookUp(): Promise<RESTGetAPIApplicationEmojisResult['items']> {
    const { items } = (await rest.get(route, { signal })) as RESTGetAPIApplicationEmojisResult;
    for (const { name, emoji } of wanted) {
      const found = items.find((item) => item.name === emoji);
      if (found) emojis.set(name, `<:${emoji}:${found.id}>`);
    }
    return items;
  }

  async function update(): Promise<void> {
    const before = await lookUp();
    for (const { svg, emoji } of missing()) {
      signal?.throwIfAborted();
      const image = `data:image/png;base64,${(await rasterise(svg)).toString('base64')}`;
      await rest.post(route, { body: { name: emoji, image }, signal }).catch(refused);
    }
    // Looking again also finds those that were refused because another process had just sent them.
    if (missing().length > 0) await lookUp();

    for (const { id, name } of before) {
      if (OURS.test(name) && !wanted.some(({ emoji }) => emoji === name))
        await rest.delete(Routes.applicationEmoji(applicationId, id), { signal }).catch(refused);
    }
  }

  await update().catch(refused);
  if (missing().length > 0 && !signal?.aborted) {
    log.warn(
      `Could not upload the emojis (${reasonOf(refusal)}). Games use standard ones until the next start.`,
    );
  }
}
