import { createHash } from 'node:crypto';
import { Routes, type RESTGetAPIApplicationEmojisResult } from 'discord-api-types/v10';
import { rasterise } from '../ui/rasterise.ts';
import { isRejected } from './api-error.ts';
import type { BotCaller } from './bot-api.ts';

/** Our emojis are named for the drawing and its digest, so a changed drawing has a new name. */
const OURS = /^jeepsheep_\w+_[\da-f]{8}$/;

function emojiName(name: string, svg: string): string {
  return `jeepsheep_${name}_${createHash('sha256').update(svg).digest('hex').slice(0, 8)}`;
}

export interface EmojiUpload {
  api: BotCaller;
  applicationId: string;
  /** SVGs of 128 by 128, by names of up to 13 letters and digits. */
  drawings: Record<string, string>;
  /** Receives the text that shows each drawing in a message, by the drawing's name. */
  emojis: Map<string, string>;
}

/** Makes the application's emojis match the drawings. It rejects if any is still missing. */
export async function uploadEmojis({
  api,
  applicationId,
  drawings,
  emojis,
}: EmojiUpload): Promise<void> {
  const route = Routes.applicationEmojis(applicationId);
  const wanted = Object.entries(drawings).map(([name, svg]) => ({
    name,
    svg,
    emoji: emojiName(name, svg),
  }));
  const missing = (): typeof wanted => wanted.filter(({ name }) => !emojis.has(name));
  if (missing().length === 0) return;

  let refusal: unknown;
  function noteRefusal(error: unknown): void {
    if (!isRejected(error)) throw error;
    refusal = error;
  }

  async function lookUp(): Promise<RESTGetAPIApplicationEmojisResult['items']> {
    const { items } = (await api.call('GET', route)) as RESTGetAPIApplicationEmojisResult;
    for (const { name, emoji } of wanted) {
      const found = items.find((item) => item.name === emoji);
      if (found) emojis.set(name, `<:${emoji}:${found.id}>`);
    }
    return items;
  }

  for (const { id, name } of await lookUp()) {
    if (OURS.test(name) && !wanted.some(({ emoji }) => emoji === name))
      await api.call('DELETE', Routes.applicationEmoji(applicationId, id)).catch(noteRefusal);
  }
  for (const { svg, emoji } of missing()) {
    const image = `data:image/png;base64,${(await rasterise(svg)).toString('base64')}`;
    await api.call('POST', route, { name: emoji, image }).catch(noteRefusal);
  }
  // Looking again also finds those that were refused because another process had just sent them.
  if (missing().length > 0) await lookUp();
  if (missing().length > 0) throw refusal;
}
