import type { Animation, Frame, Services } from '../command.ts';
import type { Match, Message } from '../records/match.ts';
import { apply, payTheRest, withMatch } from './apply.ts';
import { gameOf } from './context.ts';
import { movedCard, type Viewer } from './draw.ts';
import { closeAnimation, isSameMessage, makePainter, msToNextSecond } from './frames.ts';
import { deadlineOf, phaseOf } from './phase.ts';

/**
 * Keeps `message` up to date with a shared match, and moves the match on as its phases end.
 * To `adopt` is to make this the match's message, which already shows it.
 */
export function animateShared(
  first: Match,
  message: Message,
  viewer: Viewer,
  services: Services,
  startBy?: 'adopt' | 'resume',
): Animation {
  const { clock } = services;
  const game = gameOf(first, services);
  const paint = makePainter(viewer, services);
  let match = first;
  let mustAdopt = startBy === 'adopt';
  let wasInterrupted = startBy === 'resume';
  let isFirst = true;

  function moveOn(isLost: boolean, isResuming: boolean): Promise<Match | undefined> {
    return withMatch(match, { now: clock.now() }, services, async (found, context) => {
      let latest = mustAdopt ? await apply(found, { type: 'show', message }, context) : found;
      if (!isShownIn(message, latest)) return latest;
      if (isResuming) latest = await apply(latest, { type: 'resume' }, context);
      return apply(latest, { type: 'tick', isWatched: !isLost }, context);
    });
  }

  async function nextFrame(isLost: boolean): Promise<Frame> {
    const isOnScreen = mustAdopt && isFirst;
    const isResuming = wasInterrupted;
    isFirst = false;
    // If the store fails now, people cannot choose, and they get their countdown again.
    wasInterrupted = true;
    const latest = await moveOn(isLost, isResuming);
    wasInterrupted = mustAdopt = false;

    if (!latest)
      return { card: { tone: 'neutral', body: [viewer.words.common.calledOff] }, isLast: true };
    if (!isShownIn(message, latest)) {
      const hasMoved = latest.message?.messageId !== message.messageId;
      return { card: hasMoved ? movedCard(viewer.words) : undefined, isLast: true };
    }
    const isSameTurn = latest.turn === match.turn;
    match = await payTheRest(latest, services);
    const phase = phaseOf(game, match);
    // The bot's own token is kept for a post's ending. Frames wait for a press to bring another.
    if (message.token === undefined && phase) return { isLast: !isSameTurn };
    const isLast = !phase?.isAnimated || (isLost && !!phase.isCountdown);
    return { card: isOnScreen && isSameTurn ? undefined : await paint(match), isLast };
  }

  return {
    key: match.id,
    message,
    command: game.name,
    words: viewer.words,
    nextFrame,

    msToNextFrame() {
      const now = clock.now();
      if (isFirst) return 0;
      const deadline = deadlineOf(game, match) ?? now;
      return message.token === undefined ? Math.max(0, deadline - now) : msToNextSecond(match, now);
    },

    close: (wasSeen) => closeAnimation(match, message, wasSeen, services),
  };
}

function isShownIn(message: Message, match: Match): boolean {
  return !match.message || isSameMessage(match.message, message);
}
