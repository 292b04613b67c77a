/** The hour, the minutes and a half of the day, with the marks that the seven languages put between. */
const TIME =
  /^(?<before>午前|午後)?(?<hour>\d{1,2})(?<mark>[:.,h時ч-]?)(?<minutes>\d\d|半)?(?<unit>uhr|h|hs|min|分)?(?<after>[ap]\.?(?:m\.?)?)?$/;

/** Minutes past midnight, from a time as people type it. A bare hour up to 12 gives both of its meanings. */
export function parseTimeOfDay(typed: string): number | [number, number] | undefined {
  const text = typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=\d)\s+(?=\d)/, ':');
  const parts = TIME.exec(text.replace(/\s/g, ''))?.groups;
  if (!parts) return undefined;
  const { before, mark, minutes, unit, after } = parts;
  const hour = Number(parts.hour);
  const minute = minutes === '半' ? 30 : Number(minutes ?? 0);
  if (hour > 23 || minute > 59) return undefined;

  const half = before ?? after;
  if (half === undefined) {
    const isBare = !mark && !minutes && !unit && /^([1-9]|1[0-2])$/.test(parts.hour ?? '');
    return isBare ? [(hour % 12) * 60, ((hour % 12) + 12) * 60] : hour * 60 + minute;
  }
  const isAfternoon = half === '午後' || half.startsWith('p');
  if (hour > 12 && !isAfternoon) return undefined;
  return ((hour % 12) + (isAfternoon ? 12 : 0)) * 60 + minute;
}

export function formatTimeOfDay(minute: number): string {
  return [Math.floor(minute / 60), minute % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}
