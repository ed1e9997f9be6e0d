/** From Monday, which is day 1. */
export const WEEKDAYS = [
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
  'Sunday',
] as const;

export const SCHEDULE_LIMITS = { periods: 42, holidays: 100 };

/** One that does not end after it starts runs into the next day. */
export interface Period {
  day: number;
  from: string;
  to: string;
}

/** A brand's business hours, or a member's shifts. With no periods, every hour counts. */
export interface Schedule {
  time_zone: string;
  weekly: Period[];
  /** Dates that are closed from midnight to midnight. */
  holidays?: string[];
}

export const MINUTES_PER_DAY = 24 * 60;

const minutesOf = (time: string): number => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

/** Both ends, counted from the midnight that starts the period's day. */
export function minutesIn({ from, to }: Period): [start: number, end: number] {
  const [start, end] = [minutesOf(from), minutesOf(to)];
  return [start, end > start ? end : end + MINUTES_PER_DAY];
}
