import type { Session } from './records.ts';
import { commonWords as words } from '../words/en/common.ts';
import type { Press, Request } from './command.ts';
import { Refusal, randomSeed, type Move } from './game.ts';
import { isPlayingOut, type Seat } from './seat.ts';
import { GIVE_UP, PLAY_AGAIN, type SessionAddress } from './session-address.ts';
import type { Showing } from './session-show.ts';

export interface Attempt<State> {
  request: Request;
  press: Press;
  address: SessionAddress;
  move?: Move<State>;
}

/** A press on a kept game. One that is not for the present turn changes nothing, and redraws. */
export async function applyPress<State>(
  seat: Seat<State>,
  session: Session,
  attempt: Attempt<State>,
): Promise<Showing<State> | Refusal> {
  const { request, press, address } = attempt;
  if (!session.ending && seat.hasExpired(session)) return new Refusal(words.lapsed(session.kind));

  if (address.turn !== session.turn || isPlayingOut(session)) {
    const notice = press.fields && words.wasOutOfDate;
    return { snapshot: await seat.present(session, request), notice };
  }
  const next = session.ending
    ? afterEnding(seat, session, attempt)
    : await duringPlay(seat, session, attempt);
  return next instanceof Refusal ? next : { snapshot: await seat.present(next, request) };
}

function afterEnding<State>(
  seat: Seat<State>,
  session: Session,
  { request, press }: Attempt<State>,
): Session {
  if (press.action !== PLAY_AGAIN || seat.game.schedule) return session;
  const { id, practice, lastCommand } = session;
  return seat.deal(
    {
      id,
      practice,
      lastCommand,
      turn: session.turn + 1,
      round: practice ? session.round + 1 : 0,
      seed: practice ? session.seed : randomSeed(),
      server: request.server ?? session.server,
    },
    seat.now,
    session,
  );
}

async function duringPlay<State>(
  seat: Seat<State>,
  session: Session,
  { press, address, move }: Attempt<State>,
): Promise<Session | Refusal> {
  const before = seat.stateOf(session);
  if (press.action === GIVE_UP) await seat.giveUp(session);
  if (!move) return session;

  const state = move.make(before, press.fields ?? [address.argument]);
  if (state instanceof Refusal) return state;
  const isBusy = seat.sessions.some((other) => isPlayingOut(other) && !seat.isDueToEnd(other));
  if (isBusy && !move.isSetup) return new Refusal(words.oneAtATime);

  session.moved ||= !move.isSetup;
  await seat.advance(session, state);
  return session;
}
