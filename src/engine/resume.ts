import type { Animation, Services } from '../command.ts';
import type { AnimationRecord } from '../records/animation.ts';
import { settingsOf } from '../records/server.ts';
import { wordsFor } from '../words/index.ts';
import { animateSolo } from './animate-solo.ts';
import { animateShared } from './animate-shared.ts';
import { load } from './apply.ts';
import { gameOf } from './context.ts';
import { isAnimated } from './phase.ts';

/** Rebuilds an animation from the store. Resolves to nothing if there is none left to play. */
export async function resumeAnimation(
  { owner, match: id, server, messageId, discordId, channel, token, issuedAt }: AnimationRecord,
  services: Services,
): Promise<Animation | undefined> {
  const { store } = services;
  const message = { messageId, discordId, channel, token, issuedAt };
  const match = await load(store, { owner, id }, services);
  if (!match || (!match.ending && !isAnimated(gameOf(match, services), match))) return undefined;
  const viewer = {
    words: await wordsFor(match.locale),
    server,
    settings: await settingsOf(store, server),
  };
  return owner
    ? animateSolo(match, message, viewer, services)
    : animateShared(match, message, viewer, services, 'resume');
}
