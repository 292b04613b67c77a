import { type Playback } from './records.ts';
import { UnreadableRecord } from '../store/table.ts';
import type { Transaction } from '../store/transaction.ts';
import { card, type Message } from '../views/message.ts';
import { commonWords } from '../words/en/common.ts';
import type { Services } from './command.ts';
import * as records from './records.ts';

export const FRAME_MS = 1000;

const TOKEN_LIFE_MS = 15 * 60_000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;

/** Something that plays out over time. Its frames are a function of the time and the store. */
export interface Show {
  nextFrameAt(now: number): number;
  /** Nothing, once it is time for the ending. */
  frame(now: number): Message | undefined | Promise<Message | undefined>;
  /** Counts the result and returns the last frame. Calling it again counts nothing twice. */
  finish(): Promise<Message>;
  /** Clears away what only the playback needed. */
  close(wasSeen: boolean, screen: string): Promise<void>;
  /** Finish at once if the message is lost, instead of at the appointed time. */
  endsWithItsMessage?: boolean;
}

/** `lost` is for good: the message, or the right to edit it, is gone. */
export type Delivery = 'shown' | 'failed' | 'blocked' | 'lost';

export interface Stage {
  edit(message: Message): Promise<Delivery>;
  /** Resolves to false if the playback is to stop. */
  waitUntil(time: number): Promise<boolean>;
}

export function playbackKey(...subject: string[]): string {
  return subject.slice(0, 2).join(':');
}

/** Deletes a playback's record, unless a later playback has taken over its key. */
export async function deletePlayback(transaction: Transaction, subject: string[]): Promise<void> {
  const key = playbackKey(...subject);
  const playback = await transaction.get(records.playbacks, key);
  if (playback?.subject.join() === subject.join()) transaction.delete(records.playbacks, key);
}

/** Plays a show to its end: one edit at a time, each with whichever frame is then due. */
export async function playOut(
  show: Show,
  { issuedAt, screen }: Pick<Playback, 'issuedAt' | 'screen'>,
  stage: Stage,
  { clock, log }: Services,
): Promise<void> {
  let isLost = false;
  let isMasked = false;

  async function draw(message: Message): Promise<boolean> {
    isLost ||= clock.now() >= issuedAt + TOKEN_LIFE_MS;
    if (isLost) return false;
    const delivery = await stage.edit(isMasked && message.masked ? message.masked() : message);
    if (delivery === 'blocked' && message.masked && !isMasked) {
      isMasked = true;
      return draw(message);
    }
    isLost = delivery === 'lost' || delivery === 'blocked';
    return delivery === 'shown';
  }

  async function drawFrames(): Promise<boolean> {
    while (!(isLost && show.endsWithItsMessage)) {
      if (!(await stage.waitUntil(show.nextFrameAt(clock.now())))) return false;
      const frame = await show.frame(clock.now());
      if (!frame) break;
      await draw(frame);
    }
    return true;
  }

  let step: 'frames' | 'finish' | 'close' = 'frames';
  let wasSeen = false;
  let hasExplainedWait = false;
  for (let pause = FIRST_RETRY_MS; ; pause = Math.min(2 * pause, LONGEST_RETRY_MS)) {
    try {
      if (step === 'frames') {
        if (!(await drawFrames())) return;
        step = 'finish';
      }
      if (step === 'finish') {
        wasSeen = await draw(await show.finish());
        if (wasSeen || isLost) step = 'close';
      }
      if (step === 'close') return await show.close(wasSeen, screen);
    } catch (error) {
      log.error({ err: error }, 'A playback is waiting for the database.');
      if (error instanceof UnreadableRecord) {
        if (!wasSeen) await draw(card('neutral', commonWords.unreadable));
        return;
      }
      if (step === 'finish' && !hasExplainedWait) {
        hasExplainedWait = await draw(card('neutral', commonWords.waitingToSave));
      }
    }
    if (!(await stage.waitUntil(clock.now() + pause))) return;
  }
}
