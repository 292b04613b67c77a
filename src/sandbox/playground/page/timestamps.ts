import { memory } from './memory.ts';

const absoluteStyles: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};

const secondsPerUnit = [
  ['year', 365 * 86_400],
  ['month', 30 * 86_400],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** Words each `<time>` in the reader's language and time zone, in the style that its `<t:…>` asked for. */
export function fillTimestamps(root: ParentNode): void {
  for (const time of root.querySelectorAll('time')) {
    const date = new Date(time.dateTime);
    const style = time.dataset.style ?? 'f';
    const text =
      style === 'R' ? fromNow(date) : date.toLocaleString(memory.locale, absoluteStyles[style]);
    if (time.textContent !== text) time.textContent = text;
  }
}

function fromNow(date: Date): string {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const [unit, size] = secondsPerUnit.find(([, size]) => Math.abs(seconds) >= size) ?? [
    'second',
    1,
  ];
  return new Intl.RelativeTimeFormat(memory.locale).format(Math.round(seconds / size), unit);
}
