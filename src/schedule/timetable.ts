/**
 * A slot is one of a recurring job's times, as the minutes that the zone's clocks show since 1970.
 * So it is the same slot after a change of clock or zone, and is never done twice.
 */

import { WEEKDAYS, type Job, type Schedule } from '../records/schedule.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS, dayOf, mondayOf, timeOn, weekOf } from '../rules/calendar.ts';

export const MORNING_TIME = 9 * 60;
export const USUAL_NIGHT_TIME = 20 * 60;
export const MOST_EMPTY_NIGHTS = 3;

const MINUTES_A_DAY = 24 * 60;
/** Enough to remember the right days through a week of wrong ones. */
const REMEMBERED_SLOTS = 10;
/** A job that is later than this is dropped. The crown still moves late in its week. */
export const PATIENCE_MS = { night: 15 * MINUTE_MS, morning: 6 * HOUR_MS, crown: 6.5 * DAY_MS };
const RECURRING = Object.keys(PATIENCE_MS) as (keyof typeof PATIENCE_MS)[];

export function dayOfSlot(slot: number): number {
  return Math.floor(slot / MINUTES_A_DAY);
}

export function timeOfSlot(slot: number): number {
  return timeOn(dayOfSlot(slot), slot % MINUTES_A_DAY);
}

export function weekdayOf(day: number): (typeof WEEKDAYS)[number] | undefined {
  return WEEKDAYS[day - mondayOf(weekOf(day))];
}

export function isPaused({ emptyNights }: Schedule): boolean {
  return emptyNights >= MOST_EMPTY_NIGHTS;
}

/** The minute of a day at which a job runs, if it does on that day. */
function minuteOf(job: Job, schedule: Schedule, day: number): number | undefined {
  const { channel, night, time = USUAL_NIGHT_TIME, crown } = schedule;
  if (channel === undefined) return undefined;
  if (job === 'morning') return MORNING_TIME;
  if (job === 'crown') return crown && weekdayOf(day) === 'monday' ? MORNING_TIME : undefined;
  return !isPaused(schedule) && (night === 'daily' || night === weekdayOf(day)) ? time : undefined;
}

function nextSlot(
  job: keyof typeof PATIENCE_MS,
  schedule: Schedule,
  now: number,
): number | undefined {
  const earliest = now - PATIENCE_MS[job];
  // A time that the clocks skip late in a day can fall on the next.
  const firstDay = dayOf(earliest - HOUR_MS);
  for (let day = firstDay; day <= firstDay + 7 * (REMEMBERED_SLOTS + 2); day++) {
    const minute = minuteOf(job, schedule, day);
    if (minute === undefined || schedule.done[job]?.map(dayOfSlot).includes(day)) continue;
    const slot = day * MINUTES_A_DAY + minute;
    if (timeOfSlot(slot) >= earliest && !schedule.skipped?.[job]?.includes(slot)) return slot;
  }
  return undefined;
}

/** The job is over for the slot's whole day, even if its time is changed. */
export function markDone({ done }: Schedule, job: Job, slot: number): void {
  done[job] = remember(slot, done[job]);
}

export function markSkipped(schedule: Schedule, job: Job, slot: number): void {
  schedule.skipped = { ...schedule.skipped, [job]: remember(slot, schedule.skipped?.[job]) };
}

function remember(slot: number, slots: number[] = []): number[] {
  return [...slots.filter((other) => other !== slot), slot].slice(-REMEMBERED_SLOTS);
}

/** Sets when each recurring job is next due. One that is being tried keeps its time. */
export function plan(schedule: Schedule, now: number): void {
  for (const job of RECURRING) {
    const slot = nextSlot(job, schedule, now);
    if (slot === undefined) delete schedule.due[job];
    else if (slot !== schedule.due[job]?.slot) schedule.due[job] = { at: timeOfSlot(slot), slot };
  }
}

/** After a change of settings, which must not bring on a post whose time has passed. */
export function planFromNow(schedule: Schedule, now: number): void {
  // A night that is called off or moved while it is being tried may have posted already.
  const { slot: tonight, tries } = schedule.due.night ?? {};
  if (tries && tonight && tonight !== nextSlot('night', schedule, now))
    markDone(schedule, 'night', tonight);
  for (const job of RECURRING) {
    const slot = nextSlot(job, schedule, now);
    if (slot !== undefined && slot !== schedule.due[job]?.slot && timeOfSlot(slot) <= now)
      markSkipped(schedule, job, slot);
  }
  plan(schedule, now);
}

/** After a change of zone, or when the clock has gone back, no stored time can be trusted. */
export function planAfresh(schedule: Schedule, now: number): void {
  // What lies ahead again is open again, unless it has posted.
  const { done, skipped = {} } = schedule;
  const isPast = (slot: number): boolean => timeOfSlot(slot) <= now;
  done.crown &&= done.crown.filter(isPast);
  for (const job of RECURRING) skipped[job] &&= skipped[job].filter(isPast);
  plan(schedule, now);
  for (const due of Object.values(schedule.due))
    due.at = due.slot === undefined ? Math.min(due.at, now) : timeOfSlot(due.slot);
}

/** Makes this week's crowning due again, for a new role, or once a moderator has cured what stopped it. */
export function repeatCrowning(schedule: Schedule, now: number): void {
  delete schedule.done.crown;
  delete schedule.skipped?.crown;
  delete schedule.due.crown;
  plan(schedule, now);
}
