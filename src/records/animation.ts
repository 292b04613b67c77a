import * as z from 'zod';
import { defineTable } from '../store/table.ts';
import { messageSchema, slotOf, type Match } from './match.ts';

const animation = messageSchema.extend({
  owner: z.string().optional(),
  match: z.string(),
  /** Where the message is. */
  server: z.string().optional(),
  /** The process that draws it. */
  processId: z.string(),
});

export type AnimationRecord = z.infer<typeof animation>;

/** The latest message in which each match is animated, so that any process can carry on. */
export const animations = defineTable('animations', 1, animation);

/** A process that is drawing says so every few seconds, and the others leave its animations alone. */
export const heartbeats = defineTable('heartbeats', 1, z.object({ at: z.number() }));

export function animationKey(match: Pick<Match, 'owner' | 'id' | 'game' | 'isPractice'>): string {
  return match.owner === undefined ? match.id : `${match.owner}:${slotOf(match)}`;
}
