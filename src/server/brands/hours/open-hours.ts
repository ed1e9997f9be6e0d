import { Temporal } from 'temporal-polyfill';
import { MINUTES_PER_DAY, minutesIn, type Schedule } from '#contracts/brands/hours/schedule.ts';
import { DAY, HOUR, later } from '#contracts/platform/time.ts';
import type { BrandRow } from '../brand/schema.ts';

/** Epoch milliseconds. The end is no longer open. */
type Span = [start: number, end: number];

const EPOCH = Temporal.PlainDateTime.from('1970-01-01');
const MAX_REMEMBERED = 20_000;
const instants = new Map<string, number>();

/** When a zone's clocks show a minute of a day since 1970. Remembered, as every ticket asks about the same few. */
function instantOf(zone: string, day: number, minute: number): number {
  const minutes = day * MINUTES_PER_DAY + minute;
  const key = `${zone} ${minutes}`;
  let instant = instants.get(key);
  if (instant === undefined) {
    if (instants.size >= MAX_REMEMBERED) instants.clear();
    instant = EPOCH.add({ minutes }).toZonedDateTime(zone).epochMilliseconds;
    instants.set(key, instant);
  }
  return instant;
}

/** The open minutes of each weekday from Monday, in order, with overnight periods cut at midnight. */
function minutesByWeekday({ weekly }: Schedule): Span[][] {
  const days = Array.from({ length: 7 }, (): Span[] => (weekly.length === 0 ? [[0, MINUTES_PER_DAY]] : []));
  for (const period of weekly) {
    const [start, end] = minutesIn(period);
    days[period.day - 1]?.push([start, Math.min(end, MINUTES_PER_DAY)]);
    if (end > MINUTES_PER_DAY) days[period.day % 7]?.push([0, end - MINUTES_PER_DAY]);
  }
  return days.map((spans) => spans.toSorted(([a], [b]) => a - b));
}

/** The open time from `since` on, in order and without overlaps. It never ends. */
function* openSpans(schedule: Schedule, since: Date): Generator<Span, never> {
  const week = minutesByWeekday(schedule);
  const holidays = new Set(schedule.holidays?.map((date) => Date.parse(date) / DAY));
  let reached = since.getTime();
  // No zone is a whole day behind UTC. Day 0 was a Thursday.
  for (let day = Math.floor(reached / DAY) - 1; ; day++) {
    if (holidays.has(day)) continue;
    for (const [from, to] of week[(day + 3) % 7] ?? []) {
      const start = Math.max(reached, instantOf(schedule.time_zone, day, from));
      const end = instantOf(schedule.time_zone, day, to);
      if (end <= start) continue;
      yield [start, end];
      reached = end;
    }
  }
}

export const isOpen = (schedule: Schedule | null, at: Date): boolean =>
  !schedule || openSpans(schedule, at).next().value[0] === at.getTime();

/** When it next opens, or if it is open, closes. Null if it stays open for over a week. */
export function nextChange(schedule: Schedule, at: Date): Date | null {
  const spans = openSpans(schedule, at);
  let [start, end] = spans.next().value;
  if (start > at.getTime()) return new Date(start);
  while (end < at.getTime() + 8 * DAY) {
    const closes = end;
    [start, end] = spans.next().value;
    if (start > closes) return new Date(closes);
  }
  return null;
}

/** A long promise in a few scattered open minutes would take years to count, and hold up every brand meanwhile. */
const LONGEST_WAIT = 365 * DAY;

/** When the answer is due to a customer who has waited `since` then: the promised hours later, counting open ones. */
export function dueAfter(
  { response_hours, business_hours }: Pick<BrandRow, 'response_hours' | 'business_hours'>,
  since: Date,
): Date | null {
  if (response_hours === null) return null;
  let left = response_hours * HOUR;
  if (!business_hours) return later(since, left);
  const spans = openSpans(business_hours, since);
  const latest = since.getTime() + LONGEST_WAIT;
  for (;;) {
    const [start, end] = spans.next().value;
    if (end - start >= left || start >= latest) return new Date(Math.min(start + left, latest));
    left -= end - start;
  }
}

export const hasBusinessHours = ({ business_hours: hours }: BrandRow): boolean =>
  hours !== null && hours.weekly.length + (hours.holidays?.length ?? 0) > 0;
