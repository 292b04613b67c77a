import type { Request } from '../command.ts';
import { noteName } from '../players/results.ts';
import { animationKey, animations, type AnimationRecord } from '../records/animation.ts';
import type { Match } from '../records/match.ts';
import type { Words } from '../words/index.ts';
import type { Refusal } from '../words/refusal.ts';
import { isAnimated } from './match.ts';
import { settle } from './settle.ts';
import { editPlayer, type Context } from './storage.ts';

/** A match as it was saved, and how to show it. */
export interface Shown {
  match: Match;
  /** A line to put above it. */
  notice?: keyof Words['notices'];
  /** A line for the player alone, sent after a card that is everybody's. */
  aside?: keyof Words['notices'];
  /** Why a part of the request was not done. */
  refusal?: Refusal;
  /** Another process has done what was asked, and is the one to animate it. */
  isRepeat?: boolean;
  /** A shared match leaves its old message, but only once the new one has arrived. */
  isMoving?: boolean;
}

/** Saves a match whose card is about to be the answer to `request`. */
export async function present(shown: Shown, request: Request, context: Context): Promise<Shown> {
  const { match, isMoving } = shown;
  const { transaction, processId } = context;
  await settle(match, context);
  delete match.ending?.isUnseen;
  if (match.owner) await noteName(transaction, await editPlayer(transaction, match.owner), request);
  if (isAnimated(match, context) && !isMoving)
    transaction.set(animations, animationKey(match), animationRecord(match, request, processId));
  return shown;
}

export function animationRecord(
  { owner, id }: Match,
  { server, messageId, token, at }: Request,
  processId: string,
): AnimationRecord {
  return { owner, match: id, server, messageId, token, issuedAt: at, processId };
}
