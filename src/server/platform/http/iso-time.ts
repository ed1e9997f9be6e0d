import { DAY, HOUR, MINUTE, SECOND } from '#contracts/platform/time.ts';

const DAYS_KEPT = 4096;
const days = new Map<number, string>();

const padded = (count: number, width: number): string[] =>
  Array.from({ length: count }, (_, number) => String(number).padStart(width, '0'));
const TWO = padded(60, 2);
const THREE = padded(1000, 3);

/** The same text as `toISOString`, which took a fifth of the time of a page of tickets. */
export function isoTime(date: Date): string {
  const day = Math.floor(date.getTime() / DAY);
  let start = days.get(day);
  if (start === undefined) {
    if (days.size === DAYS_KEPT) days.clear();
    days.set(day, (start = date.toISOString().slice(0, -'00:00:00.000Z'.length)));
  }
  const ms = date.getTime() - day * DAY;
  const [hours, minutes, seconds] = [ms / HOUR, (ms % HOUR) / MINUTE, (ms % MINUTE) / SECOND];
  return `${start}${TWO[Math.floor(hours)]}:${TWO[Math.floor(minutes)]}:${TWO[Math.floor(seconds)]}.${THREE[ms % SECOND]}Z`;
}
