import * as z from 'zod';
import { UTC, changeZone, setCalendar } from '../rules/calendar.ts';
import type { Store } from '../store/store.ts';
import { defineTable } from '../store/table.ts';

const KEY = 'present';

/** It has one record, and none while the zone has always been UTC. */
export const calendars = defineTable(
  'calendars',
  1,
  z.object({ zone: z.string(), excusedDays: z.array(z.int()) }),
);

/** Sets this process's calendar to the host's zone, and notes a change of zone. */
export async function adoptTimeZone(store: Store, zone: string, now: number): Promise<void> {
  // The zone holds even if the record cannot be read.
  setCalendar({ zone, excusedDays: [] });
  const calendar = await store.transact(async (transaction) => {
    const known = (await transaction.get(calendars, KEY)) ?? UTC;
    if (known.zone === zone) return known;
    const changed = changeZone(known, zone, now);
    transaction.set(calendars, KEY, changed);
    return changed;
  });
  setCalendar(calendar);
}

/** For a tool that runs beside the bot, and must count days as the bot does. */
export async function followCalendar(store: Store): Promise<void> {
  setCalendar((await store.get(calendars, KEY)) ?? UTC);
}
