import { drawBoard, type Board, type Control } from '../views/board.ts';
import type { Message, Tone } from '../views/message.ts';
import { copyable, small } from '../ui/text.ts';
import { commonWords as words } from '../words/en/common.ts';
import type { Game } from './game.ts';
import { FRAME_MS } from './playback.ts';
import { SCORING_GAMES_A_DAY } from './scores.ts';
import { isPlayingOut, type Snapshot } from './seat.ts';
import { GIVE_UP, PLAY_AGAIN, makeSessionAddress } from './session-address.ts';

interface Touches {
  /** A line above the game. */
  notice?: string;
  /** Drawn in place of the game's own board. */
  board?: Board;
  masked?: boolean;
}

/** The game's own board, inside all that games share: give up, play again, practice and points. */
export function drawSession<State>(
  game: Game<State>,
  snapshot: Snapshot<State>,
  now: number,
  touches: Touches = {},
): Message {
  const { playerId, session, state, streak } = snapshot;
  const { ending, playbackFrom = now } = session;
  const { notice, masked = false } = touches;
  const tick = isPlayingOut(session)
    ? tickAt(now, playbackFrom, game.playbackSeconds?.(state))
    : undefined;
  const scene = { tick, isOver: !!ending, gaveUp: !!ending?.gaveUp, masked, streak };
  const board = touches.board ?? game.view(state, scene);

  const message = drawBoard(
    {
      title: board.title,
      body: [notice && small(notice), ...board.body],
      controls: tick === undefined ? withSharedControls(game, snapshot, board.controls ?? []) : [],
      smallPrint: [
        standingOf(snapshot, masked),
        ...(board.smallPrint ?? []),
        masked && words.masked,
      ],
    },
    toneOf(game, snapshot),
    ({ action, argument }) => makeSessionAddress(playerId, session, action, argument),
  );
  if (!masked)
    message.masked = () => drawSession(game, snapshot, now, { ...touches, masked: true });
  return message;
}

/** Stops short of the last tick, which would show a result that is not saved yet. */
function tickAt(now: number, playbackFrom: number, seconds = 1): number {
  return Math.max(0, Math.min(Math.floor((now - playbackFrom) / FRAME_MS), seconds - 1));
}

function withSharedControls<State>(
  game: Game<State>,
  { session }: Snapshot<State>,
  rows: Control[][],
): Control[][] {
  const [last = [], upper] = [rows.at(-1), rows.slice(0, -1)];
  if (!session.ending) return [...upper, [...last, { label: words.giveUp, action: GIVE_UP }]];
  if (game.schedule) return rows;
  // The server rides along, so that the button still counts for it when its game is long gone.
  const again: Control = {
    label: words.playAgain,
    action: PLAY_AGAIN,
    argument: session.server,
    weight: 'main',
  };
  return [...upper, [again, ...last]];
}

function standingOf<State>({ session }: Snapshot<State>, masked: boolean): string | false {
  const { practice, seed, round, ending } = session;
  if (practice) return words.practice(masked ? undefined : copyable(seed), round);
  if (!ending || ending.points === 0) return false;
  return ending.points === undefined
    ? words.pastDailyLimit(SCORING_GAMES_A_DAY)
    : words.points(ending.points);
}

function toneOf<State>(game: Game<State>, { session: { ending }, state }: Snapshot<State>): Tone {
  if (!ending) return 'open';
  return !ending.gaveUp && game.outcome(state)?.won ? 'won' : 'lost';
}
