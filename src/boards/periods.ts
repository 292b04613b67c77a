/** A day or a week by its number in the calendar, or all time. */
export type Period = `d${number}` | `w${number}` | 'all';
export type Unit = 'd' | 'w';

export const ALL_TIME = 'all';

export function dayPeriod(day: number): Period {
  return `d${day}`;
}

export function weekPeriod(week: number): Period {
  return `w${week}`;
}

/** The numbers of the days, or of the weeks, among `periods`. They keep their order. */
export function numbersOf(unit: Unit, periods: string[]): number[] {
  return periods.filter((period) => period.startsWith(unit)).map((period) => +period.slice(1));
}
