import type { Session } from './records.ts';
import type { Transaction } from '../store/transaction.ts';
import type { MessageAnswer, Services } from './command.ts';
import type { Game } from './game.ts';
import { FRAME_MS, deletePlayback, playbackKey, type Show } from './playback.ts';
import { Seat, isPlayingOut, subjectOf, type Snapshot } from './seat.ts';
import { drawSession } from './session-view.ts';
import * as records from './records.ts';

/** A saved session, and what to say above it. */
export interface Showing<State> {
  snapshot: Snapshot<State>;
  notice?: string;
}

export function answerWith<State>(
  kind: MessageAnswer['kind'],
  game: Game<State>,
  { snapshot, notice }: Showing<State>,
  services: Services,
): MessageAnswer {
  return {
    kind,
    message: drawSession(game, snapshot, services.clock.now(), { notice }),
    show: isPlayingOut(snapshot.session) ? makeShow(game, snapshot, services) : undefined,
  };
}

export async function resumeShow<State>(
  game: Game<State>,
  subject: string[],
  services: Services,
): Promise<Show | undefined> {
  return services.store.transact(async (transaction) => {
    const { seat, session } = await findSubject(transaction, game, subject, services);
    return session && makeShow(game, seat.snapshot(session), services);
  });
}

/** `session` is missing if the player has since moved on, or deleted their data. */
async function findSubject<State>(
  transaction: Transaction,
  game: Game<State>,
  subject: string[],
  services: Services,
): Promise<{ seat: Seat<State>; session?: Session }> {
  const [playerId = ''] = subject;
  const seat = await Seat.take(transaction, game, playerId, services);
  const session = seat.sessions.find((each) => subjectOf(playerId, each).join() === subject.join());
  return { seat, session };
}

function makeShow<State>(game: Game<State>, snapshot: Snapshot<State>, services: Services): Show {
  const subject = subjectOf(snapshot.playerId, snapshot.session);
  const startsAt = snapshot.session.playbackFrom ?? 0;
  const endsAt = startsAt + (game.playbackSeconds?.(snapshot.state) ?? 0) * FRAME_MS;

  return {
    nextFrameAt: (now) => Math.min(now + FRAME_MS - ((now - startsAt) % FRAME_MS), endsAt),
    frame: (now) => (now < endsAt ? drawSession(game, snapshot, now) : undefined),

    async finish() {
      const ended = await services.store.transact(async (transaction) => {
        const { seat, session } = await findSubject(transaction, game, subject, services);
        if (session && !session.ending) {
          await seat.endPlayback(session);
          seat.keep(session);
        }
        return session && seat.snapshot(session);
      });
      const uncounted = { ...snapshot.session, ending: { gaveUp: false, points: 0 } };
      return drawSession(game, ended ?? { ...snapshot, session: uncounted }, endsAt);
    },

    close: (wasSeen, screen) =>
      services.store.transact(async (transaction) => {
        if (!wasSeen) {
          const { seat, session } = await findSubject(transaction, game, subject, services);
          const latest = await transaction.get(records.playbacks, playbackKey(...subject));
          // If the player has brought the game up again, it is for that message to say.
          if (latest?.screen !== screen) return;
          if (session?.ending)
            seat.keep({ ...session, ending: { ...session.ending, unseen: true } });
        }
        await deletePlayback(transaction, subject);
      }),
  };
}
