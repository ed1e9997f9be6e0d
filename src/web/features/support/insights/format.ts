import { WEEKDAYS } from '#contracts/brands/hours/schedule.ts';
import { formatCount } from '#contracts/platform/text.ts';
import { dateLocale } from '#web/lib/format.ts';

const NO_FIGURE = '–';

const UNITS = [
  ['d', 86_400],
  ['h', 3600],
  ['min', 60],
  ['s', 1],
] as const;

/** In its largest unit, and above an hour also the next: "45 s", "12 min", "3 h 5 min". */
export function formatDuration(seconds: number | null): string {
  if (seconds === null) return NO_FIGURE;
  const largest = UNITS.findIndex(([, size]) => seconds >= size);
  if (largest === -1) return '0 s';
  let left = seconds;
  return UNITS.slice(largest, largest + (seconds >= 3600 ? 2 : 1))
    .flatMap(([unit, size]) => {
      const count = Math.floor(left / size);
      left %= size;
      return count > 0 ? [`${count} ${unit}`] : [];
    })
    .join(' ');
}

export const formatTotal = (count: number | null): string =>
  count === null ? NO_FIGURE : formatCount(count);

export const formatRating = (average: number | null): string => average?.toFixed(1) ?? NO_FIGURE;

/** A calendar date such as 2027-03-14, which belongs to no time zone. */
export function formatDay(date: string): string {
  return new Date(date).toLocaleDateString(dateLocale(), { day: 'numeric', month: 'short', timeZone: 'UTC' });
}

/** An hour of the week, counted from Monday 00:00. */
export const formatHour = (hour: number): string =>
  `${WEEKDAYS[Math.floor(hour / 24)]}s from ${String(hour % 24).padStart(2, '0')}:00`;
