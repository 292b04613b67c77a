import type { Session } from './records.ts';
import { commonWords as words } from '../words/en/common.ts';
import type { Options, Request, Services } from './command.ts';
import { isLater } from './discord-id.ts';
import { Refusal, randomSeed, type Game } from './game.ts';
import { Seat, isPlayingOut, type Snapshot } from './seat.ts';
import type { Showing } from './session-show.ts';

export const LONGEST_SEED = 100;

/** What typing a game's command does: brings back the game that is waiting, or starts one. */
export async function openGame<State>(
  game: Game<State>,
  request: Request,
  options: Options,
  services: Services,
): Promise<Showing<State> | Refusal> {
  if (Array.from(options.seed ?? '').length > LONGEST_SEED)
    return new Refusal(words.seedTooLong(LONGEST_SEED));
  const practice = options.seed !== undefined;
  const now = services.clock.now();
  const scheduledSeed = await game.schedule?.seed(now, services);

  return services.store.transact(async (transaction) => {
    const seat = await Seat.take(transaction, game, request.player, services);

    // While a deploy overlaps, two processes hear each command, and one of them may be far behind.
    const overtaking = seat.sessions.find((each) => hasAnswered(each, request));
    if (overtaking) return { snapshot: await seat.present(overtaking, request) };

    const present = (session: Session): Promise<Snapshot<State>> =>
      seat.present({ ...session, lastCommand: request.id }, request);

    const unwatched = seat.sessions.find((each) => isPlayingOut(each) || each.ending?.unseen);
    if (unwatched) {
      const snapshot = await present(unwatched);
      return {
        snapshot,
        notice: snapshot.session.ending ? words.finishedUnseen : words.stillPlaying,
      };
    }

    const session =
      seat.sessions.find(
        (each) => each.practice === practice && isWaiting(seat, each, options.seed, now),
      ) ??
      seat.deal(
        {
          id: BigInt(request.id).toString(36),
          practice,
          turn: 0,
          round: 0,
          seed: options.seed ?? scheduledSeed ?? randomSeed(),
        },
        now,
      );
    if (session.moved || session.ending) {
      return {
        snapshot: await present(session),
        notice: session.ending ? undefined : words.resumed,
      };
    }

    session.server ??= request.server;
    if (game.configure) {
      const state = seat.stateOf(session);
      const configured = game.configure(state, options);
      if (configured instanceof Refusal) return configured;
      if (JSON.stringify(configured) !== JSON.stringify(state))
        await seat.advance(session, configured);
    }
    return { snapshot: await present(session) };
  });
}

/** This command, or a later one. */
function hasAnswered({ lastCommand }: Session, { id }: Request): boolean {
  return lastCommand !== undefined && (lastCommand === id || isLater(lastCommand, id));
}

function isWaiting<State>(
  seat: Seat<State>,
  session: Session,
  seed: string | undefined,
  now: number,
): boolean {
  // Read first, so that a game that cannot be read is reported and not replaced.
  seat.stateOf(session);
  // By the time that chose the seed. A later one could expire a game only to deal it again.
  if (seat.game.schedule) return !seat.hasExpired(session, now);
  if (session.ending) return false;
  // A seed promises its first round, unless a later one is under way.
  return !session.practice || (session.seed === seed && (session.round === 0 || session.moved));
}
