export const SECOND_MS = 1000;
export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** UTC days since 1970-01-01. */
export function dayOf(time: number): number {
  return Math.floor(time / DAY_MS);
}

export function startOfDay(day: number): number {
  return day * DAY_MS;
}

export function dateOf(day: number): string {
  return new Date(startOfDay(day)).toISOString().slice(0, 10);
}

/** ISO weeks, Monday to Sunday, numbered straight through the years. Day 0 was a Thursday. */
export function weekOf(day: number): number {
  return Math.floor((day + 3) / 7);
}

export function startOfWeek(week: number): number {
  return startOfDay(week * 7 - 3);
}
