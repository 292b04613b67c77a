import type { Animation, Arrival, Services } from '../command.ts';
import { animationKey, animations, type AnimationRecord } from '../records/animation.ts';
import type { Match } from '../records/match.ts';
import { SECOND_MS } from '../rules/calendar.ts';
import { settingsOf } from '../records/server.ts';
import { wordsFor, type Words } from '../words/index.ts';
import { drawMatch } from './draw.ts';
import { gameOf, isAnimated, isDue } from './match.ts';
import type { Shown } from './present.ts';
import { countTheRest, fireTimer, settle } from './settle.ts';
import { findMatch, saveMatch, transact, withMatch } from './storage.ts';

/** Redraws a match in the message that `record` names, and moves it on as its timer comes due. */
export function animateMatch(
  shown: Shown,
  record: AnimationRecord,
  words: Words,
  services: Services,
  arrival: Arrival = 'shown',
): Animation {
  const { store, clock } = services;
  const { server } = record;
  const key = animationKey(shown.match);
  const isHidden = arrival === 'hidden';
  // A copy, since the store's objects belong to the transaction that read them.
  let match = { ...shown.match };
  let hasMovedIn = !shown.isMoving;

  /** Resolves to nothing if the match is shared, and has moved to another message. */
  function catchUp(isLost: boolean): Promise<Match | undefined> {
    const now = clock.now();
    return withMatch(match, { now }, services, async (latest, context) => {
      const { transaction } = context;
      if (latest?.seed !== match.seed || latest.round !== match.round) {
        // It has been deleted or replaced, so it plays to its end and counts for nothing.
        const orphan = { ...match };
        fireTimer(orphan, now, services);
        return orphan;
      }
      if (!match.owner) {
        if (!hasMovedIn) transaction.set(animations, key, record);
        if ((await transaction.get(animations, key))?.messageId !== record.messageId)
          return undefined;
        // A shared match that nobody can see must not hold its channel.
        fireTimer(latest, now, services, isLost || isHidden);
      }
      await settle(latest, context);
      return latest;
    });
  }

  return {
    key,
    command: match.game,
    words,
    msToNextFrame: () =>
      hasMovedIn && !isHidden ? SECOND_MS - (Math.abs(clock.now() - match.since) % SECOND_MS) : 0,

    async nextFrame(isLost) {
      // Only its timer changes a one-player match that is animated, so its frames need no read.
      if (!match.owner || isDue(match, clock.now(), services)) {
        const latest = await catchUp(isLost);
        hasMovedIn = true;
        if (!latest) return { card: { tone: 'neutral', body: [words.common.moved] }, isLast: true };
        match = await countTheRest(latest, services);
      }
      const notice = isHidden ? 'forcedPrivate' : undefined;
      const viewer = { words, server, settings: await settingsOf(store, server) };
      const card = drawMatch({ match, notice }, viewer, services);
      return { card, isLast: !isAnimated(match, services) };
    },

    close: (wasSeen) =>
      transact(services, clock.now(), async (context) => {
        const { transaction } = context;
        const kept = wasSeen ? undefined : await findMatch(transaction, match);
        // If the match has been brought up again, it is for that message to say.
        if ((await transaction.get(animations, key))?.messageId !== record.messageId) return;
        transaction.delete(animations, key);
        if (!kept?.owner || !kept.ending) return;
        kept.ending.isUnseen = true;
        await saveMatch(kept, context);
      }),
  };
}

/** Rebuilds an animation from the store. Resolves to nothing if there is none left to play. */
export async function resumeAnimation(
  record: AnimationRecord,
  services: Services,
): Promise<Animation | undefined> {
  const match = await findMatch(services.store, { owner: record.owner, id: record.match });
  if (!match || !gameOf(match, services).timer) return undefined;
  if (!match.ending && !isAnimated(match, services)) return undefined;
  return animateMatch({ match }, record, await wordsFor(match.locale), services);
}
