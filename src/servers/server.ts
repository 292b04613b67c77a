import * as z from 'zod';
import { defineTable } from '../store/table.ts';

const server = z.object({
  /** Counts the resets of its boards. Points from an earlier epoch no longer count. */
  epoch: z.int().optional(),
  /** Set by an upgrade from version 1, which kept only parts of the weeks before this one. */
  firstWeek: z.int().optional(),
});

export type Server = z.infer<typeof server>;

/** By server id. A server with no record has the defaults. */
export const servers = defineTable('servers', 1, server);
