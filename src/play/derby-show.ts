import { secondOf } from '../../commands/race/derby-rules.ts';
import type { Derby } from './records.ts';
import { drawBoard, type Board } from '../views/board.ts';
import { viewDerby, viewDerbyResult } from '../../commands/race/derby-view.ts';
import type { Message, Tone } from '../views/message.ts';
import type { MessageAnswer, Services } from './command.ts';
import { makeCustomId } from './custom-id.ts';
import { clearDerby, finishDerby, isOver } from './derbies.ts';
import { DERBY } from './derby-tickets.ts';
import { FRAME_MS, type Show } from './playback.ts';
import * as records from './records.ts';

function draw({ id }: Derby, board: Board, tone: Tone): Message {
  return drawBoard(board, tone, ({ action, argument = '' }) =>
    makeCustomId(DERBY, action, id, argument),
  );
}

function drawFrame(derby: Derby, now: number): Message | undefined {
  return isOver(derby, now)
    ? undefined
    : draw(derby, viewDerby(derby, secondOf(derby, now)), 'open');
}

export async function answerWithDerby(
  kind: MessageAnswer['kind'],
  channel: string,
  derby: Derby,
  services: Services,
): Promise<MessageAnswer> {
  const show = makeDerbyShow(channel, derby, services);
  const frame = drawFrame(derby, services.clock.now());
  return frame ? { kind, message: frame, show } : { kind, message: await show.finish() };
}

export function makeDerbyShow(channel: string, opened: Derby, services: Services): Show {
  let derby = opened;
  return {
    endsWithItsMessage: true,
    // Counted from the end of the last edit, so that two never land within a second.
    nextFrameAt: (now) => now + FRAME_MS,
    async frame(now) {
      const latest = await services.store.transact((transaction) =>
        transaction.get(records.derbies, channel),
      );
      if (latest?.id !== derby.id) return undefined;
      derby = latest;
      return drawFrame(derby, now);
    },
    async finish() {
      derby = (await finishDerby(channel, derby.id, services)) ?? derby;
      return draw(derby, viewDerbyResult(derby), 'won');
    },
    close: () => clearDerby(channel, derby.id, services),
  };
}
