import { derbySeconds, secondOf } from '../../commands/race/derby-rules.ts';
import { drawNames } from '../../commands/race/names.ts';
import type { Derby } from './records.ts';
import { raceWords } from '../words/en/race.ts';
import type { Request, Services } from './command.ts';
import { DERBY, creditPickers } from './derby-tickets.ts';
import { isLater } from './discord-id.ts';
import { randomSeed } from './game.ts';
import { deletePlayback, playbackKey } from './playback.ts';
import * as records from './records.ts';

/** By the clock alone, so that no fault can leave a channel taken for good. */
export function isOver(derby: Derby, now: number): boolean {
  return derby.closed || secondOf(derby, now) >= derbySeconds(derby);
}

/** Resolves to nothing if the channel has a derby on, or has had one since the request. */
export async function openDerby(request: Request, services: Services): Promise<Derby | undefined> {
  const { store, clock } = services;
  const { id, channel, server, outlet } = request;
  const last = await store.get(records.derbies, channel);
  if (last?.id === id) return last;
  if (last && (isLater(last.id, id) || !isOver(last, clock.now()))) return undefined;
  // Its own playback may have died before everybody was credited.
  if (last) await finishDerby(channel, last.id, services);

  return store.transact(async (transaction) => {
    const current = await transaction.get(records.derbies, channel);
    if (current?.id !== last?.id) return current?.id === id ? current : undefined;
    const secret = randomSeed();
    const derby: Derby = {
      id,
      server,
      openedAt: clock.now(),
      closed: false,
      secret,
      mode: 'chaos',
      names: drawNames(secret, raceWords.stockNames),
      picks: [[], [], []],
      backers: [0, 0, 0],
    };
    const subject = [DERBY, channel, id];
    transaction.set(records.derbies, channel, derby);
    transaction.set(records.playbacks, playbackKey(...subject), {
      command: DERBY,
      subject,
      ...outlet,
    });
    return derby;
  });
}

/** Closes the picks and credits every picker. It is safe to do again. */
export async function finishDerby(
  channel: string,
  id: string,
  services: Services,
): Promise<Derby | undefined> {
  const derby = await services.store.transact(async (transaction) => {
    const current = await transaction.get(records.derbies, channel);
    if (current?.id !== id) return undefined;
    current.closed = true;
    transaction.set(records.derbies, channel, current);
    return current;
  });
  if (derby) await creditPickers(derby, services);
  return derby;
}

/** Drops the pickers' ids. The race itself stays, for its chart, until the channel's next derby. */
export function clearDerby(channel: string, id: string, { store }: Services): Promise<void> {
  return store.transact(async (transaction) => {
    const derby = await transaction.get(records.derbies, channel);
    if (derby?.id === id)
      transaction.set(records.derbies, channel, { ...derby, picks: [[], [], []] });
    await deletePlayback(transaction, [DERBY, channel, id]);
  });
}
