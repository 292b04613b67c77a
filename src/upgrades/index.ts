import type { Migration } from '../store/table.ts';

/** How each record of an older version becomes today's. */
export const migrations: Migration[] = [];
